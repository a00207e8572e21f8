// Notices on every client that a check's result has changed. It compares what the check says before and after
// any message has changed, so it need not know what was written where.
import { allChecks, asCheck, checksOf, type CheckMessage } from "../../data/messages/check-index.ts";
import { onceChatIsReady } from "../../platform/chat-log.ts";
import { showRolls, watchThrows } from "../../platform/dice-so-nice.ts";
import { seesDice } from "../audience.ts";

type Verdict = Pick<CheckMessage["system"], "outcome" | "levels" | "total">;

export interface VerdictChange {
  /** Null for a new check. */
  from: Verdict | null;
  to: Verdict;
}

/** What has happened to a message, or to a check that follows it. */
export type News = "posted" | "rerolled" | "ruled";

interface Result {
  verdict: Verdict;
  rolls: number;
  /** What the GM has said and this viewer may see. It is only compared. */
  rulings: string;
}

const known = new WeakMap<object, Result>();

function resultOf(message: CheckMessage): Result {
  const { outcome, levels, total, hasCost, note, freeReroll, voided, task } = message.system;
  const rulings = [hasCost, note, freeReroll, voided, task.reopened, seesDice(message)].join();
  return { verdict: { outcome, levels, total }, rolls: message.rolls.length, rulings };
}

const isSame = (a: Verdict, b: Verdict): boolean =>
  a.outcome === b.outcome && a.levels === b.levels && a.total === b.total;

/** Returns whether anything has changed since it was last called for this check. */
function takeNote(check: CheckMessage): boolean {
  const [before, now] = [known.get(check), resultOf(check)];
  known.set(check, now);
  if (before && isSame(before.verdict, now.verdict)) return before.rulings !== now.rulings;
  /** Fires on every client, for a new check and whenever its outcome, levels or total change. */
  Hooks.callAll("schicksal-chance.verdictChange", check, { from: before?.verdict ?? null, to: { ...now.verdict } });
  return true;
}

/** A message can change its own verdict, those of its answers, and those of the others in its group. */
function takeNotes(message: ChatMessage.Implementation): boolean {
  const check = asCheck(message);
  const affected = check ? [check, ...checksOf(check.system.group)] : checksOf(message.id ?? "");
  const remaining = [...new Set(affected)].filter(({ id }) => game.messages.has(id));
  return remaining.map(takeNote).includes(true);
}

function addedRolls(check: CheckMessage): Roll[] {
  return check.rolls.slice(known.get(check)?.rolls ?? check.rolls.length);
}

export function watchResults(tell: (message: ChatMessage.Implementation, news: News) => void): void {
  watchThrows();
  onceChatIsReady(() => {
    for (const check of allChecks()) known.set(check, resultOf(check));
  });
  Hooks.on("createChatMessage", (message) => {
    takeNotes(message);
    if (asCheck(message)) tell(message, "posted");
  });
  const onChange = (message: ChatMessage.Implementation, changes: object = {}): void => {
    const check = asCheck(message);
    const rerolls = check ? addedRolls(check) : [];
    // Rolls that an update stores in `rolls` are thrown by Dice So Nice itself.
    if (check && rerolls.length && !("rolls" in changes) && seesDice(check)) showRolls(message, rerolls);
    const hasChanged = takeNotes(message);
    if (rerolls.length || hasChanged) tell(message, rerolls.length ? "rerolled" : "ruled");
  };
  Hooks.on("updateChatMessage", onChange);
  Hooks.on("schicksal-chance.revise", onChange);
  Hooks.on("deleteChatMessage", (message) => void takeNotes(message));
}
