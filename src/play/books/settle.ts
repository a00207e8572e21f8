// Brings the books in line with a check, and its card in line with the books.
import { findCreature, isOwnerOf } from "../../data/actors/lookup.ts";
import { isBlank, type Postings } from "../../data/books/pages.ts";
import { checksOf, isAuthentic, type CheckMessage } from "../../data/messages/check-index.ts";
import { revisionsIn } from "../../data/messages/check-revisions.ts";
import { throwOf } from "../../platform/dice-so-nice.ts";
import { translate } from "../../platform/i18n.ts";
import { notify } from "../../platform/refusal.ts";
import { ticksOf } from "../clocks/ticks.ts";
import { placing } from "../conditions/follow.ts";
import { giftsOf } from "../conditions/gifts.ts";
import { settleUseOf } from "../uses/dealing.ts";
import { standingOf } from "./chance-postings.ts";
import { checkPostings, isBehind } from "./check-postings.ts";
import { commit } from "./commit.ts";
import { seeTo, type Duty } from "./duties.ts";

function outstanding(message: CheckMessage): Postings {
  const actor = findCreature(message.system.actor.uuid);
  if (!actor || message.system.isDamaged || !isAuthentic(message)) return {};
  const { pages } = actor.system.ledgers;
  // A deleted card no longer follows anything, but what it first earned is still owed.
  const isOver = !game.messages.has(message.id) && standingOf(pages, message) !== "new";
  return isOver || isBehind(pages, message) ? {} : checkPostings(actor, message);
}

async function book(message: CheckMessage): Promise<void> {
  // Points that moved while the dice still fly would tell the verdict.
  await Promise.all([message, message.system.rival].map((side) => side && throwOf(side.id)));
  const actor = findCreature(message.system.actor.uuid);
  if (actor) await commit(actor, () => outstanding(message), { follows: true });
}

export function booking(message: CheckMessage): Duty {
  const { uuid } = message.system.actor;
  return {
    key: `book ${message.id}`,
    mayDo: isOwnerOf(uuid),
    isDone: () => isBlank(outstanding(message)),
    async run() {
      await book(message);
      // The other side's roll may have arrived while the link was under way.
      if (!isBlank(outstanding(message))) await book(message);
    },
  };
}

function uncopied({ id, system: check }: CheckMessage): [string, string][] {
  const pages = game.messages.has(id) ? findCreature(check.actor.uuid)?.system.ledgers.pages : undefined;
  return pages ? Object.entries(revisionsIn(pages, id)).filter(([key]) => !(key in check.revisions)) : [];
}

export function copying(message: CheckMessage): Duty {
  return {
    key: `copy ${message.id}`,
    mayDo: (user) => message.canUserModify(user, "update"),
    isDone: () => !uncopied(message).length,
    run: async () => void (await message.update({ system: { revisions: Object.fromEntries(uncopied(message)) } })),
  };
}

/** What a check's verdict does beyond its own actor's points. */
export const sequelsOf = (message: CheckMessage): Duty[] => [...giftsOf(message), ...ticksOf(message)];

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
  // The card shows a revision from the books at once, so nobody waits for another user to copy it.
  const copy = copying(message);
  const actor = findCreature(message.system.actor.uuid);
  const duties = [...(copy.mayDo(game.user) ? [copy] : []), ...sequelsOf(message), ...(actor ? [placing(actor)] : [])];
  await Promise.all([...duties.map(seeTo), settleUseOf(message)]);
}

/** Waits for all that follows from a change of this check. What is on record stands, so a failure here refuses nothing. */
export async function settle(message: CheckMessage): Promise<void> {
  await throwOf(message.id);
  await Promise.all([message, ...judgedBy(message)].map(settleOne));
}
