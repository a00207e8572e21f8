// A `sort` of 0 means that nobody has placed the item: such items follow the placed ones, by name.
import { compareText } from "../../platform/i18n.ts";

export function itemsInOrder(actor: Actor.Implementation, type: string): Item.Implementation[] {
  const place = (item: Item.Implementation): number => item.sort || Number.MAX_SAFE_INTEGER;
  return actor.items
    .filter((item) => item.type === type)
    .map((item) => ({ item, name: item.displayName }))
    .sort((a, b) => place(a.item) - place(b.item) || compareText(a.name, b.name))
    .map(({ item }) => item);
}

interface Place {
  item: Item.Implementation;
  sort: number;
}

async function storePlaces(actor: Actor.Implementation, places: Place[]): Promise<void> {
  const updates = places.flatMap(({ item, sort }) => (item.id && item.sort !== sort ? { _id: item.id, sort } : []));
  await actor.updateEmbeddedDocuments("Item", updates);
}

/** Moves an item to where another of its list stands. Every reader then sees that order. */
export async function moveItem(
  actor: Actor.Implementation,
  moved: Item.Implementation,
  other: Item.Implementation | undefined,
): Promise<void> {
  const items = itemsInOrder(actor, moved.type);
  const last = Math.max(0, ...items.map(({ sort }) => sort));
  // Foundry sorts by number, so the unplaced ones get theirs first.
  const places = items.map((item, index) => ({
    item,
    sort: item.sort || last + (index + 1) * CONST.SORT_INTEGER_DENSITY,
  }));
  const [source, target] = [moved, other].map((wanted) => places.find(({ item }) => item === wanted));
  if (!source || !target || source === target) return;
  const siblings = places.filter((place) => place !== source);
  const sortBefore = places.indexOf(source) > places.indexOf(target);
  for (const changed of foundry.utils.performIntegerSort(source, { target, siblings, sortBefore })) {
    changed.target.sort = changed.update.sort || 1;
  }
  await storePlaces(actor, places);
}

export function sortByName(actor: Actor.Implementation, type: string): Promise<void> {
  const unplaced = itemsInOrder(actor, type).map((item) => ({ item, sort: 0 }));
  return storePlaces(actor, unplaced);
}
