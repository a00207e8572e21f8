// D5: one attempt at a task.
import { attemptAt, attemptsPath, storedAttempt, tasksOf, type Attempt } from "../../data/actors/attempts.ts";
import { allCreatures, type Creature } from "../../data/actors/lookup.ts";
import { requireShort } from "../../data/limits.ts";
import { isInAudience } from "../../data/messages/check.ts";
import { findCheck } from "../../data/messages/check-index.ts";
import { findUse } from "../../data/messages/use.ts";
import { AS_HISTORY } from "../../documents/replacing.ts";
import { deletionOf } from "../../platform/generation.ts";
import { formatNumber } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { isSameJson } from "../../text/same-json.ts";
import { standingAttempt } from "./attempts.ts";
import { isUnbooked } from "./entry.ts";
import { revise } from "./revise.ts";
import { requireCreature, requireGm } from "../guards.ts";

/** Whether an attempt stands in the way of another. */
export const isSpent = (attempt: Attempt | undefined): boolean => attempt?.reopened === false;

/** It tells the first result, if this user may know it. */
export function triedRefusal({ name }: Creature, attempt: Attempt | undefined, user: User.Implementation): Refusal {
  if (!attempt || !isInAudience(attempt.audience, user)) return new Refusal("SC.Tried.unseen", { name });
  if (attempt.total === null) return new Refusal("SC.Tried.automatic", { name });
  const result = attempt.hasCost ? "atCost" : (attempt.outcome ?? "unjudged");
  return new Refusal(`SC.Tried.${result}`, { name, total: formatNumber(attempt.total) });
}

export function requireFirstAttempt(actor: Creature, task: string, user: User.Implementation): void {
  const attempt = attemptAt(actor, task);
  if (isSpent(attempt)) throw triedRefusal(actor, attempt, user);
  if (standingAttempt(actor, task, isUnbooked)) throw triedRefusal(actor, undefined, user);
}

async function changeAttempts(given: Creature, changesFor: (actor: Creature) => object | undefined): Promise<void> {
  const actor = requireCreature(given);
  const changes = changesFor(actor);
  if (changes && !(await actor.update({ [attemptsPath(actor)]: changes }, { ...AS_HISTORY }).catch(console.warn))) {
    throw new Refusal("SC.Refusal.notSaved");
  }
}

/** Allows another attempt at a task. */
export async function reopenTask(
  given: Creature,
  task: string,
  { reason = "", withAdvantage = false }: { reason?: string; withAdvantage?: boolean } = {},
): Promise<void> {
  requireGm();
  requireShort(reason);
  const seen = attemptAt(requireCreature(given), task);
  function requireAsSeen(actor: Creature): Attempt {
    const attempt = attemptAt(actor, task);
    if (!attempt) throw new Refusal("SC.Refusal.noAttempt", { name: actor.name });
    if (attempt.check !== seen?.check) throw new Refusal("SC.Refusal.stale");
    return attempt;
  }
  const card = findCheck(seen?.check ?? "");
  if (card && !card.system.isDamaged) {
    await revise(card, (actor) => {
      requireAsSeen(actor);
      return { change: { task: { ...card.system.task, reopened: true, reason }, freeReroll: false }, withAdvantage };
    });
  }
  await changeAttempts(given, (actor) => {
    const attempt = attemptAt(actor, task);
    if (card && attempt?.check !== card.id) return undefined;
    const reopened = { ...requireAsSeen(actor), reopened: true, withAdvantage };
    if (isSameJson(reopened, attempt)) return undefined;
    return { [task]: storedAttempt(actor, task)?.voided ? { before: reopened } : reopened };
  });
}

export const creaturesWithAttempts = (): Creature[] => allCreatures().filter((actor) => tasksOf(actor).length);

/** Sides of opposed rolls and rolls in a use are recorded only to prevent a second answer. They are at no task. */
function isAtTask({ check }: Attempt): boolean {
  const { opposed = false, group = "", task } = findCheck(check)?.system ?? {};
  return !opposed && (!findUse(group) || Boolean(task?.name));
}

/** The attempts that a GM is shown. */
export function attemptsAtTasks(): { actor: Creature; task: string; attempt: Attempt }[] {
  return creaturesWithAttempts()
    .flatMap((actor) => tasksOf(actor).map((task) => ({ actor, task })))
    .flatMap(({ actor, task }) => {
      const attempt = attemptAt(actor, task);
      return attempt ? { actor, task, attempt } : [];
    })
    .filter(({ attempt }) => isAtTask(attempt));
}

/** Forgets these attempts, or all of the actor's, but none that is made in the meantime. */
export async function clearAttempts(given: Creature, tasks?: string[]): Promise<void> {
  requireGm();
  const checksAt = (actor: Creature): [string, string | undefined][] =>
    tasksOf(actor).map((task) => [task, storedAttempt(actor, task)?.check]);
  const seen = new Map(checksAt(requireCreature(given)).filter(([task]) => tasks?.includes(task) ?? true));
  await changeAttempts(given, (actor) => {
    const cleared = checksAt(actor).filter(([task, check]) => seen.has(task) && seen.get(task) === check);
    return cleared.length ? deletionOf(cleared.map(([task]) => task)) : undefined;
  });
}
