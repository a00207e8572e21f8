// D5: one attempt at a task.
import { isCreature, type Creature } from "../data/actors/lookup.ts";
import type { Attempt, Postings } from "../data/books/pages.ts";
import { requireShort } from "../data/limits.ts";
import { isInAudience } from "../data/messages/check.ts";
import { checksOf, findCheck } from "../data/messages/check-index.ts";
import { findUse } from "../data/messages/use.ts";
import { formatNumber } from "../platform/i18n.ts";
import { Refusal } from "../platform/refusal.ts";
import { claimsTask } from "./books/attempt-postings.ts";
import { commit } from "./books/commit.ts";
import { revisionOf } from "./books/revise.ts";
import { settle } from "./books/settle.ts";
import { requireCreature, requireGm } from "./guards.ts";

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
  const { pages } = actor.system.ledgers;
  if (isSpent(pages.attempts[task])) throw triedRefusal(actor, pages.attempts[task], user);
  const isUnderWay = checksOf(actor.uuid).some((check) => check.system.task.id === task && claimsTask(pages, check));
  if (isUnderWay) throw triedRefusal(actor, undefined, user);
}

/** Allows another attempt at a task. */
export async function reopenTask(
  given: Creature,
  task: string,
  { reason = "", withAdvantage = false }: { reason?: string; withAdvantage?: boolean } = {},
): Promise<void> {
  requireGm();
  const seen = requireCreature(given).system.ownAttempts[task];
  const card = findCheck(seen?.check ?? "");
  await commit(given, (actor): Postings => {
    const attempt = actor.system.ownAttempts[task];
    if (!attempt) throw new Refusal("SC.Refusal.noAttempt", { name: actor.name });
    if (attempt.check !== seen?.check) throw new Refusal("SC.Refusal.stale");
    const change = card && {
      task: { ...card.system.task, reopened: true, reason: requireShort(reason) },
      freeReroll: false,
    };
    const hasCard = card && game.messages.has(card.id) && !card.system.isDamaged;
    const revised = hasCard ? revisionOf(actor, card, { change }) : {};
    return {
      ...revised,
      attempts: { [task]: { ...(revised.attempts?.[task] ?? attempt), reopened: true, withAdvantage } },
    };
  });
  if (card) await settle(card);
}

/** World actors and the unlinked tokens of every scene, where they have an attempt on record. */
export function creaturesWithAttempts(): Creature[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
  const actors: unknown[] = [...game.actors, ...tokens.map(({ actor }) => actor)];
  return actors.filter(isCreature).filter(({ system }) => Object.keys(system.ownAttempts).length);
}

/** A side of an opposed roll and a roll in a use are on record too, but only so that their card takes one each. */
function isAtTask({ check }: Attempt): boolean {
  const { opposed = false, group = "", task } = findCheck(check)?.system ?? {};
  return !opposed && (!findUse(group) || Boolean(task?.name));
}

/** The attempts that a GM is shown. */
export function attemptsAtTasks(): { actor: Creature; task: string; attempt: Attempt }[] {
  return creaturesWithAttempts()
    .flatMap((actor) => Object.entries(actor.system.ownAttempts).map(([task, attempt]) => ({ actor, task, attempt })))
    .filter(({ attempt }) => isAtTask(attempt));
}

/** Forgets these attempts, or all of the actor's, but none that is made in the meantime. */
export async function clearAttempts(given: Creature, tasks?: string[]): Promise<void> {
  requireGm();
  const seen = requireCreature(given).system.ownAttempts;
  await commit(given, ({ system: { ownAttempts } }) => {
    const isAsSeen = (task: string): boolean => task in seen && ownAttempts[task]?.check === seen[task]?.check;
    return { attempts: Object.fromEntries((tasks ?? Object.keys(seen)).filter(isAsSeen).map((task) => [task, null])) };
  });
}
