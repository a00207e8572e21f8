// Converts an actor with its items, or a token's `delta`. Format 2 stored a number as it was last typed, and its books
// said how far play had moved it since.
import * as v from "valibot";
import { valueAt } from "../../../platform/value-at.ts";
import { toIdentifier } from "../../../text/identifier.ts";
import {
  attemptsFrom,
  chanceAccount,
  closingsAccount,
  conditionsAccount,
  experienceAccount,
  madeAt,
} from "./ledgers.ts";
import { balanceOf, readOldBooks, type Pages } from "./old-books.ts";
import { oldWorld } from "./old-world.ts";
import { accountEndingAt, accountFrom, type Draft } from "./receipts.ts";

const OldItem = v.looseObject({ _id: v.nullish(v.string(), ""), system: v.nullish(v.looseObject({}), () => ({})) });
const OldActor = v.looseObject({
  system: v.nullish(v.looseObject({}), () => ({})),
  items: v.nullish(v.array(OldItem), () => []),
});
type OldItem = v.InferOutput<typeof OldItem>;
type OldActor = v.InferOutput<typeof OldActor>;

const { deepClone, mergeObject, setProperty } = foundry.utils;

const OLD_FIELDS = ["books", "absorbed", "attempts", "chance.ledger"];

/** A giver closes a gift by the receiver's receipt, so those of the latest arrivals are kept. */
const KEPT_ARRIVALS = 50;

const numberAt = (data: unknown, path: string): number => Number(valueAt(data, path) ?? 0);

function withoutOldFields(system: object): Record<string, unknown> {
  const { books: _books, absorbed: _absorbed, attempts: _attempts, booked: _booked, ...rest } = { ...Object(system) };
  if (rest.chance) rest.chance = { ...rest.chance };
  delete rest.chance?.ledger;
  return rest;
}

/** Whose data it is. */
interface Owner {
  uuid: string;
  /** The id of an unlinked token, or blank. */
  token: string;
}

type Deed = Draft & { applied: number };

/** What uses have taken from or given to the actor, oldest first, by the resource's key or the gear's id. */
function deedsIn({ dealt }: Pages): Map<string, Deed[]> {
  const deeds = new Map<string, Deed[]>();
  for (const [entry, { due, applied, setByGm }] of Object.entries(dealt).sort(([, a], [, b]) => a.place - b.place)) {
    const [id = "", part = ""] = entry.split(":");
    const card = oldWorld().cards.get(id);
    const { kind, key } = { ...card?.system.consequences[Number(part)] };
    const paidWith = { cost: card?.system.cost?.resource, piece: card?.system.usesUp }[part];
    const [on, sign] = [paidWith ?? (kind === "condition" ? "" : key), kind === "restore" ? 1 : -1];
    const terms = { card: madeAt(card), applied: sign * applied, note: setByGm ? { setByGm } : undefined };
    const deed = paidWith ? { deed: `${id}_paid`, by: -applied } : { deed: `${id}_${part}`, by: sign * due };
    if (on) deeds.set(on, [...(deeds.get(on) ?? []), { ...terms, ...deed }]);
  }
  return deeds;
}

function convertItem(item: OldItem, { moves }: Pages, deeds: Map<string, Deed[]>, holder: string): OldItem {
  const system = withoutOldFields(item.system);
  const movedBy = (path: string, absorbed: string): number =>
    (moves[path] ?? numberAt(item.system, absorbed)) - numberAt(item.system, absorbed);
  if (item.type === "skill") {
    const identifier =
      valueAt(item.system, "booked.identifier") || system.identifier || toIdentifier(String(item.name));
    system.value = numberAt(system, "value") + movedBy(`skills.${identifier}`, "booked.absorbed");
  }
  if (item.type !== "gear") return { ...item, system };
  const quantity = Math.max(0, Number(system.quantity ?? 1) + movedBy(`gear.${item._id}`, "absorbed"));
  const used = deeds.get(item._id);
  const receipts = used && { receipts: { [holder]: { number: accountEndingAt(quantity, null, used) } } };
  return { ...item, system: { ...system, quantity, ...receipts } };
}

/** What was bought and had yet to appear, and what was given and had yet to arrive. The latter is an empty stack now. */
function itemsOnTheirWay(actor: OldActor, { parcels, receipts, departures }: Pages, { uuid, token }: Owner): OldItem[] {
  return Object.entries(parcels).flatMap(([_id, { to, json, absorbed }]) => {
    const item = { ...v.parse(OldItem, JSON.parse(json)), _id };
    if (!to) {
      const hasCome = _id in receipts || _id in departures || actor.items.some((each) => each._id === _id);
      return hasCome ? [] : { ...item, system: { ...item.system, booked: { absorbed } } };
    }
    const quantity = numberAt(item, "system.quantity");
    const gift = { deed: _id, by: -quantity, isPending: true, note: { from: uuid, to, empties: true } };
    const account = { [token || "actor"]: { number: accountFrom([gift], quantity, 0) } };
    return { ...item, system: { ...item.system, quantity: 0, receipts: account } };
  });
}

/** A maximum comes from formulas, origin and effects, so it takes a prepared actor. That one is thrown away. */
function maximaOf(data: OldActor): (key: string) => number | null {
  const timeless = JSON.stringify({ ...data, _id: null }, (name, value: unknown) =>
    name === "duration" ? undefined : value,
  );
  const actor = new Actor.implementation(JSON.parse(timeless));
  // While the world loads, Foundry prepares nothing by itself.
  if (!valueAt(actor, "system.worked")) actor.prepareData();
  return (key) =>
    v.parse(v.fallback(v.nullable(v.number()), null), valueAt(actor, `system.worked.resources.${key}.max`));
}

const pathOf = (key: string): string => (key === "health" ? "health.value" : `resources.${key}.value`);

/** `moved` has the paths of the numbers that play had changed. */
function convert(old: OldActor, owner: Owner): { actor: OldActor; moved: Record<string, number> } {
  const pages = readOldBooks(old.system, owner.token);
  const holder = owner.token || "actor";
  const deeds = deedsIn(pages);
  const kept = old.items.filter(({ _id }) => !(_id in pages.departures));
  const items = [...kept, ...itemsOnTheirWay(old, pages, owner)].map((item) => convertItem(item, pages, deeds, holder));
  const system = { ...deepClone(withoutOldFields(old.system)), format: 3 };
  const actor = { ...old, system, items };

  const moved = Object.fromEntries(Object.entries(pages.moves).filter(([path]) => !/^(skills|gear)\./.test(path)));
  const unabsorbed = (path: string): number =>
    (moved[path] ?? 0) - numberAt(old.system, `absorbed.${path.replaceAll(".", "/")}`);
  const isResource = (path: string): boolean => path.startsWith("resources.");
  for (const path of Object.keys(moved).filter((each) => !isResource(each))) {
    setProperty(system, path, Number(valueAt(system, path) ?? (path === "health.value" ? 10 : 0)) + unabsorbed(path));
  }
  setProperty(system, "chance.value", Math.max(0, balanceOf(pages)));

  const dealtOn = [...deeds.keys()].filter((key) => !items.some(({ _id }) => _id === key));
  const resources = Object.keys(moved).filter(isResource);
  const maxOf = dealtOn.length || resources.length ? maximaOf(actor) : () => null;
  for (const path of resources) {
    // One that was never typed counted down from its maximum.
    const [stored, max] = [valueAt(system, path), maxOf(path.split(".")[1] ?? "")];
    const value = Number(stored ?? Math.max(0, max ?? 0)) + unabsorbed(path);
    setProperty(system, path, typeof stored === "number" ? value : Math.max(0, value));
  }

  const cards = oldWorld().cardsOf.get(owner.uuid) ?? [];
  const arrivals = Object.keys({ ...pages.departures, ...pages.receipts }).slice(-KEPT_ARRIVALS);
  const accounts: Record<string, object> = {
    closings: closingsAccount(pages, cards, owner.uuid),
    chance: chanceAccount(pages, cards),
    experience: experienceAccount(pages, numberAt(system, "experience")),
    conditions: conditionsAccount(pages),
    gifts: accountFrom(arrivals.map((deed) => ({ deed, by: 0 }))),
  };
  for (const key of dealtOn) {
    const value = Number(valueAt(system, pathOf(key)) ?? maxOf(key) ?? 0);
    accounts[`resource_${key}`] = accountEndingAt(value, maxOf(key), deeds.get(key) ?? []);
  }
  const filed = (records: object): object => (Object.keys(records).length ? { [holder]: records } : {});
  const used = Object.entries(accounts).filter(([, receipts]) => Object.keys(receipts).length);
  Object.assign(system, { receipts: filed(Object.fromEntries(used)), attempts: filed(attemptsFrom(pages)) });
  return { actor, moved };
}

/** An export of a token's actor has the books of its base actor and then its own. */
function tokenIn(system: object): string {
  const last = Object.keys(valueAt(system, "books") ?? {}).at(-1) ?? valueAt(system, "chance.ledger.book");
  return typeof last === "string" && last !== "actor" ? last : "";
}

export function convertActor(source: object): { system: object; items: object[] } {
  const old = v.parse(OldActor, source);
  const isOfWorld = oldWorld().actors.has(String(old._id)) && valueAt(old.system, "books.actor") !== undefined;
  const token = isOfWorld ? "" : tokenIn(old.system);
  const { system, items } = convert(old, { uuid: `Actor.${old._id}`, token }).actor;
  if (token)
    for (const field of ["receipts", "attempts"]) system[field] = { actor: valueAt(system[field], token) ?? {} };
  return { system, items };
}

export const hasOldDelta = (delta: unknown): boolean =>
  OLD_FIELDS.some((path) => path !== "attempts" && valueAt(delta, `system.${path}`)) ||
  Object.values(valueAt(delta, "system.attempts") ?? {}).some((attempt) => valueAt(attempt, "book") !== undefined);

/** The token keeps what it had changed and gains what play had changed. All else it goes on inheriting. */
export function convertDelta(source: object, scene: string): { system: object; items: object[] } {
  const [token, actorId] = [String(valueAt(source, "_id")), String(valueAt(source, "actorId"))];
  const delta = v.parse(OldActor, valueAt(source, "delta"));
  const base = v.parse(
    OldActor,
    oldWorld().actors.get(actorId) ?? game.actors?.get(actorId)?.toObject() ?? { name: "?", type: "npc" },
  );
  const own = new Map(delta.items.map((item) => [item._id, item]));
  const inherited = base.items.filter(({ _id }) => !own.has(_id));
  const whole = {
    ...base,
    system: mergeObject(deepClone(base.system), delta.system),
    items: [...inherited, ...delta.items.filter((item) => !item._tombstone)],
    effects: [base.effects ?? [], delta.effects ?? []].flat().filter((effect) => !valueAt(effect, "_tombstone")),
  };
  const { actor, moved } = convert(whole, { uuid: `Scene.${scene}.Token.${token}.Actor.${actorId}`, token });
  const original = convert(base, { uuid: "", token: "" });

  const system = withoutOldFields(delta.system);
  const isOwn = (path: string): boolean =>
    valueAt(delta.system, path) !== undefined ||
    moved[path] !== original.moved[path] ||
    valueAt(actor.system, path) !== valueAt(original.actor.system, path);
  for (const path of [...Object.keys(moved), "chance.value"].filter(isOwn))
    setProperty(system, path, valueAt(actor.system, path));
  if (system.format) system.format = 3;

  const asInherited = new Set(original.actor.items.map((item) => JSON.stringify(item)));
  const changed = actor.items.filter((item) => own.has(item._id) || !asInherited.has(JSON.stringify(item)));
  const gone = base.items.filter(({ _id }) => !actor.items.some((item) => item._id === _id));
  return {
    system: { ...system, receipts: actor.system.receipts, attempts: actor.system.attempts },
    items: [...changed, ...gone.map(({ _id }) => ({ _id, _tombstone: true }))],
  };
}
