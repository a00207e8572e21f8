// D5: what a check does to its actor's attempts. Of two simultaneous attempts, the one booked first stands.
import type { Attempt, Pages, Postings } from "../../data/books/pages.ts";
import type { CheckMessage } from "../../data/messages/check-index.ts";
import type { CheckRecord } from "../../data/messages/check-record.ts";
import { namesCost } from "../../data/messages/check-result.ts";
import { literalLabel } from "../../platform/i18n.ts";
import type { Verdict } from "../../rules/check.ts";
import { isFailure } from "../../rules/outcome.ts";
import { isSameJson } from "../../text/same-json.ts";
import { standingOf } from "./chance-postings.ts";

/** Only once, so that an attempt that the GM has cleared never comes back. */
export function claimsTask(pages: Pages, message: CheckMessage): boolean {
  const { claims, voided } = message.system;
  return claims && !voided && standingOf(pages, message) === "new";
}

export function comesSecond(pages: Pages, message: CheckMessage): boolean {
  const first = pages.attempts[message.system.task.id];
  return claimsTask(pages, message) && first !== undefined && !first.reopened;
}

export function attemptPostings(pages: Pages, message: CheckMessage, record: CheckRecord, verdict: Verdict): Postings {
  const { id, system: check } = message;
  const { task } = record;
  const stored = pages.attempts[task.id];
  const own = stored?.check === id ? stored : undefined;
  if (record.voided) return own ? { attempts: { [task.id]: own.before ?? null } } : {};
  if (!own && !claimsTask(pages, message)) return {};

  const attempt: Attempt = {
    at: own?.at ?? Date.now(),
    label: own?.label ?? (task.name ? literalLabel(task.name) : check.title),
    check: id,
    total: record.automatic ? null : verdict.total,
    outcome: verdict.outcome,
    hasCost: namesCost(record) && isFailure(verdict.outcome),
    audience: check.audience,
    reopened: task.reopened,
    withAdvantage: task.reopened && Boolean(own?.withAdvantage),
    before: own ? own.before : stored && withoutHistory(stored),
  };
  return isSameJson(attempt, own) ? {} : { attempts: { [task.id]: attempt } };
}

const withoutHistory = ({ before: _before, ...attempt }: Attempt): Attempt => attempt;
