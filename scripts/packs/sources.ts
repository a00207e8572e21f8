import { readFileSync } from "node:fs";
import * as v from "valibot";
import { parseDocument } from "yaml";
import { ASPECTS } from "../../src/rules/rule-sets.ts";

export const LANGUAGES = ["en", "de", "fr"] as const;
export type Language = (typeof LANGUAGES)[number];

const filled = v.pipe(v.string(), v.trim(), v.nonEmpty());
const translations = { en: filled, de: filled, fr: filled };
const text = v.strictObject(translations);
const identifier = v.pipe(v.string(), v.regex(/^[a-z]+(-[a-z]+)*$/));
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const attribute = v.picklist(["strength", "dexterity", "constitution", "intelligence", "willpower", "charisma"]);
const domain = v.picklist([
  "athletics",
  "combat",
  "infiltration",
  "social",
  "knowledge",
  "wilderness",
  "craft",
  "magic",
]);
const pictured = { name: text, icon: filled };

const skill = v.strictObject({ ...pictured, attribute, domain, description: text });

const advantage = v.strictObject({
  ...pictured,
  kind: v.picklist(["advantage", "disadvantage"]),
  pool: count,
  d20: v.optional(count, 0),
  edge: v.optional(v.boolean(), false),
  attributes: v.optional(v.array(attribute), []),
  skills: v.optional(v.array(identifier), []),
  domains: v.optional(v.array(domain), []),
  condition: v.optional(text),
  description: text,
});

const identifiers = v.optional(v.array(identifier), []);
const formula = v.optional(filled);

const consequence = v.variant("kind", [
  v.strictObject({
    kind: v.picklist(["harm", "restore"]),
    resource: v.optional(identifier, "health"),
    formula: filled,
    half: v.optional(v.boolean()),
  }),
  v.strictObject({ kind: v.literal("condition"), condition: identifier }),
  v.strictObject({ kind: v.literal("effect"), duration: v.literal("rounds"), rounds: count }),
]);

const use = v.strictObject({
  skill: v.optional(identifier),
  against: v.optional(v.picklist(["none", "difficulty", "opposed", "resisted"]), "none"),
  difficulty: formula,
  d20Difficulty: formula,
  defence: identifiers,
  mana: v.optional(count, 0),
  ammunition: v.optional(identifier),
  radius: v.optional(count),
  usesUp: v.optional(v.boolean(), false),
  consequences: v.array(consequence),
});

const amounts = v.record(filled, v.pipe(v.number(), v.integer()));

const gear = v.strictObject({
  ...pictured,
  /** How many come with one pick. */
  quantity: v.optional(count, 1),
  /** Of one piece. */
  price: count,
  /** A monster's own weapon: it is not loot, and creation does not offer it. */
  hidden: v.optional(v.boolean(), false),
  use: v.optional(use),
  adds: v.optional(amounts),
  /** Of several pieces that raise one value to at least so much, the best counts. */
  atLeast: v.optional(amounts),
  description: text,
});

/** `adds` is what its use gives the target. */
const power = v.strictObject({ ...pictured, use, adds: v.optional(amounts), description: text });

const origin = v.strictObject({
  ...pictured,
  attributes: v.record(attribute, count),
  skills: v.optional(v.record(identifier, count), {}),
  advantages: identifiers,
  powers: identifiers,
  description: text,
});

const actor = {
  ...pictured,
  colour: v.pipe(v.string(), v.hexColor()),
  /** The name of its portrait and token, where its identifier is that of a picture which it had before. */
  art: v.optional(identifier),
  concept: text,
  attributes: v.record(attribute, count),
  health: count,
  skills: v.record(identifier, count),
  /** Skills that are in no compendium. */
  ownSkills: v.optional(v.record(identifier, skill), {}),
  experienced: v.optional(v.array(identifier), []),
  passion: v.optional(identifier),
  advantages: v.optional(v.array(identifier), []),
  origin: v.optional(identifier),
  powers: identifiers,
  gear: v.optional(v.record(identifier, count), {}),
  /** Gear that is for sale, and so is not worn. */
  wares: v.optional(v.record(identifier, count), {}),
  money: v.optional(count, 0),
  notes: text,
};
const hero = v.strictObject(actor);
const npc = v.strictObject({
  ...actor,
  disposition: v.picklist(["hostile", "neutral", "friendly"]),
  /** How many of them are a fair fight for the three heroes. Left out for one who does not fight. */
  fair: v.optional(count),
  gmNotes: text,
});

const mark = v.picklist(["text", "ruling", "setting", "houseRule"]);
/** What a reader's world must play for this to show. "gm" keeps it from players. */
const only = v.optional(v.array(v.picklist([...ASPECTS, "gm"])), []);
const block = v.strictObject({
  ...translations,
  as: v.optional(v.picklist(["p", "h2", "opening", "table", "aloud", "example", "tip", "failure"]), "p"),
  only,
  continues: v.optional(v.boolean(), false),
  /** The hero or NPC whose token adorns an example. */
  picture: v.optional(identifier),
  /** The picture of an opening or of a passage to read aloud, from game-icons.net. */
  icon: v.optional(identifier),
  /** The numbers of the rules that it states, and where they come from. */
  rule: v.optional(filled),
  from: v.optional(v.array(mark), []),
  /** The words of a check link that ends the block, and its terms. */
  check: v.optional(filled),
  task: v.optional(text),
  cost: v.optional(text),
  clock: v.optional(identifier),
  danger: v.optional(identifier),
});
const page = v.strictObject({ name: text, only, blocks: v.array(block) });
const journal = v.strictObject({ name: text, pages: v.record(identifier, page) });

const rules = v.strictObject({
  marks: v.strictObject({ text, ruling: text, setting: text, houseRule: text }),
  leads: v.strictObject({ example: text, tip: text, failure: text }),
  journals: v.record(identifier, journal),
});

const adventure = v.strictObject({
  ...journal.entries,
  clocks: v.record(identifier, v.strictObject({ name: text, size: count })),
  cast: v.record(identifier, v.strictObject({ ...npc.entries, checks: v.optional(v.array(block), []) })),
});

const table = v.strictObject({ ...pictured, description: text, results: filled });
const macro = v.strictObject({ ...pictured, command: filled, strings: v.optional(v.record(filled, text), {}) });

export type Skill = v.InferOutput<typeof skill>;
export type Advantage = v.InferOutput<typeof advantage>;
export type Use = v.InferOutput<typeof use>;
export type Npc = v.InferOutput<typeof npc>;
export type Hero = v.InferOutput<typeof hero>;
export type Journal = v.InferOutput<typeof journal>;
export type Block = v.InferOutput<typeof block>;

function read<Schema extends v.GenericSchema>(topic: string, schema: Schema): v.InferOutput<Schema> {
  const path = `packs/${topic}.yml`;
  const yaml = parseDocument(readFileSync(path, "utf8"));
  if (yaml.errors[0]) throw new Error(`${path} is not valid:\n${yaml.errors[0].message}`);
  const result = v.safeParse(schema, yaml.toJS());
  if (!result.success) throw new Error(`${path} is not valid:\n${v.summarize(result.issues)}`);
  return result.output;
}

/** Everything in `packs/`, checked. Entries are keyed by identifier. */
export function readSources() {
  return {
    skills: read("skills", v.record(identifier, skill)),
    advantages: read("advantages", v.record(identifier, advantage)),
    origins: read("origins", v.record(identifier, origin)),
    powers: read("powers", v.record(identifier, power)),
    gear: read("gear", v.record(identifier, gear)),
    heroes: read("heroes", v.record(identifier, hero)),
    npcs: read("npcs", v.record(identifier, npc)),
    rules: read("rules", rules),
    adventure: read("adventure", adventure),
    tables: read("tables", v.record(identifier, table)),
    macros: read("macros", v.record(identifier, macro)),
  };
}

export type Sources = ReturnType<typeof readSources>;

/** The compendium's skills, and those that only some hero or NPC has. */
export function allSkills({ skills, heroes, npcs }: Sources): Record<string, Skill> {
  const own = Object.values({ ...heroes, ...npcs }).flatMap(({ ownSkills }) => Object.entries(ownSkills));
  return { ...skills, ...Object.fromEntries(own) };
}

export function lookUp<Entry>(entries: Record<string, Entry>, key: string): Entry {
  const entry = entries[key];
  if (entry === undefined) throw new Error(`packs/ refers to "${key}", which it does not define.`);
  return entry;
}
