// The accounts that actors and items keep, and where they are stored.
import { Account, readReceipts, type Receipt } from "../books/account.ts";
import { valueAt } from "../platform/value-at.ts";
import { isCreature, type Creature } from "./actors/lookup.ts";
import { ownResource, resourcePath } from "./actors/resources.ts";
import { HEALTH, MONEY } from "./house-rules.ts";
import { GearData } from "./items/gear.ts";
import { SkillData } from "./items/skill.ts";

/** The holder of an actor in the sidebar. */
export const WORLD_ACTOR = "actor";

/**
 * An unlinked token inherits its base actor's data, receipts included. So each files its own under its id, and reads no
 * others.
 */
export const holderOf = (actor: Actor.Implementation): string => actor.token?.id ?? WORLD_ACTOR;

export const accountPath = (actor: Actor.Implementation, name: string): string =>
  `system.receipts.${holderOf(actor)}.${name}`;

/** The accounts that have no number, and only record deeds. */
type Register = "closings" | "conditions" | "gifts" | "orders" | "rests";

const RESOURCE = "resource_";
const ATTRIBUTE = "attribute_";

function numberOf(actor: Creature, name: string): { path: string; stored: number } | undefined {
  const at = (path: string) => ({ path, stored: Number(valueAt(actor._source, path) ?? 0) });
  if (name === "chance") return at("system.chance.value");
  if (name === "experience") return at("system.experience");
  if (name.startsWith(ATTRIBUTE)) return at(`system.attributes.${name.slice(ATTRIBUTE.length)}.value`);
  if (!name.startsWith(RESOURCE)) return undefined;
  const key = name.slice(RESOURCE.length);
  const stored = ownResource(actor.system, key, actor.system.worked.resources[key]?.max ?? null);
  return { path: `${resourcePath(key)}.value`, stored };
}

/** Cards made up to this time are never booked on the actor again, because its data has been replaced since. */
export function closedUntil(actor: Creature): number {
  const { count, receipts } = accountOf(actor, "closings");
  return Math.max(count.opening.card, ...receipts.map(({ card = 0 }) => card));
}

function accountNamed(actor: Creature, name: string): Account {
  const { accounts } = actor.system;
  const account =
    accounts.get(name) ??
    new Account({
      keeper: actor,
      path: accountPath(actor, name),
      number: numberOf(actor, name),
      // Money does not replay: an earlier purchase, counted again, could meet an empty purse and be cut short.
      replays: name.startsWith(RESOURCE) && name !== RESOURCE + MONEY,
      closedUntil: name === "closings" ? 0 : closedUntil(actor),
    });
  accounts.set(name, account);
  return account;
}

export const accountOf = (actor: Creature, name: "chance" | "experience" | Register): Account =>
  accountNamed(actor, name);

export const resourceAccount = (actor: Creature, key: string): Account => accountNamed(actor, RESOURCE + key);
export const moneyAccount = (actor: Creature): Account => resourceAccount(actor, MONEY);
export const attributeAccount = (actor: Creature, key: string): Account => accountNamed(actor, ATTRIBUTE + key);

/** The name of the one account of a skill or of gear. */
const ITEM_ACCOUNT = "number";

/** A skill's value or gear's quantity. Undefined for any other item, and for one that no actor in the world has. */
export function itemAccount(item: Item.Implementation | undefined): Account | undefined {
  const system: unknown = item?.system;
  if (!item || !isCreature(item.actor) || item.pack) return undefined;
  const number =
    system instanceof GearData
      ? { path: "system.quantity", stored: system._source.quantity }
      : system instanceof SkillData && { path: "system.value", stored: system._source.value };
  if (!number) return undefined;
  const path = accountPath(item.actor, ITEM_ACCOUNT);
  return new Account({ keeper: item, path, number, closedUntil: closedUntil(item.actor) });
}

/** The actor's own accounts that have receipts in this data, which may be an update. */
export function accountsOf(actor: Creature, data: object = actor._source): Account[] {
  const names = Object.keys(valueAt(data, `system.receipts.${holderOf(actor)}`) ?? {});
  return names.map((name) => accountNamed(actor, name));
}

/** Every number of an actor that has an account, with its maximum. */
export function numbersOf(actor: Creature, attributes: string[]): { account: Account; max: number | null }[] {
  const { resources, worked, health } = actor.system;
  const maxOf = (key: string) => (key === HEALTH ? health.max : (worked.resources[key]?.max ?? null));
  const unbounded = [
    accountOf(actor, "chance"),
    accountOf(actor, "experience"),
    ...attributes.map((key) => attributeAccount(actor, key)),
  ];
  return [
    ...[HEALTH, ...Object.keys(resources)].map((key) => ({ account: resourceAccount(actor, key), max: maxOf(key) })),
    ...unbounded.map((account) => ({ account, max: null })),
  ];
}

/** The receipts that an update has added to this account. */
export const receiptsIn = (changes: object, { terms }: Account): Receipt[] =>
  readReceipts(valueAt(changes, terms.path));
