// Brings a game's items into the world. One that the world has is updated in place, and none is ever deleted.
import { identifierOf } from "../../data/items/identity.ts";
import { isItemType } from "../../data/items/types.ts";
import { deletionOf } from "../../platform/generation.ts";
import { Refusal } from "../../platform/refusal.ts";
import { valueAt } from "../../platform/value-at.ts";
import { isSameJson } from "../../text/same-json.ts";
import { toGameItem, worldItems, type GameItem } from "./export.ts";

export interface ItemChange {
  /** As the data model has cleaned it. */
  data: GameItem;
  /** The world's item that it replaces. */
  existing?: Item.Implementation;
}

export const identifierIn = ({ type, name, system }: Omit<GameItem, "effects">): string =>
  identifierOf({ id: null, type, name, system });

const isItemData = (data: { type: string }): data is GameItem & Item.CreateData => isItemType(data.type);

const isEffectData = (data: object): data is ActiveEffect.CreateData => typeof valueAt(data, "name") === "string";

function unsaved(data: GameItem): Item.Implementation | undefined {
  try {
    const copy = foundry.utils.deepClone(data);
    return isItemData(copy) ? new Item.implementation(copy) : undefined;
  } catch {
    return undefined;
  }
}

function cleaned(data: GameItem): GameItem {
  const item = unsaved(data);
  if (!item?.admitsValues(item._source)) throw new Refusal("SC.GameFile.badItem", { name: data.name });
  const clean = toGameItem(item);
  return { ...clean, system: { ...clean.system, identifier: identifierIn(clean) } };
}

/** The items that are new to the world or differ from its own. Namesakes are paired in their order. */
export function itemChanges(items: readonly GameItem[]): ItemChange[] {
  const keyOf = (item: Omit<GameItem, "effects">): string => `${item.type} ${identifierIn(item)}`;
  const unpaired = new Map<string, Item.Implementation[]>();
  for (const item of worldItems()) unpaired.set(keyOf(item), [...(unpaired.get(keyOf(item)) ?? []), item]);
  return items.map(cleaned).flatMap((data) => {
    const existing = unpaired.get(keyOf(data))?.shift();
    return existing && isSameJson(toGameItem(existing), data) ? [] : { data, existing };
  });
}

/** An update merges objects, so the keys that the new data lacks, such as an origin's former attributes, are deleted. */
function withoutOldKeys(system: object, old: unknown): object {
  const fields = Object.entries(system).map(([field, value]: [string, unknown]) => {
    if (typeof value !== "object" || !value || Array.isArray(value)) return [field, value];
    const lacking = Object.keys(valueAt(old, field) ?? {}).filter((key) => !Object.hasOwn(value, key));
    return [field, { ...value, ...deletionOf(lacking) }];
  });
  return Object.fromEntries(fields);
}

async function replace(item: Item.Implementation, { name, img, system, effects }: GameItem): Promise<void> {
  const changes: object = { name, img, system: withoutOldKeys(system, item._source.system) };
  await item.update(changes);
  if (isSameJson(toGameItem(item).effects, effects)) return;
  const old = item.effects.contents.flatMap(({ id }) => id ?? []);
  if (effects.length) await item.createEmbeddedDocuments("ActiveEffect", effects.filter(isEffectData));
  if (old.length) await item.deleteEmbeddedDocuments("ActiveEffect", old);
}

export async function storeItems(changes: readonly ItemChange[]): Promise<void> {
  // Players pick from these, so they may read them.
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  const added: GameItem[] = changes.filter(({ existing }) => !existing).map(({ data }) => ({ ...data, ownership }));
  if (added.length) await Item.implementation.createDocuments(added.filter(isItemData));
  for (const { data, existing } of changes) if (existing) await replace(existing, data);
}
