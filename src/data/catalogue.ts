// The items that the world knows: its own items first, then the compendia.
import { translate, type Label, labelText, literalLabel } from "../platform/i18n.ts";
import { notify, Refusal, unlessRefused } from "../platform/refusal.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { valueAt } from "../platform/value-at.ts";
import { stockLabel } from "./items/common.ts";
import { definitionOf, isItemType, type ItemType } from "./items/types.ts";
import { setting } from "./settings.ts";
import { fold } from "../text/identifier.ts";
import { stacksOf } from "./items/gear.ts";

export interface CatalogueEntry {
  uuid: string;
  type: ItemType;
  identifier: string;
  formerIdentifiers: string[];
  /** `label.name` is the stored name, in the language of its compendium. */
  label: Label;
  img: string;
  attribute: string;
  domain: string;
  /** Of an advantage or disadvantage: which of the two. */
  kind: string;
  /** What its use rolls, if it has one. */
  rolled: { skill: string; attribute: string };
}

const INDEX_FIELDS = ["identifier", "attribute", "domain", "kind", "stock", "use.skill", "use.attribute"].map(
  (path) => `system.${path}`,
);

function entriesOf(items: Iterable<unknown>): CatalogueEntry[] {
  return [...items].flatMap((item) => {
    const at = (path: string): string => String(valueAt(item, path) ?? "");
    const [type, identifier] = [at("type"), at("system.identifier")];
    if (!isItemType(type) || !identifier) return [];
    const stock = { identifier: at("system.stock.identifier"), name: at("system.stock.name") };
    const label = stockLabel(type, { identifier, stock }, "name", at("name"));
    const [uuid, img, attribute, domain] = [at("uuid"), at("img"), at("system.attribute"), at("system.domain")];
    const formerIdentifiers = [valueAt(item, "system.formerIdentifiers") ?? []].flat().map(String);
    const [kind, rolled] = [
      at("system.kind"),
      { skill: at("system.use.skill"), attribute: at("system.use.attribute") },
    ];
    return { uuid, type, identifier, formerIdentifiers, label, img, attribute, domain, kind, rolled };
  });
}

/** Of several entries under one key, the first keeps it. */
function indexBy(
  entries: readonly CatalogueEntry[],
  keysOf: (entry: CatalogueEntry) => string[],
): Map<string, CatalogueEntry> {
  const index = new Map<string, CatalogueEntry>();
  for (const entry of entries) {
    for (const key of keysOf(entry)) if (key && !index.has(key)) index.set(key, entry);
  }
  return index;
}

/** Items from one place, best first. Each index is built when it is first needed. */
class Shelf {
  #byIdentifier?: Map<string, CatalogueEntry>;
  #byName?: Map<string, CatalogueEntry>;

  constructor(readonly entries: readonly CatalogueEntry[]) {}

  get(identifier: string): CatalogueEntry | undefined {
    this.#byIdentifier ??= indexBy(this.entries, (entry) => [entry.identifier]);
    return this.#byIdentifier.get(identifier);
  }

  /** By its name or any identifier that it has had, whatever the case, accents and punctuation. */
  named(name: string): CatalogueEntry | undefined {
    const namesOf = ({ identifier, formerIdentifiers, label }: CatalogueEntry): string[] => [
      ...new Set([labelText(label), label.name, identifier, ...formerIdentifiers]),
    ];
    this.#byName ??= indexBy(this.entries, (entry) => namesOf(entry).map(fold));
    return this.#byName.get(fold(name));
  }
}

type Pack = (typeof game.packs.contents)[number];

/** The items in one place, sorted by type when that type is first asked for. */
type Place = (type: ItemType) => Shelf;

function placeOf(items: () => unknown[]): Place {
  const shelves = new Map<ItemType, Shelf>();
  return (type) => {
    const shelf = shelves.get(type) ?? new Shelf(entriesOf(items().filter((item) => valueAt(item, "type") === type)));
    shelves.set(type, shelf);
    return shelf;
  };
}

const readWorld = (): Place => placeOf(() => game.items.contents);
const readSheets = (): Place => placeOf(() => game.actors.contents.flatMap((actor) => actor.items.contents));

/** An unlinked token can have items that its actor lacks. Tokens come and go, so these are never kept. */
const readTokens = (): Place =>
  placeOf(() => (game.scenes.current?.tokens.contents ?? []).flatMap((token) => token.actor?.items.contents ?? []));

let world = readWorld();
let sheets = readSheets();
let packs: Place | undefined;
/** The latest reading of the compendia, and which packs of what size it saw. */
let reading: { of: string; done: Promise<void> } | undefined;

/** Forgets what has been read whenever it changes. */
export function watchCatalogue(): void {
  const forget = (item: Item.Implementation): void => {
    if (item.pack) reading = undefined;
    else if (item.parent) sheets = readSheets();
    else world = readWorld();
  };
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) Hooks.on(hook, forget);
  // An import replaces an actor's items without a hook for each.
  for (const hook of ["createActor", "updateActor", "deleteActor"] as const) {
    Hooks.on(hook, () => void (sheets = readSheets()));
  }
}

/** One pack that cannot be read does not take the others with it. */
async function indexOf(pack: Pack): Promise<unknown[]> {
  try {
    // @ts-expect-error The typings allow only fields that all documents share; Foundry indexes any path.
    return (await pack.getIndex({ fields: INDEX_FIELDS })).contents;
  } catch (error) {
    console.warn(error);
    notify("warn", translate("SC.Catalogue.unreadable", { name: pack.collection }));
    reading = undefined;
    return [];
  }
}

async function readPacks(itemPacks: Pack[]): Promise<void> {
  const isForeign = ({ collection }: Pack): number => Number(!collection.endsWith(`-${game.i18n.lang}`));
  const indexes = await Promise.all(itemPacks.toSorted((a, b) => isForeign(a) - isForeign(b)).map(indexOf));
  packs = placeOf(() => indexes.flat());
}

/** Reads the item compendia, unless they are unchanged. Those in the reader's language come first. */
export function loadCatalogue(): Promise<void> {
  const itemPacks = game.packs.filter((pack) => pack.documentName === "Item");
  const of = itemPacks.map(({ collection, index }) => `${collection} ${index.size}`).join();
  if (reading?.of !== of) reading = { of, done: readPacks(itemPacks) };
  return reading.done;
}

/** Refuses until `loadCatalogue` has finished once: a list without the compendia would look complete. */
function listedPlaces(): Place[] {
  if (!packs) throw new Refusal("SC.Catalogue.loading");
  return [world, packs];
}

export const isShipped = ({ uuid }: CatalogueEntry): boolean => uuid.startsWith(`Compendium.${SYSTEM_ID}.`);

/** The world's skills, advantages and origins are its rules, and so for everyone, whoever may open them. */
function isKeptFromUser({ uuid, type }: CatalogueEntry): boolean {
  const [kind, idOrScope = "", packName] = uuid.split(".");
  if (kind === "Compendium") return !game.packs.get(`${idOrScope}.${packName}`)?.visible;
  return Boolean(definitionOf(type)?.canBeSecret) && !game.items.get(idOrScope)?.visible;
}

/** What pickers and imports offer, best first. An identifier appears once for each language that has it. */
export function catalogueSources(type: ItemType, withStock = setting("stockLists")): CatalogueEntry[] {
  const entries = listedPlaces()
    .flatMap((place) => place(type).entries)
    .filter((entry) => !isKeptFromUser(entry));
  return withStock ? entries : entries.filter((entry) => !isShipped(entry));
}

/** What is on offer, with one entry for each identifier. */
export function catalogue(type: ItemType, withStock?: boolean): Map<string, CatalogueEntry> {
  return indexBy(catalogueSources(type, withStock), ({ identifier }) => [identifier]);
}

function firstIn(places: Place[], find: (place: Place) => CatalogueEntry | undefined): CatalogueEntry | undefined {
  for (const place of places) {
    const entry = find(place);
    if (entry) return entry;
  }
  return undefined;
}

/** An item as the world knows it, on offer or not: among its own items, in a compendium, or on some character. */
export function knownItem(type: ItemType, identifier: string): CatalogueEntry | undefined {
  return firstIn([...listedPlaces(), sheets, readTokens()], (place) => place(type).get(identifier));
}

/** The same, by its identifier or by its name in any language. */
export function knownItemNamed(type: ItemType, name: string): CatalogueEntry | undefined {
  const among = (places: Place[]): CatalogueEntry | undefined =>
    firstIn(places, (place) => place(type).get(name)) ?? firstIn(places, (place) => place(type).named(name));
  const found = among(listedPlaces()) ?? among([sheets, readTokens()]);
  return found && knownItem(type, found.identifier);
}

/** Over an identifier that no skill has. Macros often give a name in its place. */
export function unknownSkillRefusal(name: string): Refusal {
  const identifier = knownItemNamed("skill", name)?.identifier ?? "";
  return new Refusal(identifier ? "SC.Refusal.skillByName" : "SC.Refusal.unknownSkill", { name, identifier });
}

/** What some gear is called: by a stack that one of these actors has, or else by the world. */
export function gearLabel(identifier: string, actors: readonly Actor.Implementation[]): Label {
  const [own] = actors.flatMap((actor) => stacksOf(actor, identifier));
  return (own ?? unlessRefused(() => knownItem("gear", identifier)))?.label ?? literalLabel(identifier);
}
