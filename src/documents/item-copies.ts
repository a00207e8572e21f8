// Copying items onto an actor.
import { type CatalogueEntry, catalogue } from "../data/catalogue.ts";
import type { ItemType } from "../data/items/types.ts";

export const isItem = (found: unknown): found is Item.Implementation => found instanceof Item;

export async function itemsOf(entries: readonly CatalogueEntry[]): Promise<Item.Implementation[]> {
  const found: unknown[] = await Promise.all(entries.map(({ uuid }) => fromUuid(uuid)));
  return found.filter(isItem);
}

/** The item that pickers offer under this identifier. The catalogue must be loaded. */
export async function itemOnOffer(type: ItemType, identifier: string): Promise<Item.Implementation | undefined> {
  const entry = catalogue(type).get(identifier);
  return entry && (await itemsOf([entry]))[0];
}

/** A copy arrives unplaced: the `sort` that it had in its folder or on another sheet means nothing here. */
export async function addCopies(
  actor: Actor.Implementation,
  items: readonly Item.Implementation[],
  { fromOrigin = false, system = {} } = {},
): Promise<Item.Implementation[]> {
  const copies = items.map((item) => {
    const data = item.pack ? game.items.fromCompendium(item) : item.toObject();
    if (item.model) foundry.utils.setProperty(data, "system.fromOrigin", fromOrigin);
    // What an origin adds to a skill is its own number, whatever value the original has.
    if (fromOrigin && item.type === "skill") Object.assign(data.system, { value: 0, training: "untrained" });
    Object.assign(data.system, system);
    return { ...data, _id: null, folder: null, sort: 0 };
  });
  const created: unknown[] = await actor.createEmbeddedDocuments("Item", copies);
  return created.filter(isItem);
}

/** Found by their stored parents, since Foundry builds a compendium's tree of folders only when it shows it. */
function withSubfolders(folder: Folder.Implementation): Folder.Implementation[] {
  const all = (folder.pack ? game.packs.get(folder.pack)?.folders.contents : game.folders.contents) ?? [];
  return [folder, ...all.filter(({ _source }) => _source.folder === folder.id).flatMap(withSubfolders)];
}

/** The items of a folder and of those below it. In a compendium, a folder holds only index entries. */
export async function itemsIn(folder: Folder.Implementation): Promise<Item.Implementation[]> {
  const entries = withSubfolders(folder).flatMap(({ contents }): unknown[] => [...contents]);
  const found: unknown[] = await Promise.all(
    entries.map((entry) => fromUuid(String(Reflect.get(Object(entry), "uuid")))),
  );
  return found.filter(isItem);
}
