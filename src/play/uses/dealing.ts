// A use's cost and consequences are booked by whichever tab owns the actor that they fall on.
import { findCreature, isOwnerOf, type Creature } from "../../data/actors/lookup.ts";
import { isBlank, type Postings } from "../../data/books/pages.ts";
import type { CheckMessage } from "../../data/messages/check-index.ts";
import { findUse, userRolls, type Party, type UseMessage } from "../../data/messages/use.ts";
import { throwOf } from "../../platform/dice-so-nice.ts";
import { commit } from "../books/commit.ts";
import { seeTo, type Duty } from "../books/duties.ts";
import { conditionsFollowed } from "../conditions/follow.ts";
import { checksFor } from "./due.ts";
import { costPostings } from "./payment.ts";
import { followingPostings } from "./postings.ts";

/** Anyone can post a message that names somebody else's actor. Such a card starts nothing. */
export function isAuthentic({ author, system }: UseMessage): boolean {
  const user = findCreature(system.user.uuid);
  return !user || !author || user.testUserPermission(author, "OWNER");
}

function isInBooks({ system }: Creature, { id }: UseMessage): boolean {
  return Object.keys(system.ledgers.pages.dealt).some((key) => key.startsWith(id));
}

interface Booking {
  key: string;
  party: Party;
  postings: (actor: Creature) => Postings;
  /** The dice that must have landed first. */
  flights: () => Promise<void>[];
}

function dutyOf(message: UseMessage, { key, party, postings, flights }: Booking): Duty {
  function outstanding(): Postings {
    const actor = findCreature(party.uuid);
    const follows = actor && game.messages.has(message.id) && (isAuthentic(message) || isInBooks(actor, message));
    return follows ? postings(actor) : {};
  }
  return {
    key: `${key} ${message.id} ${party.uuid}`,
    mayDo: isOwnerOf(party.uuid),
    isDone: () => isBlank(outstanding()),
    async run() {
      await Promise.all(flights());
      const actor = findCreature(party.uuid);
      if (!actor) return;
      await commit(actor, () => (flights().length ? {} : outstanding()), { follows: true });
      await conditionsFollowed(actor);
    },
  };
}

export const paying = (message: UseMessage): Duty =>
  dutyOf(message, {
    key: "pay",
    party: message.system.user,
    postings: (actor) => costPostings(actor, message),
    flights: () => [],
  });

/** Health that moved while the dice still fly would tell the verdict. */
export const dealing = (message: UseMessage, target: Party): Duty =>
  dutyOf(message, {
    key: "deal",
    party: target,
    postings: (actor) => followingPostings(actor, message, target),
    flights: () => checksFor(message, target).flatMap(({ id }) => throwOf(id) ?? []),
  });

/** The targets whose fate this check has a part in. */
export function targetsOf({ system: use }: UseMessage, check: CheckMessage): Party[] {
  return use.targets.filter(({ uuid }) => userRolls(use) || uuid === check.system.actor.uuid);
}

/** Waits until cost and consequences are booked, or until nobody is there who may book them. */
export async function settleUse(
  message: UseMessage,
  targets: readonly Party[] = message.system.targets,
): Promise<void> {
  await seeTo(paying(message));
  async function settleTarget(target: Party): Promise<void> {
    await seeTo(dealing(message, target));
    const actor = findCreature(target.uuid);
    if (actor) await conditionsFollowed(actor);
  }
  await Promise.all(targets.map(settleTarget));
}

/** The same, after a change of a check that may be part of a use. */
export async function settleUseOf(check: CheckMessage): Promise<void> {
  const message = findUse(check.system.group);
  if (message) await settleUse(message, targetsOf(message, check));
}
