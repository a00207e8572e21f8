// A gift is a payment from the giver's stack, whose receipt names the receiver and is pending until the gift has arrived.
import * as v from "valibot";
import { noteOf, type Receipt } from "../../books/account.ts";
import { accountOf, itemAccount } from "../../data/accounts.ts";
import { findCreature, type Creature } from "../../data/actors/lookup.ts";
import { GearData } from "../../data/items/gear.ts";
import { isWithin } from "../../rules/limits.ts";
import { isSameJson } from "../../text/same-json.ts";

const Note = v.object({
  /** A copy of the giver has a copy of the receipt, which must not give a second time. */
  from: v.string(),
  to: v.object({ uuid: v.string(), name: v.string() }),
  /** It took all that was left, so the stack goes once the gift has arrived. */
  empties: v.boolean(),
});
export type GiftNote = v.InferOutput<typeof Note>;

export interface Gift extends GiftNote {
  id: string;
  item: Item.Implementation;
  quantity: number;
  receipt: Receipt;
}

export function giftsFrom(item: Item.Implementation): Gift[] {
  const receipts = item.system instanceof GearData ? (itemAccount(item)?.counted ?? []) : [];
  return receipts.flatMap((receipt) => {
    const note = receipt.isPending ? noteOf(Note, receipt) : undefined;
    return note && note.from === item.actor?.uuid
      ? { ...note, id: receipt.deed, item, quantity: -receipt.by, receipt }
      : [];
  });
}

/** What this actor has given, until its own stack has been put in order. */
export const giftsOf = (giver: Creature): Gift[] => giver.items.contents.flatMap(giftsFrom);

/** The receiver has a receipt for it whatever becomes of the item, so that no gift is delivered twice. */
export function hasArrived({ id, to }: Gift): boolean {
  const receiver = findCreature(to.uuid);
  const receipt = receiver && accountOf(receiver, "gifts").latest(id);
  return Boolean(receipt && !receipt.isPending);
}

export const underWay = (giver: Creature): Gift[] => giftsOf(giver).filter((gift) => !hasArrived(gift));

/** A stack that is only still there because its last pieces are on their way. */
export const isGivenAway = (item: Item.Implementation): boolean =>
  item.system instanceof GearData && !item.system.quantity && giftsFrom(item).some(({ empties }) => empties);

/**
 * The receiver's stack that so many of this gear can join. Gear with effects joins none, as each piece is worn by itself.
 * Stock texts are compared as they are shown, since two stacks of coins may come from two languages' compendia.
 */
export function stackFor(
  receiver: Creature,
  gear: Item.Implementation,
  quantity: number,
): Item.Implementation | undefined {
  const sightOf = ({ identifier, displayName, displayDescription, system, effects }: Item.Implementation): unknown =>
    system instanceof GearData && !effects.size && [identifier, displayName, displayDescription, system._source.use];
  const hasRoom = ({ system }: Item.Implementation): boolean =>
    system instanceof GearData && isWithin("count", system.quantity + quantity);
  if (!sightOf(gear)) return undefined;
  return receiver.items.find((item) => isSameJson(sightOf(item), sightOf(gear)) && hasRoom(item) && !isGivenAway(item));
}
