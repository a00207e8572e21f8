// Converts an actor with its items. Format 2 stored a number as it was last typed. Its books said how far play had
// moved it in all, and the actor noted how much of that the typed number already held: value = stored + moved −
// absorbed.
import * as v from "valibot";
import { SYSTEM_ID } from "../../../platform/system.ts";
import { valueAt } from "../../../platform/value-at.ts";
import { isCreature } from "../../actors/lookup.ts";
import { workOutValues, type WorkedValues } from "../../actors/resources.ts";
import { houseRules, MONEY, type HouseRules } from "../../house-rules.ts";
import { OLD_NUMBERS, oldNumbersOf } from "./base-actor.ts";
import { conditionsAccount, effectsOnTheirWay } from "./conditions.ts";
import { convertItems } from "./items.ts";
import { attemptsFrom, chanceAccount, closingsAccount, experienceAccount } from "./ledgers.ts";
import { deedsIn, holderFor, numberAt, OldActor, withoutOldFields, type Deeds, type Owner } from "./old-actor.ts";
import { balanceOf, readOldBooks, type Pages } from "./old-books.ts";
import { oldWorld } from "./old-world.ts";
import { accountEndingAt, accountFrom } from "./receipts.ts";

const { deepClone, setProperty } = foundry.utils;

/** A giver closes a gift by the receiver's receipt, so those of the latest arrivals are kept. */
const KEPT_ARRIVALS = 50;

const DEFAULT_HEALTH = 10;

const absorbedPath = (path: string): string => `absorbed.${path.replaceAll(".", "/")}`;

/** The moves of the actor's own numbers, by their paths below `system`. */
export const ownMoves = (moves: Pages["moves"]): Pages["moves"] =>
  Object.fromEntries(Object.entries(moves).filter(([path]) => !/^(skills|gear)\./.test(path)));

const isResource = (path: string): boolean => path.startsWith("resources.");

/** Money was a resource like any other, and could have a maximum. Today's house rules drop that as they are read. */
function oldMoneyMax(): string {
  const resources: unknown[] = Object.values(valueAt(game.settings.get(SYSTEM_ID, "houseRules"), "resources") ?? {});
  const money = resources.find((resource) => valueAt(resource, "key") === MONEY);
  return String(valueAt(money, "max") ?? "");
}

/**
 * Resources that need a stored number though the books never moved them: what only a token's base actor had spent, and
 * money that stood at its maximum.
 */
function withUnmovedResources(pages: Pages, { system }: OldActor, { token }: Owner): Pages {
  const paths = token ? Object.keys(readOldBooks(system, "").moves) : [];
  if (oldMoneyMax()) paths.push(`resources.${MONEY}.value`);
  return {
    ...pages,
    moves: { ...Object.fromEntries(paths.filter(isResource).map((path) => [path, 0])), ...pages.moves },
  };
}

type MaximumOf = (resource: string) => number | null;

/** The rules with every maximum that a resource has had, since one that is retired may return. */
function rulesWithAllMaxima(): HouseRules {
  const rules = houseRules();
  const inPlay = <Entry>(entries: Entry[]): Entry[] => entries.map((entry) => ({ ...entry, retired: false }));
  const resources = rules.resources.map((entry) => (entry.key === MONEY ? { ...entry, max: oldMoneyMax() } : entry));
  return {
    ...rules,
    attributes: inPlay(rules.attributes),
    derived: inPlay(rules.derived),
    resources: inPlay(resources),
  };
}

/** A maximum comes from formulas, origin and effects, so it takes a prepared actor. That one is thrown away. */
function maximaOf(data: OldActor): MaximumOf {
  let prepared: Actor.Implementation | undefined;
  let all: WorkedValues | undefined;
  function prepare(): Actor.Implementation {
    // An effect's duration would ask for a fight, and none is loaded yet.
    const timeless = JSON.stringify({ ...data, _id: null }, (name, value: unknown) =>
      name === "duration" ? undefined : value,
    );
    const actor = new Actor.implementation(JSON.parse(timeless));
    // While the world loads, Foundry prepares nothing by itself.
    if (!valueAt(actor, "system.worked")) actor.prepareData();
    return actor;
  }
  return (key) => {
    const actor = (prepared ??= prepare());
    if (!isCreature(actor)) return null;
    const maxIn = ({ resources }: WorkedValues): number | null => resources[key]?.max ?? null;
    return maxIn(actor.system.worked) ?? maxIn((all ??= workOutValues(actor.system, rulesWithAllMaxima())));
  };
}

/** Writes into `actor` the numbers that the old data stood for. */
function applyMoves(actor: OldActor, old: OldActor, { moves }: Pages, maxOf: MaximumOf): void {
  const { system } = actor;
  const movedBy = (path: string): number => (moves[path] ?? 0) - numberAt(old.system, absorbedPath(path));
  const paths = Object.keys(ownMoves(moves));
  // Resources come last, since their maxima rest on the other numbers.
  for (const path of paths.filter((each) => !isResource(each))) {
    const stored = valueAt(system, path) ?? (path === "health.value" ? DEFAULT_HEALTH : 0);
    setProperty(system, path, Number(stored) + movedBy(path));
  }
  for (const path of paths.filter(isResource)) {
    const stored = valueAt(system, path);
    const full = (): number => Math.max(0, maxOf(path.split(".")[1] ?? "") ?? 0);
    // One that was never typed counted down from its maximum.
    setProperty(
      system,
      path,
      typeof stored === "number" ? stored + movedBy(path) : Math.max(0, full() + movedBy(path)),
    );
  }
}

function resourceAccounts({ system, items }: OldActor, deeds: Deeds, maxOf: MaximumOf): Record<string, object> {
  const onResources = [...deeds].filter(([key]) => !items.some(({ _id }) => _id === key));
  const accounts = onResources.map(([key, dealt]) => {
    const value = valueAt(system, key === "health" ? "health.value" : `resources.${key}.value`) ?? maxOf(key) ?? 0;
    return [`resource_${key}`, accountEndingAt(Number(value), maxOf(key), dealt)];
  });
  return Object.fromEntries(accounts);
}

function otherAccounts({ system }: OldActor, pages: Pages, { uuid }: Owner): Record<string, object> {
  const cards = oldWorld().cardsOf.get(uuid) ?? [];
  const arrivals = Object.keys({ ...pages.departures, ...pages.receipts }).slice(-KEPT_ARRIVALS);
  return {
    closings: closingsAccount(pages, cards, uuid),
    chance: chanceAccount(pages, cards),
    experience: experienceAccount(pages, numberAt(system, "experience")),
    conditions: conditionsAccount(pages, cards),
    gifts: accountFrom(arrivals.map((deed) => ({ deed, by: 0 }))),
  };
}

const isFilled = (records: object): boolean => Object.keys(records).length > 0;

/** `old` is a whole actor: for a token, its base actor with its `delta` laid over it. */
export function convert(old: OldActor, owner: Owner, holder = holderFor(owner)): { actor: OldActor; pages: Pages } {
  const pages = withUnmovedResources(readOldBooks(old.system, owner.token), old, owner);
  const deeds = deedsIn(pages);
  const system: OldActor["system"] = { ...withoutOldFields(old.system), format: 3 };
  const effects = [...old.effects, ...effectsOnTheirWay(old.effects, pages)];
  const actor = { ...old, system, effects, items: convertItems(old.items, pages, deeds, owner) };
  const maxOf = maximaOf(actor);
  setProperty(system, "chance.value", Math.max(0, balanceOf(pages)));
  applyMoves(actor, old, pages, maxOf);

  const accounts = { ...otherAccounts(actor, pages, owner), ...resourceAccounts(actor, deeds, maxOf) };
  const filed = (records: object): object => (isFilled(records) ? { [holder]: records } : {});
  system.receipts = filed(Object.fromEntries(Object.entries(accounts).filter(([, receipts]) => isFilled(receipts))));
  system.attempts = filed(attemptsFrom(pages));
  return { actor, pages };
}

/**
 * The token that this data was exported from, or blank.
 * Such an export has its base actor's books, and then its own.
 */
function exportingToken({ _id, system }: OldActor): string {
  if (oldWorld().actors.has(String(_id)) && valueAt(system, "books.actor")) return "";
  const last = Object.keys(valueAt(system, "books") ?? {}).at(-1) ?? valueAt(system, "chance.ledger.book");
  return typeof last === "string" && last !== "actor" ? last : "";
}

/** The parts of an actor's data that change. */
export function convertActor(source: object): object {
  const old = v.parse(OldActor, deepClone(source));
  const uuid = old._id ? `Actor.${old._id}` : "";
  const { actor, pages } = convert(old, { uuid, token: exportingToken(old) }, "actor");
  setProperty(actor, OLD_NUMBERS, oldNumbersOf(old, pages));
  const { system, items, effects, flags } = actor;
  return { system, items, effects, flags };
}
