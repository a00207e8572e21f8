// Goods and payment must move together or not at all (M3), though they lie on different actors and no write can change
// both. So a GM's tab settles an order in three steps:
// 1. It sets each part aside, as a gift that nobody may accept yet.
// 2. It books one receipt, the answer. That single write decides for all parts: yes, or no with an objection.
// 3. The gifts go on to their receivers, or back to their givers.
// Any GM's tab can pick up where another has stopped.
import { book, isBehind, markReceipt } from "../../books/booking.ts";
import { accountOf } from "../../data/accounts.ts";
import { allCreatures, findCreatures, isCreature } from "../../data/actors/lookup.ts";
import { stepIn, type Duty } from "../duties.ts";
import { giftEntry, giftsOf } from "../giving/gifts.ts";
import { handOver } from "../giving/handover.ts";
import { bookOn, goneRefusal, requireLiving } from "../guards.ts";
import { onBooking } from "../mending.ts";
import type { MoneyNote } from "../money/ledger.ts";
import { findOrder, isSettled, ordersOf, type AnswerNote, type Order, type OrderTerms } from "./orders.ts";
import { isSetAside, objectionTo, partsOf, sourceOf, type Part } from "./parts.ts";

/** The order as it stands now. Any await may have let another tab answer it. */
const current = ({ customer, id }: OrderTerms): Order | undefined => findOrder(customer.uuid, id);

function isUnanswered(terms: OrderTerms): boolean {
  const order = current(terms);
  return Boolean(order && !order.answer);
}

/** What the payer's ledger says of a part that is money. */
function lineOf({ gear, quantity, returns }: OrderTerms, { to }: Part): MoneyNote {
  const kind = returns ? "takenBack" : gear ? "bought" : "gave";
  return { kind, other: to.name, ...(gear && { label: gear.label, quantity }) };
}

function setAside(terms: OrderTerms, part: Part): Promise<void> {
  const { id, from, to, quantity, stack } = part;
  const order = { customer: terms.customer.uuid, id: terms.id };
  const line = stack === undefined ? lineOf(terms, part) : undefined;
  return book(
    () => {
      const source = sourceOf(part);
      if (!source) throw goneRefusal(from);
      return source;
    },
    (source) =>
      isUnanswered(terms) && !source.latest(id) && source.value >= quantity
        ? giftEntry(source, id, quantity, { from: from.uuid, to, order, ...line })
        : undefined,
  );
}

async function answer(order: Order): Promise<void> {
  const parts = partsOf(order);
  for (const part of parts) if (!objectionTo(order)) await setAside(order, part);
  await bookOn(order.customer, "orders", () => {
    const note: AnswerNote = { answers: order.id, objection: objectionTo(order) };
    const isReady = isUnanswered(order) && (note.objection ?? parts.every(isSetAside));
    return isReady ? { deed: order.receipt.deed, by: 0, isPending: true, note } : undefined;
  });
}

async function finish(order: Order): Promise<void> {
  const givers = [...new Set(findCreatures(partsOf(order).map(({ from }) => from)))];
  for (const giver of givers) await handOver(giver);
  const { answer: receipt } = current(order) ?? {};
  if (!receipt?.isPending || givers.flatMap(giftsOf).some((gift) => gift.order?.id === order.id)) return;
  await markReceipt(accountOf(requireLiving(order.customer), "orders"), receipt, { isPending: false });
}

export function settling(terms: OrderTerms): Duty {
  return {
    key: `settle ${terms.id}`,
    mayDo: ({ isGM }) => isGM,
    isDone() {
      const order = current(terms);
      return !order || isSettled(order);
    },
    async run() {
      const order = current(terms);
      // A tab that is behind might sell what is gone, or answer what has been answered.
      if (order && !order.answer && !isBehind()) await answer(order);
      if (order && !isUnanswered(order)) await finish(order);
    },
  };
}

export function watchOrders(): void {
  function watch(actor: unknown, userId = ""): void {
    if (!game.user.isGM || !isCreature(actor)) return;
    const open = ordersOf(actor).filter((order) => !isSettled(order));
    for (const order of open) stepIn(settling(order), userId);
  }
  onBooking(({ terms }, _receipt, userId, keeper) => {
    if (isCreature(keeper) && terms.path === accountOf(keeper, "orders").terms.path) watch(keeper, userId);
  });
  for (const actor of allCreatures()) watch(actor);
}
