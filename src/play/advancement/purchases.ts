// Buying and refunding. One link holds the purchase and its payment, so they count together or not at all (A5).
import * as v from "valibot";
import type { Character, Creature } from "../../data/actors/lookup.ts";
import { moveResource } from "../../data/actors/resources.ts";
import { together, type Postings } from "../../data/books/pages.ts";
import { awaitedParcel } from "../../data/books/parcels.ts";
import { catalogue, loadCatalogue } from "../../data/catalogue.ts";
import { parseOrRefuse, requireWithin } from "../../data/limits.ts";
import { itemsOf } from "../../documents/item-copies.ts";
import { labelText } from "../../platform/i18n.ts";
import { orRefusal, Refusal } from "../../platform/refusal.ts";
import { stockAfterFall, type Stock } from "../../rules/stock.ts";
import { Text } from "../../text/schemas.ts";
import { commit } from "../books/commit.ts";
import { settleParcels } from "../giving/delivery.ts";
import { requireCharacter, requireOwner } from "../guards.ts";
import { experienceOf, linePostings, newestPurchase, type Bought } from "./ledger.ts";
import { priceOf } from "./prices.ts";
import { WARES } from "./wares.ts";

export type Wish = Pick<Bought, "type" | "key">;

/** The next value and its price, as a buyer has seen them. */
export interface Quote {
  next: number;
  price: number;
}

function requireQuote(actor: Character, { type, key }: Wish): Quote {
  const next = requireWithin("value", WARES[type].valueOf(actor, key) + 1);
  return { next, price: priceOf(type, next) };
}

/** Undefined for what cannot be raised at any price. */
export function quoteFor(actor: Character, wish: Wish): Quote | undefined {
  const quote = orRefusal(() => requireQuote(actor, wish));
  return quote instanceof Refusal ? undefined : quote;
}

async function originalOf({ type, key }: Wish): Promise<Item.Implementation | undefined> {
  if (type === "attribute") return undefined;
  await loadCatalogue();
  const entry = catalogue(type).get(key);
  return entry && (await itemsOf([entry]))[0];
}

function purchasePostings(actor: Character, wish: Wish, seen: Quote, original?: Item.Implementation): Postings {
  const { type, key } = wish;
  const { label, postings, item = "" } = WARES[type].buy(actor, key, original);
  const name = labelText(label);
  if (item && awaitedParcel(actor.system.ledgers.pages, type, key)) throw new Refusal("SC.Advance.awaited", { name });
  const { next, price } = requireQuote(actor, wish);
  if (next !== seen.next || price !== seen.price) throw new Refusal("SC.Advance.stale", { name });
  const left = experienceOf(actor);
  if (price > Math.max(0, left)) throw new Refusal("SC.Advance.tooDear", { name, price, left, actor: actor.name });
  const bought = { type, key, value: next, item };
  return together(postings, linePostings(actor, { kind: "purchase", label, amount: 0 - price, bought }));
}

/** Buys what was quoted or nothing, so that a second click or a second owner does not buy the value after it. */
export async function buy(given: unknown, wish: Wish, quoted?: Quote): Promise<void> {
  const actor = requireCharacter(given);
  requireOwner(actor);
  const seen = quoted ?? requireQuote(actor, wish);
  const original = await originalOf(wish);
  await commit(actor, (now) => purchasePostings(requireCharacter(now), wish, seen, original));
  await settleParcels(actor);
}

const Key = v.optional(v.pipe(Text, v.nonEmpty()));
const Raising = v.strictObject({ skill: Key, attribute: Key, advantage: Key });

/** `api.raise`. */
export async function raise(actor: Actor.Implementation, what: v.InferInput<typeof Raising>): Promise<void> {
  const named = parseOrRefuse(Raising, what);
  const [wish, ...others] = v.keyof(Raising).options.flatMap((type) => {
    const key = named[type];
    return key ? [{ type, key }] : [];
  });
  if (!wish || others.length) throw new Refusal("SC.Advance.nameOne");
  await buy(actor, wish);
}

function refundPostings(actor: Character, seen: string): Postings {
  const purchase = newestPurchase(actor);
  if (!purchase) throw new Refusal("SC.Advance.nothingToRefund", { name: actor.name });
  if (purchase.key !== seen) throw new Refusal("SC.Advance.notNewest");
  const { key, ...line } = purchase;
  const { label, bought, amount } = line;
  return together(
    WARES[bought.type].takeBack(actor, purchase),
    { experience: { [key]: { ...line, refunded: true } } },
    linePostings(actor, { kind: "refund", label, amount: 0 - amount, bought }),
  );
}

/** A refund can lower a maximum. How far is known only once its item is gone, so this is a link of its own. */
function trimmingPostings({ system }: Creature, before: Record<string, Stock>): Postings {
  const moves = Object.entries(system.worked.resources).map(([key, now]) =>
    moveResource(system, key, stockAfterFall(before[key] ?? now, now) - now.value),
  );
  return together(...moves);
}

/** Takes back the newest purchase at the price paid, provided that it is the one with this key in the ledger. */
export async function refundLine(given: unknown, key: string): Promise<void> {
  const actor = requireCharacter(given);
  const before = foundry.utils.deepClone(actor.system.worked.resources);
  await commit(actor, (now) => refundPostings(requireCharacter(now), key));
  await settleParcels(actor);
  // The refund is on record, so a failure here refuses nothing.
  await commit(actor, (now) => trimmingPostings(now, before), { follows: true }).catch(console.warn);
}

/** `api.refund`. */
export async function refund(actor: Actor.Implementation): Promise<void> {
  await refundLine(actor, newestPurchase(requireCharacter(actor))?.key ?? "");
}
