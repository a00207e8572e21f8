// Brings a game's items into the world. One that the world has is updated in place, and none is ever deleted.
import type { FormulaNames } from "../../data/house-rules/formula-names.ts";
import { identifierOf } from "../../data/items/identity.ts";
import { definitionOf, isItemType } from "../../data/items/types.ts";
import { useOf, type Use } from "../../data/items/use.ts";
import { deletionOf } from "../../platform/generation.ts";
import { Refusal } from "../../platform/refusal.ts";
import { valueAt } from "../../platform/value-at.ts";
import { isSameJson } from "../../text/same-json.ts";
import { toGameItem, worldItems, type GameItem } from "./export.ts";
import { renameCopies } from "./skill-names.ts";

export interface ItemChange {
  /** As the data model has cleaned it. */
  data: GameItem;
  /** The world's item that it replaces. */
  existing?: Item.Implementation;
  /** The levels to write, by user id or `default`. */
  levels: Record<string, number>;
}

export const identifierIn = ({ type, name, system }: Pick<GameItem, "type" | "name" | "system">): string =>
  identifierOf({ id: null, type, name, system });

const isItemData = (data: object): data is Item.CreateData => isItemType(valueAt(data, "type"));

const isEffectData = (data: object): data is ActiveEffect.CreateData => typeof valueAt(data, "name") === "string";

function unsaved(data: GameItem): Item.Implementation | undefined {
  try {
    const { type, name, img, system, effects } = foundry.utils.deepClone(data);
    const copy = { type, name, system, effects, ...(img !== undefined && { img }) };
    return isItemData(copy) ? new Item.implementation(copy) : undefined;
  } catch {
    return undefined;
  }
}

/** A file that was edited by hand may have names in its formulas. */
const withKeys = (use: Use, names: FormulaNames): Use => ({
  ...use,
  difficulty: names.stored(use.difficulty),
  d20Difficulty: names.stored(use.d20Difficulty),
  consequences: use.consequences.map((each) => ({ ...each, formula: names.stored(each.formula) })),
});

function cleaned(data: GameItem, names: FormulaNames): GameItem {
  const item = unsaved(data);
  if (!item?.admitsValues(item._source)) throw new Refusal("SC.GameFile.badItem", { name: data.name });
  const use = useOf(item);
  if (use) item.updateSource({ system: { use: withKeys(use, names) } });
  const clean = toGameItem(item);
  return { ...clean, system: { ...clean.system, identifier: identifierIn(clean) } };
}

/** Where a file does not say, what may be loot or a surprise starts hidden, and what players choose from does not. */
function levelsFor({ type, ownership }: GameItem, existing?: Item.Implementation): ItemChange["levels"] {
  const { NONE, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  if (!ownership) return existing ? {} : { default: definitionOf(type)?.canBeSecret ? NONE : OBSERVER };
  const byName = new Map(Object.entries(ownership.players));
  const players = game.users.contents.flatMap(({ id, name }): [string, number][] => {
    const level = byName.get(name);
    return id && level !== undefined ? [[id, level]] : [];
  });
  const levels: [string, number][] = [["default", ownership.default], ...players];
  return Object.fromEntries(levels.filter(([id, level]) => existing?.ownership[id] !== level));
}

/** The items that are new to the world or differ from its own. Namesakes are paired in their order. */
export function itemChanges(items: readonly GameItem[], names: FormulaNames): ItemChange[] {
  const keyOf = (item: Pick<GameItem, "type" | "name" | "system">): string => `${item.type} ${identifierIn(item)}`;
  const unpaired = new Map<string, Item.Implementation[]>();
  for (const item of worldItems()) unpaired.set(keyOf(item), [...(unpaired.get(keyOf(item)) ?? []), item]);
  return items.flatMap((item) => {
    const data = cleaned(item, names);
    const existing = unpaired.get(keyOf(data))?.shift();
    const levels = levelsFor(item, existing);
    const isSame = existing && isSameJson(toGameItem(existing), data) && !Object.keys(levels).length;
    return isSame ? [] : { data, existing, levels };
  });
}

/**
 * An update merges objects, so the keys that the new data lacks, such as an origin's former attributes, are deleted.
 */
function withoutOldKeys(system: object, old: unknown): object {
  const fields = Object.entries(system).map(([field, value]: [string, unknown]) => {
    if (typeof value !== "object" || !value || Array.isArray(value)) return [field, value];
    const lacking = Object.keys(valueAt(old, field) ?? {}).filter((key) => !Object.hasOwn(value, key));
    return [field, { ...value, ...deletionOf(lacking) }];
  });
  return Object.fromEntries(fields);
}

async function replace(item: Item.Implementation, { data, levels }: ItemChange): Promise<void> {
  const { name, img, system, effects } = data;
  const ownership = Object.keys(levels).length ? { ownership: levels } : {};
  const changes: object = { name, img, system: withoutOldKeys(system, item._source.system), ...ownership };
  const former = item.displayName;
  await item.update(changes);
  await renameCopies(item, former);
  if (isSameJson(toGameItem(item).effects, effects)) return;
  const old = item.effects.contents.flatMap(({ id }) => id ?? []);
  if (effects.length) await item.createEmbeddedDocuments("ActiveEffect", effects.filter(isEffectData));
  if (old.length) await item.deleteEmbeddedDocuments("ActiveEffect", old);
}

export async function storeItems(changes: readonly ItemChange[]): Promise<void> {
  const added: object[] = changes.flatMap(({ data, existing, levels }) =>
    existing ? [] : { ...data, ownership: levels },
  );
  if (added.length) await Item.implementation.createDocuments(added.filter(isItemData));
  for (const change of changes) if (change.existing) await replace(change.existing, change);
}
