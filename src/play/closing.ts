// A rest or the end of an evening closes the cards before it (U5), as an import does. So does age, once a card's
// receipts have been dropped. A closed card refuses every change.
import { accountOf, closedUntil } from "../data/accounts.ts";
import { findCreature, type Creature } from "../data/actors/lookup.ts";
import { findClock } from "../data/clocks/lookup.ts";
import { asCheck, madeAt } from "../data/messages/check-index.ts";
import { asUse, useFollowing } from "../data/messages/use.ts";
import { Refusal } from "../platform/refusal.ts";
import { isAfter, lastEvening } from "./evening/record.ts";
import { bookOn } from "./guards.ts";
import { isTooOldFor } from "./uses/accounts.ts";

/** For a check or a use. */
export function isClosedCard(message: ChatMessage.Implementation): boolean {
  const check = asCheck(message)?.system;
  const use = check ? useFollowing(check) : asUse(message);
  if (!isAfter(lastEvening(), use ?? message) || (use && isTooOldFor(use))) return true;
  const actor = findCreature(check?.actor.uuid ?? "");
  const clocks = [check?.clock, check?.danger].map((id) => findClock(id ?? "")?.account);
  return [actor && accountOf(actor, "chance"), ...clocks].some((account) => account?.isClosedTo(madeAt(message)));
}

export function requireOpenCard(message: ChatMessage.Implementation): void {
  if (isClosedCard(message)) throw new Refusal("SC.Obstacle.closed");
}

/** Closes to this actor all cards that were made up to this time. */
export const closeCards = (actor: Creature, until: number): Promise<void> =>
  bookOn(actor, "closings", (now) => (closedUntil(now) < until ? { by: 0, card: until } : undefined));
