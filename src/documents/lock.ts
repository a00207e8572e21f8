// What the players of a locked character may not write (A6). Each function is false for such a write, and says why.
import { isLocked } from "../data/actors/lock.ts";
import { isCreature } from "../data/actors/lookup.ts";
import { givenTermsOf } from "../data/items/given-effects.ts";
import { originOf } from "../data/items/origin.ts";
import { isItemType, type ItemType } from "../data/items/types.ts";
import { isUsable, useOf } from "../data/items/use.ts";
import { veto } from "../data/limits.ts";
import { valueAt } from "../platform/value-at.ts";
import { isSameJson } from "../text/same-json.ts";

type User = User.Implementation;
type Reason = "purchase" | "experience" | "origin" | "effects" | "uses" | "gear" | "whole";

/** `isTheirs`: its owner removes it freely, and adds one that does nothing. `isOpen`: whether this field of `system` stays theirs. */
interface ItemLock {
  reason: Reason;
  isTheirs: boolean;
  isOpen(field: string): boolean;
}

const isForDisplay = (field: string): boolean => field === "description" || field === "favourite";

const ITEM_LOCKS: Record<ItemType, ItemLock> = {
  skill: { reason: "purchase", isTheirs: false, isOpen: isForDisplay },
  advantage: { reason: "purchase", isTheirs: false, isOpen: isForDisplay },
  origin: { reason: "origin", isTheirs: false, isOpen: isForDisplay },
  power: { reason: "uses", isTheirs: false, isOpen: isForDisplay },
  gear: { reason: "uses", isTheirs: true, isOpen: (field) => field !== "use" },
};

const ACTOR_LOCKS: Record<string, Reason> = {
  attributes: "purchase",
  experience: "experience",
  approved: "whole",
};

const lockOn = (type: string): ItemLock | undefined => (isItemType(type) ? ITEM_LOCKS[type] : undefined);

/** Whether this user may not add, remove or rework the actor's items of this type. */
export const isTypeLocked = (actor: unknown, type: string): boolean =>
  isLocked(actor) && lockOn(type)?.isTheirs === false;

const refuse = (reason: Reason, actor: Actor.Implementation | null): false => veto(`SC.Lock.${reason}`, actor?.name);

/** On v13, a key that is replaced or deleted has a prefix. */
const bare = (key: string): string => key.replace(/^[=-]=/, "");

/** Not a list, and not one of v14's operators, which replace or delete. */
const isPlainObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Reflect.getPrototypeOf(Reflect.getPrototypeOf(value) ?? value);

/** A form or a macro may send values along that it leaves as they are. A replacement or deletion always differs. */
function differs(document: Actor.Implementation | Item.Implementation, path: string, given: unknown): boolean {
  if (/[=-]=/.test(path)) return true;
  if (!isPlainObject(given)) return !isSameJson(given, valueAt(document._source, path));
  return Object.entries(given).some(([key, value]) => differs(document, `${path}.${key}`, value));
}

/** The fields of `system` that an update alters. Undefined if it replaces all of it, as an import does. */
function alteredFields(
  document: Actor.Implementation | Item.Implementation,
  changes: object,
  options: object,
): string[] | undefined {
  const system = valueAt(changes, "system") ?? {};
  const replaces = valueAt(options, "recursive") === false || !isPlainObject(system);
  if (replaces || Object.keys(changes).some((key) => /^(==system|(==)?(items|effects))$/.test(key))) return undefined;
  const altered = Object.entries(system).filter(([key, value]) => differs(document, `system.${key}`, value));
  return altered.map(([key]) => bare(key));
}

export function mayUpdateActor(actor: Actor.Implementation, changes: object, options: object, user: User): boolean {
  if (!isLocked(actor, user)) return true;
  const altered = alteredFields(actor, changes, options);
  const reason = altered ? altered.map((field) => ACTOR_LOCKS[field]).find(Boolean) : "whole";
  return !reason || refuse(reason, actor);
}

export function mayUpdateItem(item: Item.Implementation, changes: object, options: object, user: User): boolean {
  const lock = lockOn(item.type);
  if (!lock || !isLocked(item.actor, user)) return true;
  const altered = alteredFields(item, changes, options);
  if (!altered) return refuse("whole", item.actor);
  return altered.every((field) => lock.isOpen(field)) || refuse(lock.reason, item.actor);
}

/** The option with which an item that was bought, given or refunded is created or deleted. */
export const AS_DELIVERY: object = { isDelivery: true };

function doesSomething(item: Item.Implementation): boolean {
  const use = useOf(item);
  return item.effects.size > 0 || (use !== null && isUsable(use));
}

/** What was bought or given, and what the origin brings, comes all the same. */
export function mayCreateItem(item: Item.Implementation, options: object, user: User): boolean {
  const { type, actor, identifier, model } = item;
  const lock = lockOn(type);
  if (!lock || !actor || !isLocked(actor, user) || valueAt(options, "isDelivery")) return true;
  if (lock.isTheirs) return !doesSomething(item) || refuse("gear", actor);
  const isGift = originOf(actor)?.system.gifts.some((gift) => gift.type === type && gift.identifier === identifier);
  return (model?.fromOrigin && isGift) || refuse(lock.reason, actor);
}

export function mayDeleteItem({ type, actor }: Item.Implementation, options: object, user: User): boolean {
  const lock = lockOn(type);
  if (!lock || lock.isTheirs || !isCreature(actor) || !isLocked(actor, user)) return true;
  return valueAt(options, "isDelivery") === true || refuse(lock.reason, actor);
}

/** A condition, or an effect that a use gave, stays the player's as long as they do not change what it does. */
export function mayWriteEffect(effect: ActiveEffect.Implementation, user: User, changes: object = {}): boolean {
  const { parent } = effect;
  const actor = parent instanceof Item.implementation ? parent.actor : parent;
  if (!isCreature(actor) || !isLocked(actor, user)) return true;
  const isReworked = ["changes", "system.changes", "statuses"].some((path) => valueAt(changes, path) !== undefined);
  const isPassing = effect.statuses.size > 0 || givenTermsOf(effect) !== undefined;
  return (parent === actor && isPassing && !isReworked) || refuse("effects", actor);
}
