// Giving gear (A2). It needs no right to the receiver, since at first only the giver's stack changes.
import { book } from "../../books/booking.ts";
import { GearData } from "../../data/items/gear.ts";
import { requireWithin } from "../../data/limits.ts";
import { participantOf } from "../../data/messages/participant.ts";
import { isItem } from "../../documents/item-copies.ts";
import { translate } from "../../platform/i18n.ts";
import { notify, Refusal } from "../../platform/refusal.ts";
import { requireCreature, requireOwner } from "../guards.ts";
import { party } from "../party.ts";
import { isGivenAway, underWay, type GiftNote } from "./gifts.ts";
import { handOver, stackOf } from "./handover.ts";

/** A stack drops no receipt while a gift from it waits. */
const MOST_WAITING = 50;

/** Gear on an actor in the world. */
export const canBeGiven = (item: Item.Implementation): boolean =>
  item.system instanceof GearData && Boolean(item.actor) && !item.pack;

/** Moves so many, or the whole stack. With no owner of the receiver there, it resolves while the gift still waits, and says so. */
export async function give(item: Item.Implementation, to: Actor.Implementation, quantity?: number): Promise<void> {
  if (!isItem(item) || !canBeGiven(item)) throw new Refusal("SC.Give.onlyGear");
  if (quantity !== undefined) requireWithin("share", quantity);
  const [giver, receiver] = [requireCreature(item.actor), requireCreature(to)];
  const { uuid, name } = participantOf(receiver);
  if (giver.uuid === uuid) throw new Refusal("SC.Give.toSelf", { item: item.displayName, name });
  requireOwner(giver);
  await book(
    () => stackOf(item),
    ({ value: left }) => {
      const names = { item: item.displayName, name: participantOf(giver).name };
      const given = quantity ?? left;
      if (isGivenAway(item) || !given) throw new Refusal("SC.Give.gone", names);
      if (given > left) throw new Refusal("SC.Give.tooFew", { ...names, left });
      if (underWay(giver).length >= MOST_WAITING) throw new Refusal("SC.Give.tooMany", { max: MOST_WAITING });
      const note: GiftNote = { from: giver.uuid, to: { uuid, name }, empties: given === left };
      return { deed: foundry.utils.randomID(), by: -given, isPayment: true, isPending: true, isAsked: true, note };
    },
  );
  await handOver(giver);
  const isWaiting = underWay(giver).some((gift) => gift.to.uuid === uuid);
  if (isWaiting) notify("info", translate("SC.Give.waits", { item: item.displayName, name }));
}

/** A giver who is in the party keeps a share, and any giver keeps what does not divide. Resolves to one share. */
export async function shareAmongParty(item: Item.Implementation, quantity: number): Promise<number> {
  if (!(item.system instanceof GearData)) throw new Refusal("SC.Give.onlyGear");
  const [giver, members, left] = [requireCreature(item.actor), party(), item.system.quantity];
  if (requireWithin("share", quantity) > left) {
    throw new Refusal("SC.Give.tooFew", { item: item.displayName, name: participantOf(giver).name, left });
  }
  if (!members.length) throw new Refusal("SC.Give.nobody");
  const share = Math.floor(quantity / members.length);
  if (!share) throw new Refusal("SC.Give.tooFewToShare", { min: members.length });
  for (const member of members) if (member.uuid !== giver.uuid) await give(item, member, share);
  return share;
}
