// An answer is judged by its request's terms, even if they changed while the dice were rolling.
import type { CheckMessage } from "../../data/messages/check-index.ts";
import type { Change, CheckRecord } from "../../data/messages/check-record.ts";
import { asDifficulty, asRequest } from "../../data/messages/request.ts";
import { correction } from "./ruling-kinds.ts";

const NOT_ASKED: CheckRecord["asked"] = { difficulty: null, hidden: false, at: 0 };

/** What this request asks now. `at` is when it last changed, by the server's clock. */
export function askedBy(group: string): CheckRecord["asked"] {
  const request = asRequest(game.messages.get(group));
  if (!request) return NOT_ASKED;
  const { currentDifficulty: difficulty, hidden } = request.system;
  return { difficulty, hidden, at: request._stats.modifiedTime ?? 1 };
}

/**
 * Whether this difficulty came from an opponent's roll that has been voided. Deleting that roll's card does not void
 * it.
 */
function wasVoided(group: string, difficulty: number | null): boolean {
  const voided = asRequest(game.messages.get(group))?.system.voidedOpponentCheck;
  return voided !== undefined && asDifficulty(voided.system.total) === difficulty;
}

/**
 * The change that gives an answer its request's new difficulty or secrecy. Only terms that have changed since the
 * answer last took them count, so a GM's correction of one answer stands until the request is edited. `insisted` names
 * a term to take in any case.
 */
export function termsOfRequest({ system: check }: CheckMessage, insisted?: "difficulty" | "hidden"): Change {
  const [was, asked] = [check.asked, askedBy(check.group)];
  if (!asked.at || asked.at < was.at || check.opposed || check.automatic || check.voided) return {};
  const takes = (term: "difficulty" | "hidden"): boolean =>
    term === insisted || (was.at > 0 && asked[term] !== was[term]);
  if (!takes("difficulty") && !takes("hidden")) return {};
  const difficulty = takes("difficulty") ? (asked.difficulty ?? undefined) : undefined;
  const change = correction(check.record, { difficulty, hidden: takes("hidden") ? asked.hidden : undefined });
  const isUnjudged = takes("difficulty") && wasVoided(check.group, was.difficulty);
  return { ...change, ...(isUnjudged && { difficulty: null }), asked };
}
