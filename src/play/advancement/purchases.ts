// Buying and refunding (A5). The payment's receipt is the purchase, and what was bought is delivered from it.
import * as v from "valibot";
import type { Account } from "../../books/account.ts";
import type { Entry } from "../../books/booking.ts";
import type { Character } from "../../data/actors/lookup.ts";
import { loadCatalogue } from "../../data/catalogue.ts";
import { houseRules } from "../../data/house-rules.ts";
import { parseOrRefuse, requireWithin } from "../../data/limits.ts";
import { itemOnOffer } from "../../documents/item-copies.ts";
import { labelText } from "../../platform/i18n.ts";
import { Refusal, unlessRefused } from "../../platform/refusal.ts";
import { counterAfterFall } from "../../rules/counter.ts";
import { toTaskId } from "../../text/identifier.ts";
import { Text } from "../../text/schemas.ts";
import { deliver, isRemoved } from "../deliveries.ts";
import { bookOn, requireCharacter, requireOwner } from "../guards.ts";
import { changeResource } from "../resources.ts";
import { ADVANCES, capOf, priceOf } from "./advances.ts";
import { newestPurchase, type Bought, type ExperienceNote } from "./ledger.ts";

export type Wish = Pick<Bought, "type" | "key">;

/** The next value and its price, as a buyer has seen them. */
export interface Quote {
  next: number;
  price: number;
}

function requireQuote(actor: Character, { type, key }: Wish): Quote {
  const next = requireWithin("value", ADVANCES[type].valueOf(actor, key) + 1);
  const price = priceOf(type, next);
  if ((type === "attribute" || type === "skill") && next > capOf(actor, type, key)) {
    throw new Refusal(`SC.Advance.capped.${type}`, { max: houseRules().caps[type] });
  }
  return { next, price };
}

/** Undefined for what cannot be raised at any price. */
export const quoteFor = (actor: Character, wish: Wish): Quote | undefined =>
  unlessRefused(() => requireQuote(actor, wish));

async function originalOf({ type, key }: Wish): Promise<Item.Implementation | undefined> {
  if (type === "attribute") return undefined;
  await loadCatalogue();
  return itemOnOffer(type, key);
}

/** All purchases and refunds of one thing are one deed, so that two of them made at once are rivals. */
const deedFor = ({ type, key }: Wish): string => toTaskId(`${type} ${key}`);

function purchaseEntry(
  actor: Character,
  account: Account,
  wish: Wish,
  seen: Quote,
  original?: Item.Implementation,
): Entry {
  const { type, key } = wish;
  const { label, delivery } = ADVANCES[type].buy(actor, key, original);
  const [name, deed, left] = [labelText(label), deedFor(wish), account.value];
  const isUnsettled = account.latest(deed)?.isPending || isRemoved(actor, delivery.target);
  if (isUnsettled) throw new Refusal("SC.Advance.awaited", { name });
  const { next, price } = requireQuote(actor, wish);
  if (next !== seen.next || price !== seen.price) throw new Refusal("SC.Advance.stale", { name });
  if (price > Math.max(0, left)) throw new Refusal("SC.Advance.tooDear", { name, price, left, actor: actor.name });
  const note: ExperienceNote = { kind: "purchase", label, bought: { type, key, value: next } };
  return { deed, by: 0 - price, isPayment: price > 0, isPending: true, isAsked: true, note: { ...note, delivery } };
}

/** Buys what was quoted or nothing, so that a second click or a second owner does not buy the value after it. */
export async function buyAdvance(given: unknown, wish: Wish, quoted?: Quote): Promise<void> {
  const actor = requireCharacter(given);
  requireOwner(actor);
  const seen = quoted ?? requireQuote(actor, wish);
  const original = await originalOf(wish);
  await bookOn(actor, "experience", (now, account) =>
    purchaseEntry(requireCharacter(now), account, wish, seen, original),
  );
  await deliver(actor);
}

const Key = v.optional(v.pipe(Text, v.nonEmpty()));
const Raising = v.strictObject({ skill: Key, attribute: Key, advantage: Key, power: Key });

/** `api.raise`. */
export async function raise(actor: Actor.Implementation, what: v.InferInput<typeof Raising>): Promise<void> {
  const named = parseOrRefuse(Raising, what);
  const [wish, ...others] = v.keyof(Raising).options.flatMap((type) => {
    const key = named[type];
    return key ? [{ type, key }] : [];
  });
  if (!wish || others.length) throw new Refusal("SC.Advance.nameOne");
  await buyAdvance(actor, wish);
}

function refundEntry(actor: Character, account: Account, seen: string): Entry {
  const purchase = newestPurchase(actor);
  const refusal = account.count.opening.count ? "SC.Advance.tooOldToRefund" : "SC.Advance.nothingToRefund";
  if (!purchase) throw new Refusal(refusal, { name: actor.name });
  const { label, bought, amount, receipt } = purchase;
  if (receipt.id !== seen) throw new Refusal("SC.Advance.notNewest");
  if (account.latest(receipt.deed)?.isPending) throw new Refusal("SC.Advance.awaited", { name: labelText(label) });
  const delivery = ADVANCES[bought.type].takeBack(actor, purchase);
  const note: ExperienceNote = { kind: "refund", label, bought, refunds: receipt.id };
  return { deed: receipt.deed, by: 0 - amount, isPending: true, isAsked: true, note: { ...note, delivery } };
}

/** Takes back the newest purchase at the price paid, provided that it is the one with this key in the ledger. */
export async function refundLine(given: unknown, key: string): Promise<void> {
  const actor = requireCharacter(given);
  const before = foundry.utils.deepClone(actor.system.worked.resources);
  await bookOn(actor, "experience", (now, account) => refundEntry(requireCharacter(now), account, key));
  await deliver(actor);
  // A refund can lower a maximum. It is on record by now, so a failure here refuses nothing.
  for (const [resource, now] of Object.entries(actor.system.worked.resources)) {
    const by = counterAfterFall(before[resource] ?? now, now) - now.value;
    if (by) await changeResource(actor, resource, () => ({ by })).catch(console.warn);
  }
}

/** `api.refund`. */
export async function refund(actor: Actor.Implementation): Promise<void> {
  await refundLine(actor, newestPurchase(requireCharacter(actor))?.receipt.id ?? "");
}
