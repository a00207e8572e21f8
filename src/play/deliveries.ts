// A purchase or a gift counts once its receipt is on the actor. What it brings is a second write: an attribute or an item's
// number goes up, or an item is created. The receipt says what, and is pending until that is done.
import * as v from "valibot";
import { noteOf, type Account, type Receipt } from "../books/account.ts";
import { book, tickOff } from "../books/booking.ts";
import { accountOf, attributeAccount, itemAccount } from "../data/accounts.ts";
import { allCreatures, findCreature, isCreature, isOwnerOf, type Creature } from "../data/actors/lookup.ts";
import { GearData } from "../data/items/gear.ts";
import { SkillData } from "../data/items/skill.ts";
import { isItem } from "../documents/item-copies.ts";
import { AS_DELIVERY } from "../documents/lock.ts";
import { followOrigin } from "../documents/origin-gifts.ts";
import { Refusal } from "../platform/refusal.ts";
import { LIMITS } from "../rules/limits.ts";
import { seeTo, stepIn, type Duty } from "./duties.ts";
import { requireLiving } from "./guards.ts";
import { onBooking } from "./mending.ts";

const Delivery = v.object({
  /** Its deed on the number that it changes. An item that it creates gets this id. */
  id: v.string(),
  does: v.picklist(["raiseAttribute", "raiseItem", "createItem", "removeItem"]),
  /** An attribute's key, or an item's id. */
  target: v.string(),
  by: v.number(),
  /** The UUID of the item that it creates a copy of. */
  source: v.optional(v.string()),
  /** Of gear. Any stack of the same stands in for a source that has since been given on. */
  identifier: v.optional(v.string()),
});
export type Delivery = v.InferOutput<typeof Delivery>;

const Note = v.object({ delivery: Delivery });

export const deliveryOf = (receipt: Receipt | undefined): Delivery | undefined => noteOf(Note, receipt)?.delivery;

const accountsOf = (actor: Creature): Account[] => [accountOf(actor, "experience"), accountOf(actor, "gifts")];

function numberOf(actor: Creature, { does, target }: Delivery): Account | undefined {
  if (does === "raiseAttribute") return attributeAccount(actor, target);
  return does === "raiseItem" ? itemAccount(actor.items.get(target)) : undefined;
}

function raise(actor: Creature, delivery: Delivery, due: number): Promise<void> {
  function locate(): Account {
    const account = numberOf(requireLiving(actor), delivery);
    if (!account) throw new Refusal("SC.Refusal.notSaved");
    return account;
  }
  return book(locate, (account) => {
    const by = due - account.dueOf(delivery.id);
    return by ? { deed: delivery.id, by, min: LIMITS.value.min } : undefined;
  });
}

/** Gear whose effects change anything arrives unworn (A2). A skill arrives untrained, whatever its original is. */
function copyOf(original: Item.Implementation, { id, by }: Delivery): Item.CreateData {
  const data = original.pack ? game.items.fromCompendium(original) : original.toObject();
  const model: unknown = original.system;
  const gear = model instanceof GearData && { quantity: by, ...(original.effects.size && { equipped: false }) };
  const skill = model instanceof SkillData && { value: by, training: "untrained", favourite: false };
  Object.assign(data.system, { fromOrigin: false }, gear, skill);
  return { ...data, _id: id, folder: null, sort: 0 };
}

const anyStackOf = (identifier: string | undefined): Item.Implementation | undefined =>
  allCreatures()
    .flatMap(({ items }) => items.contents)
    .find((item) => item.system instanceof GearData && item.identifier === identifier);

async function remove(actor: Creature, id: string): Promise<void> {
  if (!actor.items.has(id)) return;
  await actor.deleteEmbeddedDocuments("Item", [id], { ...AS_DELIVERY });
  // An origin does not give what its owner had bought, so it may owe that now.
  await followOrigin(actor);
}

/** Resolves to whether it is done. */
async function carryOut(actor: Creature, delivery: Delivery): Promise<boolean> {
  const { does, target, by, source = "", identifier } = delivery;
  if (does === "removeItem") await remove(actor, target);
  else if (does !== "createItem") await raise(actor, delivery, by);
  else if (!actor.items.has(target)) {
    const original: unknown = (await fromUuid(source)) ?? anyStackOf(identifier);
    if (!isItem(original)) return false;
    await actor.createEmbeddedDocuments("Item", [copyOf(original, delivery)], { keepId: true, ...AS_DELIVERY });
  }
  return does !== "createItem" || actor.items.has(target);
}

/** The receipts whose delivery is still to be made. A deed that was revised since has another. */
export const pendingIn = (account: Account): Receipt[] =>
  account.counted.filter((receipt) => receipt.isPending && receipt === account.latest(receipt.deed));

/** What a tab that was behind has delivered, though its receipt came second. */
function undeserved(actor: Creature, account: Account): Delivery[] {
  const rightful = account.counted.flatMap((receipt) => deliveryOf(receipt) ?? []);
  return account.count.lost
    .flatMap((receipt) => deliveryOf(receipt) ?? [])
    .filter(({ id, target }) => !rightful.some((other) => other.id === id && other.target === target))
    .filter((delivery) =>
      delivery.does === "createItem" ? actor.items.has(delivery.target) : numberOf(actor, delivery)?.dueOf(delivery.id),
    );
}

/** An item that was removed can turn up again, if a stalled tab delivers it late. */
const leftOver = (actor: Creature, account: Account): Delivery[] =>
  account.counted
    .flatMap((receipt) => deliveryOf(receipt) ?? [])
    .filter(({ does, target }) => does === "removeItem" && actor.items.has(target));

async function deliverAll(actor: Creature, account: Account): Promise<void> {
  for (const receipt of pendingIn(account)) {
    const delivery = deliveryOf(receipt);
    if (!delivery || (await carryOut(actor, delivery))) await tickOff(account, receipt, { isPending: false });
  }
  for (const { target } of leftOver(actor, account)) await remove(actor, target);
  for (const delivery of undeserved(actor, account)) {
    await (delivery.does === "createItem" ? remove(actor, delivery.target) : raise(actor, delivery, 0));
  }
}

export function delivering(uuid: string): Duty {
  const hasWork = (actor: Creature, account: Account): boolean =>
    [pendingIn(account), leftOver(actor, account), undeserved(actor, account)].some(({ length }) => length);
  return {
    key: `deliver ${uuid}`,
    mayDo: isOwnerOf(uuid),
    isDone() {
      const actor = findCreature(uuid);
      return !actor || !accountsOf(actor).some((account) => hasWork(actor, account));
    },
    async run() {
      const actor = findCreature(uuid);
      if (actor) for (const account of accountsOf(actor)) await deliverAll(actor, account);
    },
  };
}

/** For the tab that has just booked. What is on record stands, so a failure here refuses nothing. */
export const deliver = ({ uuid }: Creature): Promise<boolean> => seeTo(delivering(uuid));

export function watchDeliveries(): void {
  function watch(actor: unknown, userId = ""): void {
    if (isCreature(actor) && !actor.pack) stepIn(delivering(actor.uuid), game.users.get(userId));
  }
  onBooking((_account, receipt, userId, keeper) => deliveryOf(receipt) && watch(keeper, userId));
  Hooks.on("updateActor", (actor, changes, _options, userId) => "items" in changes && watch(actor, userId));
  Hooks.on("createActor", (actor, _options, userId) => watch(actor, userId));
  Hooks.on("createItem", (item, _options, userId) => watch(item.actor, userId));
  for (const actor of allCreatures()) watch(actor);
}
