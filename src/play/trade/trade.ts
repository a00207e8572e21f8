// Buying, selling, taking and sharing (M2), and taking it back. A player needs no right to the trader: they order, and
// a GM's tab does the rest.
import { isBehind } from "../../books/booking.ts";
import { accountOf } from "../../data/accounts.ts";
import { findCreature, type Creature } from "../../data/actors/lookup.ts";
import { tradeOf } from "../../data/actors/trade.ts";
import { isWorn, quantityOf } from "../../data/items/gear.ts";
import { requireWithin } from "../../data/limits.ts";
import { newestCardOf, traderOf } from "../../data/messages/trade.ts";
import { isItem } from "../../documents/item-copies.ts";
import { translate } from "../../platform/i18n.ts";
import { notify, Refusal, report } from "../../platform/refusal.ts";
import { deliveryOf } from "../deliveries.ts";
import { seeTo } from "../duties.ts";
import { canBeGiven, shareOf } from "../giving/give.ts";
import { bookOn, requireCreature, requireGm, requireLiving, requireOwner } from "../guards.ts";
import { party } from "../party.ts";
import { findOrder, isAgreed, isSettled, ordersOf, type Order, type OrderTerms } from "./orders.ts";
import { goodsText, newOrderId, objectionTo, partsOf, priceFor, refusalOf, type Part } from "./parts.ts";
import { settling } from "./settle.ts";

/** Gear, or an actor for its money. */
export type Goods = Item.Implementation | Actor.Implementation;

function named(actor: Creature): OrderTerms["customer"] {
  const { uuid, name } = traderOf(actor);
  return { uuid, name };
}

function requireGear(item: unknown): Item.Implementation {
  if (!isItem(item) || !canBeGiven(item)) throw new Refusal("SC.Trade.onlyGear");
  return item;
}

const carrierOf = (goods: Goods): Creature => requireCreature(isItem(goods) ? requireGear(goods).actor : goods);

function termsOf(
  kind: OrderTerms["kind"],
  goods: Goods,
  customer: Creature,
  trader: Creature,
  quantity: number,
): OrderTerms {
  if (customer.uuid === trader.uuid) throw new Refusal("SC.Trade.withSelf", named(trader));
  requireWithin("share", quantity);
  const item = isItem(goods) ? goods : undefined;
  return {
    id: newOrderId(),
    kind,
    customer: named(customer),
    trader: named(trader),
    card: newestCardOf(trader.uuid)?.id ?? undefined,
    gear: item && { id: item.id ?? "", identifier: item.identifier, label: item.label, isWorn: isWorn(item) },
    receivers: [named(kind === "sell" ? trader : customer)],
    quantity,
    price: item ? priceFor(kind, item, quantity) : 0,
  };
}

/** Tells the user that the order waits for a GM, and later why it was turned down, if it is. */
function tellOfWaiting(terms: OrderTerms): void {
  notify("info", translate("SC.Trade.waits", { item: goodsText(terms) }));
  const hook = Hooks.on("updateActor", () => {
    const now = findOrder(terms.customer.uuid, terms.id);
    if (!now || now.answer) Hooks.off("updateActor", hook);
    if (now?.objection) report(refusalOf(terms, now.objection));
  });
}

/**
 * Books an order, and waits for a GM's tab to settle it. If the last GM leaves meanwhile, it says that the order waits,
 * and resolves. `requireNew` gets the customer's earlier orders, and throws if this one repeats any of them.
 */
async function place(terms: OrderTerms, deed: string, requireNew: (orders: Order[]) => void): Promise<void> {
  const { customer, trader, id } = terms;
  requireOwner(requireLiving(customer));
  if (game.user.isGM && isBehind()) throw new Refusal("SC.Books.outOfDate", { name: trader.name });
  await bookOn(customer, "orders", (actor) => {
    requireNew(ordersOf(actor));
    const objection = objectionTo(terms);
    if (objection) throw refusalOf(terms, objection);
    if (!game.users.activeGM) throw new Refusal("SC.Trade.noGm", { name: trader.name });
    return { deed, by: 0, isPending: true, isAsked: true, note: { order: terms } };
  });
  const isOver = await seeTo(settling(terms));
  const objection = findOrder(customer.uuid, id)?.objection;
  if (objection) throw refusalOf(terms, objection);
  if (!isOver) tellOfWaiting(terms);
}

/** While an order waits for its answer, a second click does not order the same again. */
function order(terms: OrderTerms): Promise<void> {
  const isSame = ({ trader, gear }: Order): boolean => trader.uuid === terms.trader.uuid && gear?.id === terms.gear?.id;
  return place(terms, terms.id, (orders) => {
    const waiting = orders.find((each) => !each.answer && isSame(each));
    if (waiting) throw new Refusal("SC.Trade.waits", { item: goodsText(waiting) });
  });
}

/** `api.buy`. Loot costs nothing. */
export async function buy(item: Goods, buyer: Actor.Implementation, quantity = 1): Promise<void> {
  const trader = carrierOf(requireGear(item));
  await order(termsOf(tradeOf(trader) === "loot" ? "take" : "buy", item, requireCreature(buyer), trader, quantity));
}

/** `api.sell`. */
export async function sell(given: Goods, shop: Actor.Implementation, quantity = 1): Promise<void> {
  const item = requireGear(given);
  const terms = termsOf("sell", item, carrierOf(item), requireCreature(shop), quantity);
  if (!terms.price) throw new Refusal("SC.Trade.worthless", { name: terms.trader.name, item: goodsText(terms) });
  await order(terms);
}

export async function take(goods: Goods, taker: Actor.Implementation, quantity: number): Promise<void> {
  await order(termsOf("take", goods, requireCreature(taker), carrierOf(goods), quantity));
}

/** Shares loot among the party. What does not divide stays. The order is booked on `sharer`, whom the user owns. */
export async function shareLoot(goods: Goods, sharer: Actor.Implementation, quantity: number): Promise<void> {
  const terms = termsOf("share", goods, requireCreature(sharer), carrierOf(goods), quantity);
  const receivers = party()
    .filter(({ uuid }) => uuid !== terms.trader.uuid)
    .map(named);
  await order({ ...terms, receivers, quantity: shareOf(quantity, receivers.length) });
}

/** The stack that these goods went to, or another of the same gear that has enough. */
function stackHolding({ id, to, quantity }: Part, identifier: string): string {
  const carrier = findCreature(to.uuid);
  const first = (carrier && deliveryOf(accountOf(carrier, "gifts").latest(id))?.target) ?? "";
  const stacks = carrier?.items.filter(
    (item) => quantityOf(item) >= quantity && (item.id === first || item.identifier === identifier),
  );
  return (stacks?.find((item) => item.id === first) ?? stacks?.[0])?.id ?? first;
}

/** Goods and payment go back together, at the price paid and even if the shop has closed. */
export async function takeBack(customer: string, id: string): Promise<void> {
  requireGm();
  const original = findOrder(customer, id);
  if (!original || !isAgreed(original) || original.returns) throw new Refusal("SC.Trade.tooOld");
  const { receipt, answer: _answer, objection: _objection, ...terms } = original;
  const goods = partsOf(terms).slice(0, terms.receivers.length);
  const returns = goods.map((part) => (terms.gear ? stackHolding(part, terms.gear.identifier) : ""));
  const item = goodsText(terms);
  await place({ ...terms, id: newOrderId(), returns }, receipt.deed, (orders) => {
    const ofDeed = orders.filter((each) => each.receipt.deed === receipt.deed);
    if (ofDeed.some((each) => each.returns && !each.objection)) throw new Refusal("SC.Trade.isTakenBack", { item });
    if (!ofDeed.every(isSettled)) throw new Refusal("SC.Trade.waits", { item });
  });
}
