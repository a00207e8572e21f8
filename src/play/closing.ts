// A closed card refuses every change, so that a late reroll cannot reach back past a night's sleep (U5). Cards are
// closed by a rest, by the end of an evening, by an import of their actor, and by age, once their receipts are dropped.
import { accountOf, accountsOf, closedUntil } from "../data/accounts.ts";
import { type Creature, findCreature, findCreatures } from "../data/actors/lookup.ts";
import { findClock } from "../data/clocks/lookup.ts";
import { asCheck, madeAt } from "../data/messages/check-index.ts";
import { asRest } from "../data/messages/rest.ts";
import { asUse, participantsOf, useFollowing } from "../data/messages/use.ts";
import { Refusal } from "../platform/refusal.ts";
import { isAfter, lastEvening } from "./evening/record.ts";
import { bookOn } from "./guards.ts";
import { isTooOldFor } from "./uses/accounts.ts";

/** When the actor last took a rest that stands. One that was taken back closes nothing. */
export function restedAt(actor: Creature): number {
  const rests = accountOf(actor, "rests");
  const standing = rests.counted.filter(({ deed }) => rests.dueOf(deed) > 0);
  return Math.max(0, ...standing.map(({ card = 0 }) => card));
}

function isTooOldToTakeBack(message: ChatMessage.Implementation, actor: Creature): boolean {
  const accounts = [accountOf(actor, "rests"), ...accountsOf(actor)];
  return accounts.some((account) => account.isClosedTo(madeAt(message)));
}

/**
 * For a check, a use or a rest. A rest closes the cards of those who took it, and no others.
 * A hazard's targets have nothing to do with one another, so it stays open to a `target` who has not rested.
 */
export function isClosedCard(message: ChatMessage.Implementation, target?: { uuid: string }): boolean {
  const check = asCheck(message)?.system;
  const use = check ? useFollowing(check) : asUse(message);
  if (!isAfter(lastEvening(), use ?? message) || (use && isTooOldFor(use))) return true;
  const resters = findCreatures(asRest(message)?.system.resters ?? []);
  if (resters.some((actor) => isTooOldToTakeBack(message, actor))) return true;
  const alone = use?.system.hazard ? (target ?? check?.actor) : undefined;
  const involved = use ? participantsOf(use) : [check?.actor, check?.rival?.system.actor];
  const others = findCreatures(alone ? [alone] : involved);
  if ([...resters, ...others].some((actor) => madeAt(use ?? message) < restedAt(actor))) return true;
  const actor = findCreature(check?.actor.uuid ?? "");
  const clocks = [check?.clock, check?.danger].map((id) => findClock(id ?? "")?.account);
  return [actor && accountOf(actor, "chance"), ...clocks].some((account) => account?.isClosedTo(madeAt(message)));
}

export function requireOpenCard(message: ChatMessage.Implementation, target?: { uuid: string }): void {
  if (isClosedCard(message, target)) throw new Refusal("SC.Obstacle.closed");
}

/** Closes to this actor all cards that were made up to this time. */
export const closeCards = (actor: Creature, until: number): Promise<void> =>
  bookOn(actor, "closings", (now) => (closedUntil(now) < until ? { by: 0, card: until } : undefined));
