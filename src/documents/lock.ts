// The lock (A6): the players of an approved character write nothing that could make it stronger. So all is refused but
// what is known to be harmless, and a new field is locked until it is named here. What is bought or given arrives as a
// booking or a delivery, and never comes this way. Each `may…` is false for a refused write, and says why.
import { isCreature, isLocked } from "../data/actors/lookup.ts";
import { houseRules, MONEY } from "../data/house-rules.ts";
import { bearerOf, isPassing } from "../data/items/given-effects.ts";
import { originOf } from "../data/items/origin.ts";
import { isItemType, type ItemType } from "../data/items/types.ts";
import { isUsable, useOf } from "../data/items/use.ts";
import { veto } from "../data/limits.ts";
import { usesMoney } from "../data/money.ts";
import { valueAt } from "../platform/value-at.ts";
import { isSameJson } from "../text/same-json.ts";

type User = User.Implementation;
type Reason = "purchase" | "experience" | "origin" | "effects" | "uses" | "gear" | "money" | "whole";

/** Whether the player may write this value at this path below `system`. */
type Harmless<Document> = (path: string, given: unknown, document: Document) => boolean;

/** `isTheirs`: its owner removes it freely, and adds one that does nothing and has no price. */
interface ItemLock {
  reason: Reason;
  isTheirs: boolean;
  isHarmless: Harmless<Item.Implementation>;
}

/** Whether a rest uses it up, or one of the actor's uses does, as a bow does arrows. */
const isSupply = ({ identifier }: Item.Implementation, actor: unknown): boolean =>
  houseRules().rests.some(({ gear }) => gear === identifier) ||
  (isCreature(actor) && actor.items.some((item) => useOf(item)?.cost.item === identifier));

/** Gear that does something for this actor, or that could be sold. */
function isWorthHaving(item: Item.Implementation, actor: unknown = item.actor): boolean {
  const use = useOf(item);
  const hasPrice = usesMoney() && Number(valueAt(item._source, "system.price")) > 0;
  return hasPrice || item.effects.size > 0 || (use !== null && isUsable(use)) || isSupply(item, actor);
}

/** Receipts, attempts and chance points pass here because `_preUpdate` guards them itself. */
const isPlayOrStory = (path: string): boolean =>
  /^(concept|notes|ready|handBackReason|receipts|attempts|chance\.value|(health|resources\.[^.]+)\.value)(\.|$)/.test(
    path,
  );

const PURSE = `resources.${MONEY}.value`;

/** A player may lower their own money, but not raise it. */
const isPlaying: Harmless<Actor.Implementation> = (path, given, { _source }) =>
  path === PURSE ? Number(given) <= Number(valueAt(_source, `system.${PURSE}`) ?? 0) : isPlayOrStory(path);

const isForDisplay = (path: string): boolean => /^(description|favourite|receipts)(\.|$)/.test(path);

const isPacking: Harmless<Item.Implementation> = (path, given, item) =>
  path === "quantity"
    ? !isWorthHaving(item) || Number(given) < Number(valueAt(item._source, "system.quantity"))
    : path === "equipped" || isForDisplay(path);

const ITEM_LOCKS: Record<ItemType, ItemLock> = {
  skill: { reason: "purchase", isTheirs: false, isHarmless: isForDisplay },
  advantage: { reason: "purchase", isTheirs: false, isHarmless: isForDisplay },
  origin: { reason: "origin", isTheirs: false, isHarmless: isForDisplay },
  power: { reason: "uses", isTheirs: false, isHarmless: isForDisplay },
  gear: { reason: "uses", isTheirs: true, isHarmless: isPacking },
};

/** Fields whose refusal can say what to do instead. */
const REASONS: Record<string, Reason> = {
  attributes: "purchase",
  experience: "experience",
  quantity: "gear",
  price: "whole",
  [PURSE]: "money",
};

const lockOn = (type: string): ItemLock | undefined => (isItemType(type) ? ITEM_LOCKS[type] : undefined);

/** Whether this user may not add, remove or rework the actor's items of this type. */
export const isTypeLocked = (actor: unknown, type: string): boolean =>
  isLocked(actor) && lockOn(type)?.isTheirs === false;

const refuse = (reason: Reason, actor: Actor.Implementation | null): false => veto(`SC.Lock.${reason}`, actor?.name);

/** Not a list, and not one of v14's operators, which replace or delete. */
const isPlainObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Reflect.getPrototypeOf(Reflect.getPrototypeOf(value) ?? value);

type Written = Actor.Implementation | Item.Implementation;

/**
 * Each value that an update alters, by its path.
 * A form or a macro may send along others that it leaves as they are.
 */
function alterations(document: Written, path: string, given: unknown): [string, unknown][] {
  // On v13, a key that is replaced or deleted has a prefix.
  if (/[=-]=/.test(path)) return [[path.replace(/[=-]=/g, ""), given]];
  if (!isPlainObject(given)) return isSameJson(given, valueAt(document._source, path)) ? [] : [[path, given]];
  return Object.entries(given).flatMap(([key, value]) => alterations(document, `${path}.${key}`, value));
}

/** Why an update is refused, if it is. `reason` is for a field that has none of its own. */
function objectionTo<Document extends Written>(
  document: Document,
  { changes, options }: { changes: object; options: object },
  isHarmless: Harmless<Document>,
  reason: Reason,
): Reason | undefined {
  const system = valueAt(changes, "system") ?? {};
  const replaces = valueAt(options, "recursive") === false || !isPlainObject(system);
  if (replaces || Object.keys(changes).some((key) => /^(==system|(==)?(items|effects))$/.test(key))) return "whole";
  const [path] =
    alterations(document, "system", system)
      .map(([full, given]) => [full.slice("system.".length), given] as const)
      .find(([each, given]) => !isHarmless(each, given, document)) ?? [];
  return path === undefined ? undefined : (REASONS[path] ?? REASONS[path.split(".")[0] ?? ""] ?? reason);
}

export function mayUpdateActor(actor: Actor.Implementation, changes: object, options: object, user: User): boolean {
  const reason = isLocked(actor, user) && objectionTo(actor, { changes, options }, isPlaying, "whole");
  return !reason || refuse(reason, actor);
}

export function mayUpdateItem(item: Item.Implementation, changes: object, options: object, user: User): boolean {
  const lock = lockOn(item.type);
  if (!lock || !isLocked(item.actor, user) || valueAt(options, "isDelivery")) return true;
  const reason = objectionTo(item, { changes, options }, lock.isHarmless, lock.reason);
  return !reason || refuse(reason, item.actor);
}

/** The option with which an item that was bought, given or refunded is written. */
export const AS_DELIVERY: object = { isDelivery: true };

/** Whether this user may add such an item to the actor by hand. */
export const mayTake = (actor: unknown, item: Item.Implementation): boolean =>
  !isLocked(actor) || (!isTypeLocked(actor, item.type) && !isWorthHaving(item, actor));

/** What was bought or given, and what the origin brings, comes all the same. */
export function mayCreateItem(item: Item.Implementation, options: object, user: User): boolean {
  const { type, actor, identifier, model } = item;
  const lock = lockOn(type);
  if (!lock || !actor || !isLocked(actor, user) || valueAt(options, "isDelivery")) return true;
  if (lock.isTheirs) return !isWorthHaving(item) || refuse("gear", actor);
  const isBrought = originOf(actor)?.system.brings.some((each) => each.type === type && each.identifier === identifier);
  return (model?.fromOrigin && isBrought) || refuse(lock.reason, actor);
}

export function mayDeleteItem({ type, actor }: Item.Implementation, options: object, user: User): boolean {
  const lock = lockOn(type);
  if (!lock || lock.isTheirs || !isCreature(actor) || !isLocked(actor, user)) return true;
  return valueAt(options, "isDelivery") === true || refuse(lock.reason, actor);
}

/** A condition, or an effect that a use gave, stays the player's as long as they do not change what it does. */
export function mayWriteEffect(effect: ActiveEffect.Implementation, user: User, changes: object = {}): boolean {
  const actor = bearerOf(effect);
  if (!isCreature(actor) || !isLocked(actor, user)) return true;
  const isReworked = ["changes", "system.changes", "statuses"].some((path) => valueAt(changes, path) !== undefined);
  return (isPassing(effect) && !isReworked) || refuse("effects", actor);
}
