// Putting items on an actor: by name, from the catalogue, or by a drop.
import { isCreature, isLocked } from "../../data/actors/lookup.ts";
import { catalogue, catalogueSources, loadCatalogue, type CatalogueEntry } from "../../data/catalogue.ts";
import { changesWearer, GearData, quantityOf } from "../../data/items/gear.ts";
import { definitionOf, type ItemType } from "../../data/items/types.ts";
import { addCopies, isItem, itemsIn, itemsOf } from "../../documents/item-copies.ts";
import { isSameName } from "../../documents/item-identity.ts";
import { mayTake } from "../../documents/lock.ts";
import { compareText, labelText } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { stackFor } from "../../play/giving/gifts.ts";
import { toSpelling } from "../../text/identifier.ts";
import { ask } from "../windows/prompt.ts";
import { PRESENTATIONS } from "./items/types.ts";
import { queued, requireName, store } from "./saving.ts";
import { openSheet } from "./shared.ts";

type Owner = Actor.Implementation;

const isOnceOnly = (type: string): boolean => definitionOf(type)?.perActor === "oneOfEach";

/** The catalogue's entries that the actor lacks. */
export function entriesToTake(actor: Owner, type: ItemType): CatalogueEntry[] {
  const owned = new Set(actor.items.filter((item) => item.type === type).map((item) => item.identifier));
  return [...catalogue(type).values()].filter(({ identifier }) => !owned.has(identifier));
}

export async function takeSkills(actor: Owner): Promise<void> {
  await loadCatalogue();
  await queued(async () => addCopies(actor, await itemsOf(entriesToTake(actor, "skill"))));
}

/** Case, accents and spaces do not tell names apart, but signs do: "C#" is not "C++". */
const looksLike = (a: string, b: string): boolean => {
  const signsOf = (name: string): string => name.replace(/[\p{L}\p{M}\p{N}\s'’-]/gu, "");
  return toSpelling(a) === toSpelling(b) && signsOf(a) === signsOf(b);
};

/** The entry of this name in any language. */
function entryNamed(type: ItemType, name: string): CatalogueEntry | undefined {
  const sources = catalogueSources(type);
  const match =
    sources.find(({ label }) => looksLike(labelText(label), name)) ??
    sources.find(({ label, identifier }) => looksLike(label.name, name) || looksLike(identifier, name));
  return match && catalogue(type).get(match.identifier);
}

async function addNamed(actor: Owner, type: ItemType, name: string): Promise<Item.Implementation | undefined> {
  const entry = entryNamed(type, name);
  const shown = entry ? labelText(entry.label) : name;
  if (isOnceOnly(type) && actor.items.some((item) => item.type === type && isSameName(item.displayName, shown))) {
    throw new Refusal("SC.Refusal.alreadyOwned", { name });
  }
  const namesake = actor.items.find((item) => item.type === type && isSameName(item.displayName, shown));
  // Gear with effects is equipped piece by piece, and so gets a row of its own.
  if (namesake?.system instanceof GearData && !changesWearer(namesake)) {
    await store(namesake, "system.quantity", namesake.system.quantity + 1);
    return namesake;
  }
  if (entry) return (await addCopies(actor, await itemsOf([entry])))[0];
  const [created]: unknown[] = await actor.createEmbeddedDocuments("Item", [{ name, type }]);
  if (!isItem(created)) return undefined;
  if (PRESENTATIONS[type].needsFillingIn) openSheet(created);
  return created;
}

/** The list offers only what can be taken, which under the lock has to be read from each item. */
async function namesToTake(actor: Owner, type: ItemType): Promise<string[]> {
  const entries = entriesToTake(actor, type);
  if (!isLocked(actor)) return entries.map(({ label }) => labelText(label));
  return (await itemsOf(entries)).filter((item) => mayTake(actor, item)).map(({ displayName }) => displayName);
}

/** The name comes first, because an item keeps the identifier of its first name. */
export async function askForItem(
  actor: Owner,
  type: ItemType,
  reveal: (item: Item.Implementation | undefined) => Promise<void>,
): Promise<void> {
  await loadCatalogue();
  const completions = await namesToTake(actor, type);
  const hint = completions.length ? "SC.Sheet.List.nameHint" : undefined;
  ask({
    heading: `SC.Sheet.List.${type}.add`,
    about: actor.uuid,
    subject: actor.name,
    fields: [{ name: "entry", label: "SC.Term.name", completions: completions.sort(compareText), hint }],
    button: "SC.Term.add",
    answer: async (typed) => reveal(await queued(() => addNamed(actor, type, requireName(typed.text("entry"))))),
  });
}

/** Gear joins a stack of its like, as a gift does. Resolves to the item that holds it. */
export async function addDropped(actor: Owner, item: Item.Implementation): Promise<Item.Implementation | undefined> {
  const stack = isCreature(actor) ? stackFor(actor, item, quantityOf(item)) : undefined;
  if (!stack) return (await addCopies(actor, [item]))[0];
  await store(stack, "system.quantity", quantityOf(stack) + quantityOf(item));
  return stack;
}

/** One by one, so that each is checked against those before it. */
export async function addFolder(actor: Owner, folder: Folder.Implementation): Promise<Item.Implementation[]> {
  const items = folder.type === "Item" ? await itemsIn(folder) : [];
  if (!items.length) throw new Refusal("SC.Sheet.List.noItemsInFolder", { name: folder.name });
  const added: unknown[] = [];
  for (const item of items) added.push(await addDropped(actor, item));
  return added.filter(isItem);
}
