// What an order moves, and what speaks against it. Buying a rope has two parts: the rope from shop to customer, and the
// money from customer to shop. Each part travels as an ordinary gift.
import type { Account } from "../../books/account.ts";
import { itemAccount, moneyAccount } from "../../data/accounts.ts";
import { findCreature, type Creature } from "../../data/actors/lookup.ts";
import { tradeOf } from "../../data/actors/trade.ts";
import { countedName, GearData, piecePriceOf, quantityOf } from "../../data/items/gear.ts";
import { moneyName, moneyText, shopPays, usesMoney } from "../../data/money.ts";
import { labelText } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { isRemoved } from "../deliveries.ts";
import { goneRefusal } from "../guards.ts";
import type { Objection, OrderTerms } from "./orders.ts";

export interface Part {
  /** The id of its gift, which is also that of the item if the gift creates one. */
  id: string;
  from: OrderTerms["customer"];
  to: OrderTerms["customer"];
  /** The id of the gear. Left out for money. */
  stack?: string;
  quantity: number;
}

/** A document's id has 16 characters, and the last two number the parts. */
export const newOrderId = (): string => foundry.utils.randomID(14);

/** The goods for each receiver, then the payment. Taking an order back has the same parts, the other way round. */
export function partsOf({ id, kind, customer, trader, gear, receivers, quantity, price, returns }: OrderTerms): Part[] {
  const [seller, buyer] = kind === "sell" ? [customer, trader] : [trader, customer];
  const goods = receivers.map((to) => ({ from: seller, to, stack: gear?.id, quantity }));
  const payment = price ? [{ from: buyer, to: seller, stack: undefined, quantity: price }] : [];
  return [...goods, ...payment].map((part, index) => ({
    ...part,
    ...(returns && { from: part.to, to: part.from, stack: part.stack && (returns[index] ?? "") }),
    id: id + String(index).padStart(2, "0"),
  }));
}

/** The stack or purse that it comes out of, unless that is gone. */
export function sourceOf({ from, stack }: Part): Account | undefined {
  const giver = findCreature(from.uuid);
  if (!giver) return undefined;
  return stack === undefined ? moneyAccount(giver) : itemAccount(giver.items.get(stack));
}

/** Whether it has been taken out of its stack or purse for this order. */
export const isSetAside = (part: Part): boolean => Boolean(sourceOf(part)?.dueOf(part.id));

const isOnOffer = ({ system }: Item.Implementation): boolean => system instanceof GearData && !system.hidden;

/** What players see of a shop or of loot. */
export const waresOf = (trader: Creature): Item.Implementation[] =>
  trader.items.filter((item) => isOnOffer(item) && quantityOf(item) > 0);

/** For so many pieces. A shop's share is rounded down once, or it would pay nothing for any number of arrows. */
export function priceFor(kind: OrderTerms["kind"], item: Item.Implementation, quantity: number): number {
  const price = usesMoney() ? piecePriceOf(item) * quantity : 0;
  return { buy: price, sell: shopPays(price), take: 0, share: 0 }[kind];
}

/** Why the trader no longer offers what the customer saw: it has closed, or the gear is gone or has another price. */
function changeSince({ kind, customer, trader, gear, quantity, price }: OrderTerms): Objection | undefined {
  const isOpen = tradeOf(findCreature(trader.uuid)) === (kind === "buy" || kind === "sell" ? "shop" : "loot");
  if (!isOpen) return { reason: "closed", who: trader };
  if (!gear) return undefined;
  const who = kind === "sell" ? customer : trader;
  const item = findCreature(who.uuid)?.items.get(gear.id);
  if (!item || (kind !== "sell" && !isOnOffer(item))) return { reason: "gone", who };
  return priceFor(kind, item, quantity) === price ? undefined : { reason: "repriced", who };
}

/** The first giver who has too little. Parts from one stack count together, as when loot is shared among four. */
function shortageIn(parts: Part[]): Objection | undefined {
  const open = parts.filter((part) => !isSetAside(part));
  for (const part of open) {
    const { from: who, stack, quantity } = part;
    const left = stack && isRemoved(findCreature(who.uuid), stack) ? 0 : Math.max(0, sourceOf(part)?.value ?? 0);
    const sharers = open.filter((other) => other.from.uuid === who.uuid && other.stack === stack).length;
    if (left >= sharers * quantity) continue;
    return { reason: left ? "tooFew" : "gone", who, left };
  }
  return undefined;
}

/** Asked by the customer before ordering, and again by the GM who answers. */
export function objectionTo(terms: OrderTerms): Objection | undefined {
  const [parts, goods] = [partsOf(terms), terms.receivers.length];
  const absent = parts.flatMap(({ from, to }) => [from, to]).find(({ uuid }) => !findCreature(uuid));
  if (absent) return { reason: "absent", who: absent };
  const overGoods = (terms.returns ? undefined : changeSince(terms)) ?? shortageIn(parts.slice(0, goods));
  const overPayment = shortageIn(parts.slice(goods));
  return overGoods ?? (overPayment && { ...overPayment, reason: "tooPoor" });
}

/** "Arrows ×10", or "12 Gold". A share always has its number: "Rope ×1 each". */
export function goodsText({ kind, gear, quantity }: OrderTerms): string {
  return gear ? countedName(labelText(gear.label), quantity, kind === "share") : moneyText(quantity);
}

export function refusalOf(terms: OrderTerms, { reason, who, left = 0 }: Objection): Refusal {
  const { gear, price, trader, returns } = terms;
  const names = { name: who.name, item: gear ? labelText(gear.label) : moneyName() };
  if (reason === "absent") return returns ? new Refusal("SC.Trade.partnerGone", names) : goneRefusal(who);
  if (reason === "gone" || reason === "tooFew") return new Refusal(`SC.Give.${reason}`, { ...names, left });
  if (reason !== "tooPoor") return new Refusal(`SC.Trade.${reason}`, names);
  // What a shop has in its till is not for its customers to know.
  const key = who.uuid === trader.uuid ? "SC.Trade.shopTooPoor" : "SC.Trade.tooPoor";
  return new Refusal(key, { ...names, price: moneyText(price), left: moneyText(left) });
}
