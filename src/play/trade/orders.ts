// A player cannot write to a shop, so they place an order: a receipt on their own character. It also outlasts the
// trader, such as a looted token that is deleted. A GM's answer is the next receipt of the same deed, so if two GMs
// answer at once, only the first counts. Taking a purchase back is a further order of that deed.
import * as v from "valibot";
import { noteOf, type Account, type Receipt } from "../../books/account.ts";
import { accountOf } from "../../data/accounts.ts";
import { allCreatures, findCreature, type Creature } from "../../data/actors/lookup.ts";
import { StoredLabel } from "../../text/schemas.ts";

const Named = v.object({ uuid: v.string(), name: v.string() });

const Gear = v.object({
  id: v.string(),
  identifier: v.string(),
  label: StoredLabel,
  /** It is worn again if the order is taken back. */
  isWorn: v.optional(v.boolean()),
});

const OrderTerms = v.object({
  id: v.string(),
  kind: v.picklist(["buy", "sell", "take", "share"]),
  /** Duplicating an actor copies its receipts. This tells whose order it is, so that the copy does not order too. */
  customer: Named,
  /** The shop or the loot. */
  trader: Named,
  /** The id of the trader's card that tells of it. */
  card: v.optional(v.string()),
  /** Left out where the goods are money. */
  gear: v.optional(Gear),
  /** Who gets the goods, and how much each. */
  receivers: v.array(Named),
  quantity: v.number(),
  /** For all of it. */
  price: v.number(),
  /** Only in an order that takes a purchase back: for each receiver, the id of the stack that now holds the goods. */
  returns: v.optional(v.array(v.string())),
});
export type OrderTerms = v.InferOutput<typeof OrderTerms>;

const Objection = v.object({
  reason: v.picklist(["closed", "absent", "gone", "tooFew", "tooPoor", "repriced"]),
  /** Whom it is about, and how much they have. */
  who: Named,
  left: v.optional(v.number()),
});
export type Objection = v.InferOutput<typeof Objection>;

const OrderNote = v.object({ order: OrderTerms });
const AnswerNote = v.object({ answers: v.string(), objection: v.optional(Objection) });
export type AnswerNote = v.InferOutput<typeof AnswerNote>;

export interface Order extends OrderTerms {
  receipt: Receipt;
  /** The receipt of a GM's answer. It is pending until goods and payment have arrived, or have gone back. */
  answer?: Receipt;
  objection?: Objection;
}

function readOrders(account: Account): Order[] {
  return account.counted.flatMap((receipt) => {
    const terms = noteOf(OrderNote, receipt)?.order;
    if (terms?.customer.uuid !== account.terms.keeper.uuid) return [];
    const answer = account.receiptsOf(receipt.deed).find((each) => noteOf(AnswerNote, each)?.answers === terms.id);
    return { ...terms, receipt, answer, objection: noteOf(AnswerNote, answer)?.objection };
  });
}

/**
 * Every trader's card in the log reads the orders. An actor gets a new `Account` with each change, so this never goes
 * stale.
 */
const known = new WeakMap<Account, Order[]>();

/** Oldest first. */
export function ordersOf(customer: Creature): Order[] {
  const account = accountOf(customer, "orders");
  const orders = known.get(account) ?? readOrders(account);
  known.set(account, orders);
  return orders;
}

/** The order as it stands now. */
export function findOrder(customer: string, id: string): Order | undefined {
  const actor = findCreature(customer);
  return actor ? ordersOf(actor).find((order) => order.id === id) : undefined;
}

export const isAgreed = ({ answer, objection }: Order): boolean => Boolean(answer && !objection);

export const isSettled = ({ answer }: Order): boolean => Boolean(answer && !answer.isPending);

/** The orders that are still under way, with this actor as customer or trader. */
export const unsettledOrdersOf = ({ uuid }: Creature): Order[] =>
  allCreatures()
    .flatMap(ordersOf)
    .filter((order) => !isSettled(order) && [order.customer.uuid, order.trader.uuid].includes(uuid));
