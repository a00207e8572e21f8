// A gift is no document of its own. It is a receipt on the giver's stack or purse, which takes the pieces off and names
// the receiver. That receipt is pending until the gift has arrived. `handover.ts` has the steps in between.
import * as v from "valibot";
import { noteOf, type Account, type Receipt } from "../../books/account.ts";
import type { Entry } from "../../books/booking.ts";
import { accountOf, itemAccount, moneyAccount } from "../../data/accounts.ts";
import { findCreature, type Creature } from "../../data/actors/lookup.ts";
import { changesWearer, countedName, GearData, quantityOf } from "../../data/items/gear.ts";
import { moneyText } from "../../data/money.ts";
import { portableEffect } from "../../platform/portable-effect.ts";
import { isWithin } from "../../rules/limits.ts";
import { isSameJson } from "../../text/same-json.ts";
import { isRemoved } from "../deliveries.ts";
import type { MoneyNote } from "../money/ledger.ts";
import { findOrder, isAgreed } from "../trade/orders.ts";

const Note = v.object({
  /** The giver's UUID. Duplicating an actor copies its receipts, and the copy must not give a second time. */
  from: v.string(),
  to: v.object({ uuid: v.string(), name: v.string() }),
  /** Whether it took the last piece. The empty stack is then deleted once the gift has arrived. */
  empties: v.boolean(),
  /** The order at a shop or loot that it is a part of. It then waits for a GM's answer: see `isHeld`. */
  order: v.optional(v.object({ customer: v.string(), id: v.string() })),
});
type GiftNote = v.InferOutput<typeof Note>;

export interface Gift extends GiftNote {
  id: string;
  /** Left out for money. */
  item?: Item.Implementation;
  quantity: number;
  receipt: Receipt;
}

export function giftEntry(
  source: Account,
  id: string,
  quantity: number,
  terms: Omit<GiftNote, "empties"> & Partial<MoneyNote>,
): Entry {
  const note = { ...terms, empties: quantity === source.value };
  return { deed: id, by: -quantity, isPayment: true, isPending: true, note };
}

export const tookAll = (receipt: Receipt): boolean => noteOf(Note, receipt)?.empties === true;

function giftsIn(source: Account | undefined, giver: string | undefined, item?: Item.Implementation): Gift[] {
  return (source?.counted ?? []).flatMap((receipt) => {
    const note = receipt.isPending ? noteOf(Note, receipt) : undefined;
    return note && note.from === giver ? { ...note, id: receipt.deed, item, quantity: -receipt.by, receipt } : [];
  });
}

/** The gifts from this stack that are not finished yet. A removed stack has none, even if a slow tab brings it back. */
export function giftsFrom(item: Item.Implementation): Gift[] {
  const gifts = item.system instanceof GearData ? giftsIn(itemAccount(item), item.actor?.uuid, item) : [];
  return gifts.length && isRemoved(item.actor, item.id) ? [] : gifts;
}

export const giftsOfMoney = (giver: Creature): Gift[] => giftsIn(moneyAccount(giver), giver.uuid);

/** All gifts of this actor that are not finished yet. Some may have arrived already. */
export const giftsOf = (giver: Creature): Gift[] => [
  ...giver.items.contents.flatMap(giftsFrom),
  ...giftsOfMoney(giver),
];

/** "Rope ×2", or "12 Gold". */
export const giftText = ({ item, quantity }: Pick<Gift, "item" | "quantity">): string =>
  item ? countedName(item.displayName, quantity) : moneyText(quantity);

/** It goes by the receiver's receipt and not by the item, which may have been used up or given on since. */
export function hasArrived({ id, to, item }: Gift): boolean {
  const receiver = findCreature(to.uuid);
  const receipt = receiver && (item ? accountOf(receiver, "gifts") : moneyAccount(receiver)).latest(id);
  return Boolean(receipt && !receipt.isPending);
}

/** Taking a trade back leaves everyone as they were, so armour that was sold off its wearer's back is worn again. */
export function arrivesWorn({ order }: Gift): boolean {
  const found = order && findOrder(order.customer, order.id);
  return Boolean(found?.returns && found.gear?.isWorn);
}

/** Whether it is set aside for an order that no GM has agreed to, and so must not be accepted yet. */
export function isHeld({ order }: Gift): boolean {
  const found = order && findOrder(order.customer, order.id);
  return Boolean(order) && !(found && isAgreed(found));
}

/** It will never arrive: somebody has been deleted, or its order was turned down. */
export function isCalledOff({ to, order }: Gift): boolean {
  if (!findCreature(to.uuid)) return true;
  return (
    order !== undefined && (!findCreature(order.customer) || Boolean(findOrder(order.customer, order.id)?.objection))
  );
}

/** The gifts that have yet to arrive, for the giver's sheet. Parts of an order show in the trader's window instead. */
export const underWay = (giver: Creature): Gift[] => giftsOf(giver).filter((gift) => !gift.order && !hasArrived(gift));

/** Whether a stack is only still there because its last pieces are on their way, or because its removal is. */
export const isGivenAway = (item: Item.Implementation): boolean =>
  isRemoved(item.actor, item.id) || (!quantityOf(item) && giftsFrom(item).some(({ empties }) => empties));

/**
 * The receiver's stack that so many of this gear can join. What changes its wearer joins none, as each piece is worn apart.
 * Stock texts are compared as they are shown, since two stacks of coins may come from two languages' compendia.
 */
export function stackFor(
  receiver: Creature,
  gear: Item.Implementation,
  quantity: number,
): Item.Implementation | undefined {
  const sightOf = (item: Item.Implementation): unknown => {
    const { identifier, displayName, displayDescription, system } = item;
    const effects = item.effects.map((effect) => portableEffect(effect.toObject()));
    return (
      system instanceof GearData && [
        identifier,
        displayName,
        displayDescription,
        system.price,
        system._source.use,
        effects,
      ]
    );
  };
  const hasRoom = ({ system }: Item.Implementation): boolean =>
    system instanceof GearData && !system.hidden && isWithin("count", system.quantity + quantity);
  if (changesWearer(gear)) return undefined;
  return receiver.items.find((item) => hasRoom(item) && isSameJson(sightOf(item), sightOf(gear)) && !isGivenAway(item));
}
