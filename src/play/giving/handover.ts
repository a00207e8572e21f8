// The steps after a gift has been booked on its giver. A player can write only to their own actors, so each step is a
// duty for an owner of the actor that it changes:
// 1. `accepting`: the receiver gets a receipt, which says whether the pieces join a stack or become a new one.
// 2. `delivering`, in `play/deliveries.ts`: the pieces appear.
// 3. `finishing`: the giver's receipt stops being pending, and an emptied stack is deleted.
// The giver's item goes last because the receiver's is copied from it.
import * as v from "valibot";
import { noteOf, type Account } from "../../books/account.ts";
import { book, markReceipt, type Entry } from "../../books/booking.ts";
import { accountOf, itemAccount, moneyAccount } from "../../data/accounts.ts";
import { type Creature, findCreature, isOwnerOf } from "../../data/actors/lookup.ts";
import { participantOf } from "../../data/messages/participant.ts";
import { traderOf } from "../../data/messages/trade.ts";
import { Refusal } from "../../platform/refusal.ts";
import { anyStackOf, deliver, delivering, deliveryOf, type Delivery } from "../deliveries.ts";
import { type Duty, seeTo } from "../duties.ts";
import { bookOn, requireLiving } from "../guards.ts";
import { MoneyNote } from "../money/ledger.ts";
import {
  arrivesWorn,
  type Gift,
  giftsFrom,
  giftsOf,
  hasArrived,
  isCalledOff,
  isHeld,
  stackFor,
  tookAll,
} from "./gifts.ts";

export function stackAccount(item: Item.Implementation): Account {
  const account = itemAccount(item.actor?.items.get(item.id ?? ""));
  if (!account) throw new Refusal("SC.Give.gone", { item: item.displayName, name: item.actor?.name ?? "" });
  return account;
}

/** The receiver's receipt for gear, which joins `stack` or else becomes a new item. */
function acceptance(what: Omit<Delivery, "does" | "target">, stack?: Item.Implementation): Entry {
  const delivery: Delivery = { ...what, does: stack ? "raiseItem" : "createItem", target: stack?.id ?? what.id };
  return { deed: what.id, by: 0, isPending: true, note: { delivery } };
}

/** What the payer's ledger calls "bought", the payee's calls "sold". */
const COUNTERPARTS: Partial<Record<MoneyNote["kind"], MoneyNote["kind"]>> = { gave: "received", bought: "sold" };

/** The receiver's receipt for money. It raises the purse itself, so no delivery follows. */
function takings({ id, from, quantity, receipt, order }: Gift): Entry {
  const [line, giver] = [noteOf(MoneyNote, receipt), findCreature(from)];
  const other = giver ? (order ? traderOf(giver) : participantOf(giver)).name : undefined;
  return { deed: id, by: quantity, note: line && { ...line, kind: COUNTERPARTS[line.kind] ?? line.kind, other } };
}

export function accepting(gift: Gift): Duty {
  const { id, item, quantity, from, to } = gift;
  const accountFor = (receiver: Creature): Account => (item ? accountOf(receiver, "gifts") : moneyAccount(receiver));
  const isDone = (): boolean => {
    const [giver, receiver] = [findCreature(from), findCreature(to.uuid)];
    const isOffered = giver && giftsOf(giver).some((each) => each.id === id) && !isHeld(gift);
    return !receiver || !isOffered || accountFor(receiver).latest(id) !== undefined;
  };
  function draft(receiver: Creature): Entry | undefined {
    if (isDone()) return undefined;
    if (!item) return takings(gift);
    const what = {
      id,
      by: quantity,
      source: item.uuid,
      identifier: item.identifier,
      ...(arrivesWorn(gift) && { isWorn: true }),
    };
    // Another tab may have accepted it unseen, and created the item under the gift's id. That is no stack to join, or
    // the pieces would arrive twice.
    return acceptance(what, receiver.items.has(id) ? undefined : stackFor(receiver, item, quantity));
  }
  return { key: `accept ${id}`, mayDo: isOwnerOf(to.uuid), isDone, run: () => bookOn(to, accountFor, draft) };
}

/**
 * The note of the receipt that deletes an emptied stack. The stack's own receipts go with it, so this keeps what may be
 * needed later. `delivery.source` is the receiver's item, from which the gear can be copied again.
 */
const Emptied = v.object({
  /** The gifts that had been added to it. Any other that was meant for it is stranded. */
  held: v.array(v.string()),
  /** The deeds that had taken pieces from it, such as uses. */
  taken: v.optional(v.array(v.string()), []),
  delivery: v.object({ target: v.string(), source: v.string(), identifier: v.optional(v.string()) }),
});

/** Whether the last of this stack has been given, and only one gift from it is still to be finished. */
function isEmptied(item: Item.Implementation): boolean {
  const { value, counted } = stackAccount(item);
  return value === 0 && giftsFrom(item).length === 1 && counted.some(tookAll);
}

async function removeStack(giver: Creature, item: Item.Implementation, { id, to }: Gift): Promise<void> {
  const receiver = findCreature(to.uuid);
  const source = `${to.uuid}.Item.${receiver && deliveryOf(accountOf(receiver, "gifts").latest(id))?.target}`;
  const delivery: Delivery = {
    id,
    does: "removeItem",
    target: item.id ?? "",
    by: 0,
    source,
    identifier: item.identifier,
  };
  await bookOn(giver, "gifts", (_now, account) => {
    if (account.latest(`${id}_sent`) || !isEmptied(item)) return undefined;
    const stack = stackAccount(item);
    const joined = account.counted.filter((receipt) => deliveryOf(receipt)?.target === item.id).map(({ deed }) => deed);
    const held = joined.filter((deed) => stack.latest(deed) ?? stack.count.opening.count);
    const taken = [...stack.count.deeds.keys()].filter((deed) => stack.dueOf(deed) < 0);
    return { deed: `${id}_sent`, by: 0, note: { delivery, held, taken } };
  });
  await deliver(giver);
}

/**
 * Undoing a use or a rest returns the piece that it took, such as an arrow. If the rest of that stack has been given
 * away meanwhile, there is no stack to raise, so the piece comes back as a delivery. This is the entry for it in the
 * `gifts` account. Undefined if the stack was not removed that way, or if the piece is back already.
 */
export function returnOfPiece(giver: Creature, stackId: string, deed: string, id: string): Entry | undefined {
  const account = accountOf(giver, "gifts");
  const removal = account.counted
    .flatMap((receipt) => noteOf(Emptied, receipt) ?? [])
    .find(({ delivery, taken }) => delivery.target === stackId && taken.includes(deed));
  if (!removal || account.latest(id)) return undefined;
  const { source, identifier } = removal.delivery;
  const like = anyStackOf(identifier);
  return like && acceptance({ id, by: 1, source, identifier }, stackFor(giver, like, 1));
}

/**
 * A gift can be on its way into a stack just as another tab deletes that stack: Anna gives away her last rope while Ben
 * gives her one. This is the entry that delivers Ben's rope again, as a new stack.
 */
function strandedOn(actor: Creature): Entry | undefined {
  const account = accountOf(actor, "gifts");
  const emptied = account.counted.flatMap((receipt) => noteOf(Emptied, receipt) ?? []);
  for (const deed of account.count.deeds.keys()) {
    const receipt = account.latest(deed);
    const joining = deliveryOf(receipt);
    if (joining?.does !== "raiseItem" || actor.items.has(joining.target)) continue;
    const removal = emptied.find(({ delivery }) => delivery.target === joining.target);
    if (removal ? removal.held.includes(deed) : !receipt?.isPending) continue;
    return acceptance({ ...joining, source: receipt?.isPending ? joining.source : removal?.delivery.source });
  }
  return undefined;
}

export function recovering(actor: Creature): Duty {
  const { uuid } = actor;
  return {
    key: `recover ${uuid}`,
    mayDo: isOwnerOf(uuid),
    isDone: () => !findCreature(uuid) || !strandedOn(actor),
    run: () => bookOn(actor, "gifts", strandedOn),
  };
}

/** Ends a gift on the giver's side. One that has not arrived was called off, and its pieces go back. */
async function finish(giver: Creature, gift: Gift): Promise<void> {
  const { id, item, quantity, receipt } = gift;
  const source = (): Account => (item ? stackAccount(item) : moneyAccount(requireLiving(giver)));
  if (!hasArrived(gift)) {
    const line = noteOf(MoneyNote, receipt);
    const note = line && { ...line, kind: "takenBack" };
    await book(source, (account) => (account.dueOf(id) ? { deed: id, by: quantity, note } : undefined));
  }
  if (item && isEmptied(item)) return removeStack(giver, item, gift);
  // A payment stops counting if a recount finds that there was too little. The receiver has the pieces by now, so this
  // receipt must count whatever turns up later.
  await markReceipt(source(), receipt, { isPending: false, isPayment: false });
}

export const isOver = (gift: Gift): boolean => hasArrived(gift) || isCalledOff(gift);

export function finishing(giver: Creature): Duty {
  const over = (): Gift | undefined => giftsOf(giver).find(isOver);
  return {
    key: `finish gifts ${giver.uuid}`,
    mayDo: isOwnerOf(giver.uuid),
    isDone: () => !findCreature(giver.uuid) || !over(),
    async run() {
      for (let left = giftsOf(giver).length, gift = over(); gift && left--; gift = over()) await finish(giver, gift);
    },
  };
}

/**
 * Takes all of an actor's gifts as far as they can go now. It never throws: they count already, and are finished later.
 */
export async function handOver(giver: Creature): Promise<void> {
  for (const gift of giftsOf(giver).filter((each) => !isOver(each) && !isHeld(each))) {
    await seeTo(accepting(gift));
    await seeTo(delivering(gift.to.uuid));
  }
  await seeTo(finishing(giver));
}
