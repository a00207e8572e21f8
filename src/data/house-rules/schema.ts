// The shape of a world's house rules (G1). Every part has a default, so data of any age is read as it is.
import * as v from "valibot";
import { EDGES } from "../../rules/dice.ts";
import { LIMITS } from "../../rules/limits.ts";
import { perRuleSet, RULE_SET_IDS, ruleSet, type RuleSetId } from "../../rules/rule-sets.ts";
import { Text, Whole } from "../../text/schemas.ts";
import { FORMAT } from "../format.ts";
import { Difficulty, within } from "../limits.ts";
import { withLadders } from "../migrations/game.ts";

const STOCK_ATTRIBUTES = ["strength", "dexterity", "constitution", "intelligence", "willpower", "charisma"];
const STOCK_DOMAINS = ["athletics", "combat", "infiltration", "social", "knowledge", "wilderness", "craft", "magic"];

export const AIDS = ["health", "initiative", "gear", "experience", "groupChecks"] as const;
export type Aid = (typeof AIDS)[number];

/** How long a condition lasts (S2). */
export const DURATIONS = ["untilRemoved", "nextCheck", "rounds", "endOfFight"] as const;

export const TICK_KINDS = ["harm", "restore"] as const;

const text = v.optional(Text, "");
const texts = v.optional(v.array(Text), () => []);
const flag = v.optional(v.boolean(), false);
const size = v.optional(within("size"), 0);

const Key = v.pipe(Text, v.regex(/^[\p{L}\p{N}][\p{L}\p{N}-]*$/u));

const entry = {
  key: Key,
  /** Blank stands for the stock name of the key, in each reader's language. */
  name: text,
  /** What was written with one of these, such as a link, keeps working. */
  formerNames: texts,
};

const Attribute = v.object({
  ...entry,
  /** Blank: one is made from the name. */
  abbreviation: text,
  group: text,
  retired: flag,
  /** The attribute that takes over the skills of a retired one. */
  successor: text,
});

const Domain = v.object(entry);

const Rung = v.object({ ...entry, difficulty: Difficulty });

/** The key of the resource that is money (M1). */
export const MONEY = "money";

/** `max` is a formula, or blank for no maximum. A purse has none, since a payment would be cut short by it. */
const Resource = v.pipe(
  v.object({ ...entry, max: text, retired: flag }),
  v.transform((resource) => (resource.key === MONEY ? { ...resource, max: "" } : resource)),
);

const Derived = v.object({ ...entry, formula: v.optional(Text, "0"), retired: flag });

/** It shifts checks with the same fields as an advantage (S1). */
const Condition = v.object({
  ...entry,
  img: text,
  kind: v.optional(v.picklist(EDGES), "disadvantage"),
  ...perRuleSet(() => size),
  edge: flag,
  attributes: texts,
  skills: texts,
  domains: texts,
  duration: v.optional(v.picklist(DURATIONS), "untilRemoved"),
  rounds: v.optional(within("rounds"), 1),
  /** Its bearer does not defend, and is asked before they use anything. */
  incapacitates: flag,
  endsOnHarm: flag,
  /** What it adds to values. See `condition-changes.ts`. */
  changes: text,
  /** The formula by which it harms or restores a resource at the start of its bearer's turn, or blank. */
  tick: text,
  tickKind: v.optional(v.picklist(TICK_KINDS), "harm"),
  tickResource: v.optional(Text, "health"),
});

/** R1. A resource or condition that the world no longer has is passed over. */
const Rest = v.object({
  ...entry,
  /** By a resource's key, the formula for what it regains. */
  regains: v.optional(v.record(Key, Text), () => ({})),
  /** Brings each resource that has no formula to its maximum. */
  refills: flag,
  /** The keys of conditions. */
  ends: texts,
  /** The identifier of gear of which each uses up one piece, or blank. */
  gear: text,
  byPlayers: flag,
});

/** What a new character may spend (A3). */
export const Creation = v.object({
  attributeStart: within("value"),
  attributePoints: within("points"),
  attributeMax: within("value"),
  skillPoints: within("points"),
  skillMax: within("value"),
  /** Takes the place of `skillMax` for a passion. */
  passionMax: within("value"),
  passions: within("points"),
  experienced: within("points"),
  freeAdvantages: within("points"),
  /** Each of up to so many disadvantages pays for another advantage. */
  disadvantages: within("points"),
  /** Besides those of an origin (A7). */
  powers: v.optional(within("points"), 0),
  /** The sum from which starting gear is paid (M1). With 0, gear is free. */
  money: v.optional(within("count"), 0),
});

/** Formulas in `@next` (A4). What has a blank price cannot be bought. */
const Prices = v.object({ skill: text, attribute: text, advantage: text, power: text });

const cap = v.optional(within("value"), LIMITS.value.max);

/** How high a value can be bought, with what the origin adds (A7). */
const Caps = v.object({ attribute: cap, skill: cap });

/** With retired entries. It is checked first, since what follows compares each entry with all others. */
const LONGEST_LIST = 1000;

const listOf = <Entry extends v.GenericSchema<unknown, { key: string }>>(schema: Entry, stock: object[] = []) =>
  v.pipe(
    v.optional(v.array(v.unknown()), stock),
    v.maxLength(LONGEST_LIST),
    v.array(schema),
    v.checkItems(({ key }, index, all) => all.findIndex((other) => other.key === key) === index),
  );

const keyed = (keys: string[]) => keys.map((key) => ({ key }));
const stockRungs = (id: RuleSetId) =>
  Object.entries(ruleSet(id).ladder).map(([key, difficulty]) => ({ key, difficulty }));

const CurrentRules = v.object({
  format: v.optional(Whole, FORMAT),
  attributes: listOf(Attribute, keyed(STOCK_ATTRIBUTES)),
  domains: listOf(Domain, keyed(STOCK_DOMAINS)),
  ladders: v.optional(v.object(perRuleSet((id) => listOf(Rung, stockRungs(id)))), {}),
  aidsOff: v.optional(v.array(v.picklist(AIDS)), []),
  initiative: v.optional(
    v.object({
      /** Where the world does not play this rule set, the other one is used. */
      rules: v.picklist(RULE_SET_IDS),
      /** An attribute's key or a skill's identifier. */
      trait: Text,
    }),
    { rules: "d20", trait: "dexterity" },
  ),
  /** A formula for characters. Blank: each sheet has its own number. */
  healthMax: text,
  resources: listOf(Resource),
  derived: listOf(Derived),
  conditions: listOf(Condition),
  rests: listOf(Rest),
  /** Null: characters are made without limits or guidance. */
  creation: v.optional(v.nullable(Creation), null),
  prices: v.optional(Prices, {}),
  caps: v.optional(Caps, {}),
  /** What a shop pays for gear, in per cent of its price (M2). */
  shopShare: v.optional(within("percent"), 50),
});

/** What the world setting and an exported file hold. */
export const HouseRules = v.pipe(v.unknown(), v.transform(withLadders), CurrentRules);

export type HouseRules = v.InferOutput<typeof HouseRules>;
type Attribute = v.InferOutput<typeof Attribute>;
type Rung = v.InferOutput<typeof Rung>;
export type Condition = v.InferOutput<typeof Condition>;
export type Rest = v.InferOutput<typeof Rest>;
export type Creation = v.InferOutput<typeof Creation>;

export const stockHouseRules = (): HouseRules => v.parse(HouseRules, {});
