// Brings an actor's points in line with a check, and the check's card in line with its receipts.
import type { Entry } from "../../books/booking.ts";
import { findCreature, isOwnerOf } from "../../data/actors/lookup.ts";
import { checksOf, isAuthentic, type CheckMessage } from "../../data/messages/check-index.ts";
import { throwOf } from "../../platform/dice-so-nice.ts";
import { translate } from "../../platform/i18n.ts";
import { notify } from "../../platform/refusal.ts";
import { clockDutiesOf } from "../clocks/of-checks.ts";
import { conditionDutiesOf } from "../conditions/of-checks.ts";
import { seeTo, type Duty } from "../duties.ts";
import { bookOn } from "../guards.ts";
import { settleUseOf } from "../uses/dealing.ts";
import { checkEntry, isUnbooked, lacksRevision } from "./entry.ts";

function outstanding(message: CheckMessage): Entry | undefined {
  const actor = findCreature(message.system.actor.uuid);
  if (!actor || message.system.isDamaged || !isAuthentic(message)) return undefined;
  // A deleted card no longer follows anything, but what it first earned is still owed.
  const isOver = !game.messages.has(message.id) && !isUnbooked(actor, message);
  return isOver || lacksRevision(actor, message) ? undefined : checkEntry(actor, message);
}

async function book(message: CheckMessage): Promise<void> {
  // Points that moved while the dice still fly would tell the verdict.
  await Promise.all([message, message.system.rival].map((side) => side && throwOf(side.id)));
  await bookOn(message.system.actor, "chance", () => outstanding(message));
}

export function booking(message: CheckMessage): Duty {
  const { uuid } = message.system.actor;
  return {
    key: `book ${message.id}`,
    mayDo: isOwnerOf(uuid),
    isDone: () => !outstanding(message),
    async run() {
      await book(message);
      // The other side's roll may have arrived while the write was under way.
      if (outstanding(message)) await book(message);
    },
  };
}

export function copying(message: CheckMessage): Duty {
  return {
    key: `copy ${message.id}`,
    mayDo: (user) => message.canUserModify(user, "update"),
    isDone: () => !game.messages.has(message.id) || !Object.keys(message.system.dueCopies).length,
    run: async () => void (await message.update({ system: { revisions: message.system.dueCopies } })),
  };
}

/** What a check's verdict does beyond its own actor's points. */
export const sequelsOf = (message: CheckMessage): Duty[] => [...conditionDutiesOf(message), ...clockDutiesOf(message)];

/** All that follows from a check's verdict. */
export const dutiesOf = (message: CheckMessage): Duty[] => [booking(message), ...sequelsOf(message)];

/** The checks that are judged by this one: the other side of an opposed roll, or all who rolled against an NPC. */
export const judgedBy = (message: CheckMessage): CheckMessage[] =>
  message.system.opposed ? checksOf(message.system.group).filter(({ id }) => id !== message.id) : [];

async function settleOne(message: CheckMessage): Promise<void> {
  const duty = booking(message);
  const isBooked = await seeTo(duty);
  if (!isBooked && game.users.some((user) => user.active && duty.mayDo(user))) {
    notify("warn", translate("SC.Refusal.bookedLater", { name: message.system.actor.name }));
  }
  // The card shows a revision from its receipt at once, so nobody waits for another user to copy it.
  const copy = copying(message);
  const duties = [...(copy.mayDo(game.user) ? [copy] : []), ...sequelsOf(message)];
  await Promise.all([...duties.map(seeTo), settleUseOf(message)]);
}

/**
 * Waits for all that follows from a change of this check.
 * What is on record stands, so a failure here refuses nothing.
 */
export async function settle(message: CheckMessage): Promise<void> {
  await throwOf(message.id);
  await Promise.all([message, ...judgedBy(message)].map(settleOne));
}
