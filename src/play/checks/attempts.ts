// D5: what a check does to its actor's attempts.
import { attemptAt, attemptsPath, storedAttempt, tasksOf, type StoredAttempt } from "../../data/actors/attempts.ts";
import type { Creature } from "../../data/actors/lookup.ts";
import { checksOf, type CheckMessage } from "../../data/messages/check-index.ts";
import type { CheckRecord } from "../../data/messages/check-record.ts";
import { effortOf, lastSeenRival, verdictOf, isAtCost } from "../../data/messages/check-result.ts";
import { findUse } from "../../data/messages/use.ts";
import { deletionOf } from "../../platform/generation.ts";
import { literalLabel } from "../../platform/i18n.ts";
import { isSameJson } from "../../text/same-json.ts";

/** While its card exists, an answer needs no attempt on record. Attempts at named tasks are never dropped. */
const KEPT_ANSWERS = 20;

/** An attempt keeps a player from deleting an answer to roll again. An NPC's rolls in a use need none. */
function needsRecord(actor: Creature, { system: { task, group } }: CheckMessage): boolean {
  const isNpcsRoll = task.id === group && actor.type === "npc" && !actor.hasPlayerOwner && findUse(group);
  return Boolean(task.id) && !isNpcsRoll;
}

/** The first check in the log that uses up this task without being on the actor's record, yet or ever. */
export function standingAttempt(
  actor: Creature,
  task: string,
  isUnbooked: (actor: Creature, message: CheckMessage) => boolean,
): CheckMessage | undefined {
  return checksOf(game.messages.has(task) ? task : actor.uuid).find((message) => {
    const { task: tried, actor: roller, voided } = message.system;
    if (tried.id !== task || roller.uuid !== actor.uuid || voided || tried.reopened) return false;
    return !needsRecord(actor, message) || isUnbooked(actor, message);
  });
}

interface Result {
  record: CheckRecord;
  faces: number[];
  /** A check goes on record only once, so that an attempt that the GM has cleared never comes back. */
  isFirstBooking: boolean;
  withAdvantage?: boolean;
}

/** The update that brings the attempt in line with its check. Undefined if it is. */
export function attemptChanges(actor: Creature, message: CheckMessage, result: Result): object | undefined {
  const { record, faces, isFirstBooking } = result;
  const { task, group, voided } = record;
  const stored = storedAttempt(actor, task.id);
  const own = stored?.check === message.id ? stored : undefined;
  if (!own && (voided || !isFirstBooking || !needsRecord(actor, message))) return undefined;

  const verdict = verdictOf(record, faces, lastSeenRival(record));
  // An attempt that was stored without an effort stays so: adding it would cost a write for nothing.
  const hasEffort = task.id !== group && (!own || own.effort !== undefined);
  const attempt: StoredAttempt = {
    at: own?.at ?? Date.now(),
    label: own?.label ?? (task.name ? literalLabel(task.name) : message.system.title),
    check: message.id,
    total: record.automatic ? null : verdict.total,
    outcome: verdict.outcome,
    hasCost: isAtCost(record, verdict.outcome),
    audience: message.system.audience,
    reopened: task.reopened,
    withAdvantage: task.reopened && (result.withAdvantage ?? own?.withAdvantage ?? false),
    ...(hasEffort && { effort: effortOf(record, faces) }),
    isAnswer: task.id === group,
    voided,
    before: own ? own.before : (attemptAt(actor, task.id) ?? null),
  };
  if (isSameJson(attempt, own)) return undefined;
  const answers = tasksOf(actor).filter((each) => each !== task.id && storedAttempt(actor, each)?.isAnswer);
  return { [attemptsPath(actor)]: { [task.id]: attempt, ...deletionOf(answers.slice(0, -KEPT_ANSWERS)) } };
}
