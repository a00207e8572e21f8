// Buying or receiving something takes two writes, and a tab can close between them. The first is a receipt on the
// actor, which makes the purchase or gift count. Its note holds a `Delivery`, which describes the second: "raise
// Strength by 1", or "create a rope". The receipt is pending until that is done, so any owner's tab can finish it.
import * as v from "valibot";
import { noteOf, type Account, type Receipt } from "../books/account.ts";
import { book, isBehind, markReceipt } from "../books/booking.ts";
import { accountOf, accountPath, attributeAccount, itemAccount, moneyAccount } from "../data/accounts.ts";
import { allCreatures, findCreature, isCreature, isOwnerOf, type Creature } from "../data/actors/lookup.ts";
import { changesWearer, GearData, stacksOf } from "../data/items/gear.ts";
import { SkillData } from "../data/items/skill.ts";
import { isItem } from "../documents/item-copies.ts";
import { AS_DELIVERY } from "../documents/lock.ts";
import { followOrigin } from "../documents/origin-items.ts";
import { valueAt } from "../platform/value-at.ts";
import { sum } from "../rules/dice.ts";
import { LIMITS } from "../rules/limits.ts";
import { seeTo, stepIn, type Duty } from "./duties.ts";
import { requireLiving } from "./guards.ts";
import { onBooking } from "./mending.ts";

const Delivery = v.object({
  /**
   * The deed under which it is booked on the attribute or item, so that it counts once however often it is carried out.
   * An item that it creates gets this as its id, for the same reason.
   */
  id: v.string(),
  does: v.picklist(["raiseAttribute", "raiseItem", "createItem", "removeItem"]),
  /** An attribute's key, or an item's id. */
  target: v.string(),
  by: v.number(),
  /** The UUID of the item that it creates a copy of. */
  source: v.optional(v.string()),
  /** Only for gear. If `source` is gone by then, any other stack with this identifier is copied. */
  identifier: v.optional(v.string()),
  /** Only for gear that goes back to whoever had worn it. */
  isWorn: v.optional(v.boolean()),
});
export type Delivery = v.InferOutput<typeof Delivery>;

/** `deliveryOf` finds nothing in a note with `isUndone: true`, so a delivery is never undone twice. */
const Note = v.object({ delivery: Delivery, isUndone: v.optional(v.literal(false)) });

export const deliveryOf = (receipt: Receipt | undefined): Delivery | undefined => noteOf(Note, receipt)?.delivery;

const deliveringAccounts = (actor: Creature): Account[] => [
  accountOf(actor, "experience"),
  accountOf(actor, "gifts"),
  moneyAccount(actor),
];

function numberOf(actor: Creature, { does, target }: Delivery): Account | undefined {
  if (does === "raiseAttribute") return attributeAccount(actor, target);
  return does === "raiseItem" ? itemAccount(actor.items.get(target)) : undefined;
}

/** Brings what this delivery has added to `due` in all. 0 takes it back. */
function raise(actor: Creature, delivery: Delivery, due: number): Promise<void> {
  const locate = (): Account | undefined => numberOf(requireLiving(actor), delivery);
  return book(locate, (account) => {
    const by = due - account.dueOf(delivery.id);
    return by ? { deed: delivery.id, by, min: LIMITS.value.min } : undefined;
  });
}

/** Gear that changes its wearer arrives unworn (A2). A skill arrives untrained, whatever its original is. */
function copyOf(original: Item.Implementation, { id, by, isWorn = false }: Delivery): Item.CreateData {
  const data = original.pack ? game.items.fromCompendium(original) : original.toObject();
  const model: unknown = original.system;
  const gear = model instanceof GearData && {
    quantity: by,
    hidden: false,
    ...(changesWearer(original) && { equipped: isWorn }),
  };
  const skill = model instanceof SkillData && { value: by, training: "untrained", favourite: false };
  Object.assign(data.system, { fromOrigin: false }, gear, skill);
  return { ...data, _id: id, folder: null, sort: 0 };
}

export const anyStackOf = (identifier = ""): Item.Implementation | undefined =>
  allCreatures().flatMap((actor) => stacksOf(actor, identifier))[0];

async function remove(actor: Creature, id: string): Promise<void> {
  if (!actor.items.has(id)) return;
  await actor.deleteEmbeddedDocuments("Item", [id], { ...AS_DELIVERY });
  // The actor's origin may bring the same item, and gave no copy while the actor had a bought one.
  await followOrigin(actor);
}

/** Resolves to whether it is done. */
async function carryOut(actor: Creature, delivery: Delivery): Promise<boolean> {
  const { does, target, by, source = "", identifier } = delivery;
  if (does === "removeItem") await remove(actor, target);
  // The item to raise has been deleted. A step of a skill is lost with it. Gear stays pending, until `strandedOn` in
  // `giving/handover.ts` gives it a new stack.
  else if (does === "raiseItem" && !actor.items.has(target)) return identifier === undefined;
  else if (does !== "createItem") await raise(actor, delivery, by);
  else if (!actor.items.has(target)) {
    const original: unknown = (await fromUuid(source)) ?? anyStackOf(identifier);
    if (!isItem(original)) return false;
    await actor.createEmbeddedDocuments("Item", [copyOf(original, delivery)], { keepId: true, ...AS_DELIVERY });
  }
  return does !== "createItem" || actor.items.has(target);
}

/** The receipts whose delivery is still to be made. Only the latest of a deed counts. */
const pendingIn = (account: Account): Receipt[] =>
  account.counted.filter(
    (receipt) => receipt.isPending && deliveryOf(receipt) && receipt === account.latest(receipt.deed),
  );

const deliveriesIn = (receipts: Receipt[]): Delivery[] => receipts.flatMap((receipt) => deliveryOf(receipt) ?? []);

/**
 * The delivery that would create this item again as it was paid for: a skill that was bought and raised twice comes
 * back at 3. Undefined if no purchase brought it, or if a refund that counts has taken it.
 */
function asBought(account: Account, target: string): Delivery | undefined {
  const made = deliveriesIn(account.counted.filter(({ isPending }) => !isPending)).filter(
    (each) => each.target === target,
  );
  const brought = made.find(({ does }) => does === "createItem");
  const isRefunded = removalsIn(account).some((each) => each.target === target);
  return brought && !isRefunded ? { ...brought, by: sum(made.map(({ by }) => by)) } : undefined;
}

/**
 * A tab that had missed an update may have delivered for a receipt that does not count, such as a second purchase with
 * the same experience. This gives the write that takes such a delivery back: remove what was created, lower what was
 * raised, or bring back what was removed. Undefined if there is nothing to take back.
 */
function undoingOf(actor: Creature, account: Account, receipt: Receipt): (() => Promise<unknown>) | undefined {
  const delivery = deliveryOf(receipt);
  const isRightful = (other: Delivery): boolean => other.id === delivery?.id && other.target === delivery.target;
  if (!delivery || deliveriesIn(account.counted).some(isRightful)) return undefined;
  const { does, id, target } = delivery;
  if (does === "createItem") return actor.items.has(target) ? () => remove(actor, target) : undefined;
  if (does !== "removeItem") return numberOf(actor, delivery)?.dueOf(id) ? () => raise(actor, delivery, 0) : undefined;
  const bought = receipt.isPending === false && asBought(account, target);
  if (!bought) return undefined;
  return async () => (await carryOut(actor, bought)) && markReceipt(account, receipt, { note: { isUndone: true } });
}

/** A tab that is behind cannot tell which receipt came second. */
const undoingsIn = (actor: Creature, account: Account): (() => Promise<unknown>)[] =>
  isBehind() ? [] : account.count.lost.flatMap((receipt) => undoingOf(actor, account, receipt) ?? []);

const removalsIn = (account: Account): Delivery[] =>
  deliveriesIn(account.counted).filter(({ does }) => does === "removeItem");

/**
 * Whether a receipt says that this item is to go. It may be on the actor all the same: the removal is still under way,
 * or a slow tab has created it again afterwards. It will be deleted, so it must not be given, sold or raised.
 */
export const isRemoved = (actor: unknown, id: string | null): boolean =>
  isCreature(actor) &&
  deliveringAccounts(actor)
    .flatMap(removalsIn)
    .some(({ target }) => target === id);

/**
 * The items that are still there though a receipt has removed them. A tab that is behind cannot tell whether a removal
 * counts.
 */
const leftOver = (actor: Creature, account: Account): Delivery[] =>
  isBehind() ? [] : removalsIn(account).filter(({ target }) => actor.items.has(target));

async function deliverAll(actor: Creature, account: Account): Promise<void> {
  for (const receipt of pendingIn(account)) {
    const delivery = deliveryOf(receipt);
    if (delivery && (await carryOut(actor, delivery))) await markReceipt(account, receipt, { isPending: false });
  }
  for (const { target } of leftOver(actor, account)) await remove(actor, target);
  for (const undo of undoingsIn(actor, account)) await undo();
}

export function delivering(uuid: string): Duty {
  const hasWork = (actor: Creature, account: Account): boolean =>
    [pendingIn(account), leftOver(actor, account), undoingsIn(actor, account)].some(({ length }) => length);
  return {
    key: `deliver ${uuid}`,
    mayDo: isOwnerOf(uuid),
    isDone() {
      const actor = findCreature(uuid);
      return !actor || !deliveringAccounts(actor).some((account) => hasWork(actor, account));
    },
    async run() {
      const actor = findCreature(uuid);
      if (actor) for (const account of deliveringAccounts(actor)) await deliverAll(actor, account);
    },
  };
}

/** For the tab that has just booked. It never throws: the purchase or gift already counts, and is finished later. */
export const deliver = ({ uuid }: Creature): Promise<boolean> => seeTo(delivering(uuid));

export function watchDeliveries(): void {
  function watch(actor: unknown, userId = ""): void {
    if (isCreature(actor) && !actor.pack) stepIn(delivering(actor.uuid), userId);
  }
  onBooking((_account, receipt, userId, keeper) => deliveryOf(receipt) && watch(keeper, userId));
  Hooks.on("updateActor", (actor, changes, _options, userId) => {
    // A refund that lost is undone once it is marked as delivered, and that mark is no new receipt.
    if ("items" in changes || valueAt(changes, accountPath(actor, "experience"))) watch(actor, userId);
  });
  Hooks.on("createActor", (actor, _options, userId) => watch(actor, userId));
  Hooks.on("createItem", (item, _options, userId) => watch(item.actor, userId));
  for (const actor of allCreatures()) watch(actor);
}
