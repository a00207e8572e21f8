// What follows from a gift: an owner of the receiver accepts it, it is delivered, and an owner of the giver closes it.
// So an item is created first and removed afterwards.
import * as v from "valibot";
import { noteOf, type Account } from "../../books/account.ts";
import { book, markReceipt, type Entry } from "../../books/booking.ts";
import { accountOf, itemAccount, moneyAccount } from "../../data/accounts.ts";
import { type Creature, findCreature, isOwnerOf } from "../../data/actors/lookup.ts";
import { participantOf } from "../../data/messages/participant.ts";
import { Refusal } from "../../platform/refusal.ts";
import { anyStackOf, deliver, delivering, deliveryOf, type Delivery } from "../deliveries.ts";
import { type Duty, seeTo } from "../duties.ts";
import { bookOn, requireLiving } from "../guards.ts";
import { MoneyNote } from "../money/ledger.ts";
import { type Gift, giftsFrom, giftsOf, hasArrived, isCalledOff, isHeld, stackFor, tookAll } from "./gifts.ts";

export function stackAccount(item: Item.Implementation): Account {
  const account = itemAccount(item.actor?.items.get(item.id ?? ""));
  if (!account) throw new Refusal("SC.Give.gone", { item: item.displayName, name: item.actor?.name ?? "" });
  return account;
}

function acceptance(what: Omit<Delivery, "does" | "target">, stack?: Item.Implementation): Entry {
  const delivery: Delivery = { ...what, does: stack ? "raiseItem" : "createItem", target: stack?.id ?? what.id };
  return { deed: what.id, by: 0, isPending: true, note: { delivery } };
}

/** The line of the other side's ledger. */
const COUNTERPARTS: Partial<Record<MoneyNote["kind"], MoneyNote["kind"]>> = { gave: "received", bought: "sold" };

/** Money needs no delivery: it is there with its receipt. */
function takings({ id, from, quantity, receipt }: Gift): Entry {
  const [line, giver] = [noteOf(MoneyNote, receipt), findCreature(from)];
  const other = giver ? participantOf(giver).name : undefined;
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
    const what = { id, by: quantity, source: item.uuid, identifier: item.identifier };
    // A tab that has missed its acceptance may find the gift itself, and must not add it to that.
    return acceptance(what, receiver.items.has(id) ? undefined : stackFor(receiver, item, quantity));
  }
  return { key: `accept ${id}`, mayDo: isOwnerOf(to.uuid), isDone, run: () => bookOn(to, accountFor, draft) };
}

/**
 * The note of the receipt that removes an empty stack. `held` has the gifts known to have joined it, and
 * `delivery.source` the item that its last pieces became.
 */
const Emptied = v.object({
  held: v.array(v.string()),
  /** The deeds that had taken pieces from it, such as uses. */
  taken: v.optional(v.array(v.string()), []),
  delivery: v.object({ target: v.string(), source: v.string(), identifier: v.optional(v.string()) }),
});

/** Whether the last of this stack has been given, and only one gift from it is still to be closed. */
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
 * A use or rest that is undone returns its piece, even if the stack has since been given away and removed. This is the entry for the
 * giver's `gifts` account that delivers the piece anew, once for each `id`.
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
 * A gift can join a stack just as another tab removes that stack. This entry delivers such pieces again, as a new
 * stack.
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

/** A gift that was called off goes back. */
async function close(giver: Creature, gift: Gift): Promise<void> {
  const { id, item, quantity, receipt } = gift;
  const source = (): Account => (item ? stackAccount(item) : moneyAccount(requireLiving(giver)));
  if (!hasArrived(gift)) {
    const line = noteOf(MoneyNote, receipt);
    const note = line && { ...line, kind: "takenBack" };
    await book(source, (account) => (account.dueOf(id) ? { deed: id, by: quantity, note } : undefined));
  }
  if (item && isEmptied(item)) return removeStack(giver, item, gift);
  // What has arrived stays given, even if a tab that was behind gave more than there was.
  await markReceipt(source(), receipt, { isPending: false, isPayment: false });
}

export const isOver = (gift: Gift): boolean => hasArrived(gift) || isCalledOff(gift);

export function closing(giver: Creature): Duty {
  const over = (): Gift | undefined => giftsOf(giver).find(isOver);
  return {
    key: `close gifts ${giver.uuid}`,
    mayDo: isOwnerOf(giver.uuid),
    isDone: () => !findCreature(giver.uuid) || !over(),
    async run() {
      for (let left = giftsOf(giver).length, gift = over(); gift && left--; gift = over()) await close(giver, gift);
    },
  };
}

/** For the tab that has just given. What is on record stands, so a failure here refuses nothing. */
export async function handOver(giver: Creature): Promise<void> {
  for (const gift of giftsOf(giver).filter((each) => !isOver(each) && !isHeld(each))) {
    await seeTo(accepting(gift));
    await seeTo(delivering(gift.to.uuid));
  }
  await seeTo(closing(giver));
}
