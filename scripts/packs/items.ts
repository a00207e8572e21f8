import { artOf, FORMAT, idOf, LOOSE, paragraphs, record, uuidOf, type PackDocument } from "./document.ts";
import { allSkills, lookUp, type Language, type Sources, type Use } from "./sources.ts";

/** The type of item in each compendium. */
const TYPES = { skills: "skill", advantages: "advantage", origins: "origin", powers: "power", gear: "gear" };
export type ItemTopic = keyof typeof TYPES;

// The modes are Foundry's CONST.ACTIVE_EFFECT_MODES. An addition has priority 20, so it comes on top of the upgrade.
const ADD = { mode: 2 };
const UPGRADE = { mode: 4, priority: 15 };

interface Described {
  name: Record<Language, string>;
  description: Record<Language, string>;
  condition?: Record<Language, string>;
  adds?: Record<string, number>;
  atLeast?: Record<string, number>;
}

const entriesOf = (topic: ItemTopic, sources: Sources): Record<string, Described> =>
  topic === "skills" ? allSkills(sources) : sources[topic];

/** The texts with which a stock item shows in each reader's language, whichever pack it came from. */
function textsOf({ name, description, condition }: Described, language: Language) {
  return {
    name: name[language],
    description: paragraphs(description[language], language),
    ...(condition && { condition: condition[language] }),
  };
}

function useData({ mana, ammunition = "", consequences, ...use }: Use): object {
  return {
    skill: "",
    attribute: "",
    difficulty: "",
    d20Difficulty: "",
    ...use,
    cost: { resource: mana ? "mana" : "", amount: mana, item: ammunition },
    consequences: consequences.map((consequence) => ({ resource: "", formula: "", condition: "", ...consequence })),
  };
}

/** What each type stores besides its texts. */
const FIELDS: Record<ItemTopic, (identifier: string, sources: Sources) => object> = {
  skills(identifier, sources) {
    const { attribute, domain } = lookUp(allSkills(sources), identifier);
    return { value: 0, attribute, domain, training: "untrained" };
  },
  advantages(identifier, sources) {
    const { kind, pool, d20, edge, attributes, skills, domains } = lookUp(sources.advantages, identifier);
    return { kind, pool, d20, edge, attributes, skills, domains, condition: "" };
  },
  origins(identifier, sources) {
    const { attributes, skills, advantages, powers } = lookUp(sources.origins, identifier);
    return { attributes, skills, advantages, powers };
  },
  powers: (identifier, sources) => ({ use: useData(lookUp(sources.powers, identifier).use) }),
  gear(identifier, sources) {
    const { use, quantity, price, hidden } = lookUp(sources.gear, identifier);
    return { quantity, price, hidden, equipped: true, ...(use && { use: useData(use) }) };
  },
};

/** In the shape of v13, which v14 migrates; the reverse would not load. */
function changesOf({ adds = {}, atLeast = {} }: Described): object[] {
  const changes = (amounts: Record<string, number>, way: object): object[] =>
    Object.entries(amounts).map(([path, amount]) => ({ key: `system.${path}`, ...way, value: String(amount) }));
  return [...changes(atLeast, UPGRADE), ...changes(adds, ADD)];
}

interface Place {
  topic: ItemTopic;
  identifier: string;
  /** Its owner, unless it is an entry of its compendium. */
  actorId?: string;
}

function itemData({ topic, identifier, actorId }: Place, sources: Sources, language: Language) {
  const entry = lookUp(entriesOf(topic, sources), identifier);
  const stock = textsOf(entry, language);
  const { name, ...texts } = stock;
  const img = artOf(topic, identifier);
  const id = actorId ? idOf(actorId, topic, identifier) : idOf(topic, identifier);
  const collection = actorId ? "actors.items" : "items";
  const source = actorId && identifier in sources[topic] ? uuidOf(topic, identifier, language) : undefined;
  const effect = record(`${collection}.effects`, idOf(id, "effect"), actorId ? `${actorId}.${id}` : id);
  const changes = changesOf(entry);
  return {
    ...record(collection, id, actorId, source),
    ...LOOSE,
    name,
    type: TYPES[topic],
    img,
    system: { format: FORMAT, identifier, ...FIELDS[topic](identifier, sources), ...texts, stock },
    effects: changes.length ? [{ ...effect, name, img, changes, transfer: topic !== "powers", disabled: false }] : [],
  };
}

/** An actor's copy of an item. `own` is what differs from the original, such as a skill's value. */
export function ownedItem(place: Required<Place>, own: object, sources: Sources, language: Language): PackDocument {
  const item = itemData(place, sources, language);
  return { ...item, system: { ...item.system, ...own } };
}

const packOf =
  (topic: ItemTopic) =>
  (sources: Sources, language: Language): PackDocument[] =>
    Object.keys(sources[topic]).map((identifier) => itemData({ topic, identifier }, sources, language));

export const skills = packOf("skills");
export const advantages = packOf("advantages");
export const origins = packOf("origins");
export const powers = packOf("powers");
export const gear = packOf("gear");

const isItemTopic = (topic: string): topic is ItemTopic => topic in TYPES;

/** The stock texts as strings of the language file. */
export function stockStrings(sources: Sources, language: Language): Record<string, string> {
  const strings: Record<string, string> = {};
  for (const topic of Object.keys(TYPES).filter(isItemTopic)) {
    for (const [identifier, entry] of Object.entries(entriesOf(topic, sources))) {
      for (const [part, text] of Object.entries(textsOf(entry, language))) {
        strings[`SC.Stock.${TYPES[topic]}.${identifier}.${part}`] = text;
      }
    }
  }
  return strings;
}
