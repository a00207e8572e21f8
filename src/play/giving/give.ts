// Giving gear (A2). It needs no right to the receiver, since only the giver's books commit to it.
import type { Creature } from "../../data/actors/lookup.ts";
import type { Postings } from "../../data/books/pages.ts";
import { GearData } from "../../data/items/gear.ts";
import { requireWithin } from "../../data/limits.ts";
import { participantOf } from "../../data/messages/participant.ts";
import { isItem } from "../../documents/item-copies.ts";
import { translate } from "../../platform/i18n.ts";
import { notify, Refusal } from "../../platform/refusal.ts";
import { commit } from "../books/commit.ts";
import { requireCreature } from "../guards.ts";
import { settleParcels } from "./delivery.ts";
import { departureOf, keptItems, parcelOf, underWay } from "./parcels.ts";
import { moveQuantity } from "./stacks.ts";

/** Gifts wait in the giver's books, which every update of that actor reads. */
const MOST_WAITING = 50;
const MOST_CHARACTERS = 200_000;

/** Gear on an actor in the world. */
export const canBeGiven = (item: Item.Implementation): boolean =>
  item.system instanceof GearData && Boolean(item.actor) && !item.pack;

function giftPostings(giver: Creature, given: Item.Implementation, receiver: Creature, wanted?: number): Postings {
  const { id: ownId, displayName } = given;
  const names = { item: displayName, name: participantOf(giver).name };
  const item = keptItems(giver).find(({ id }) => id === ownId);
  const gear: unknown = item?.system;
  if (!item || !ownId || !(gear instanceof GearData)) throw new Refusal("SC.Give.gone", names);
  const left = gear.ownQuantity;
  const quantity = wanted ?? left;
  if (quantity > left) throw new Refusal("SC.Give.tooFew", { ...names, left });
  if (underWay(giver).length >= MOST_WAITING) throw new Refusal("SC.Give.tooMany", { max: MOST_WAITING });
  const { id, parcel } = parcelOf(item, { quantity });
  if (parcel.json.length > MOST_CHARACTERS) {
    throw new Refusal("SC.Give.tooLarge", { item: displayName, max: MOST_CHARACTERS });
  }
  const { uuid, name } = participantOf(requireCreature(receiver));
  const leaving = quantity < left ? moveQuantity(giver, gear, -quantity) : departureOf(ownId);
  return { ...leaving, parcels: { [id]: { ...parcel, to: { uuid, name } } } };
}

/** Moves so many, or the whole stack. With no owner of the receiver there, it resolves while the gift still waits, and says so. */
export async function give(item: Item.Implementation, to: Actor.Implementation, quantity?: number): Promise<void> {
  if (!isItem(item) || !canBeGiven(item)) throw new Refusal("SC.Give.onlyGear");
  if (quantity !== undefined) requireWithin("share", quantity);
  const [giver, receiver] = [requireCreature(item.actor), requireCreature(to)];
  const names = { item: item.displayName, name: participantOf(receiver).name };
  if (giver.uuid === receiver.uuid) throw new Refusal("SC.Give.toSelf", names);
  await commit(giver, (now) => giftPostings(now, item, receiver, quantity));
  await settleParcels(giver);
  const isWaiting = underWay(giver).some(([, parcel]) => parcel.to?.uuid === receiver.uuid);
  if (isWaiting) notify("info", translate("SC.Give.waits", names));
}
