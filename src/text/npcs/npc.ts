// What the import makes of a text, and the facts that it is made of.
import type { Training } from "../../rules/advantages.ts";

export const MOST_NPCS = 500;
export const MOST_POINTS = 9999;

/** An item that the world does not know has no key. */
export interface Named {
  key: string;
  name: string;
}

interface NpcPoints {
  value: number;
  max: number;
}

interface NpcSkill extends Named {
  value: number;
  training: Training;
  attribute: string;
}

export interface Possession extends Named {
  kind: "advantage" | "disadvantage" | "gear" | "power";
  quantity: number;
  /** The formula of a weapon. */
  harm?: string;
  /** To hit with a weapon. */
  bonus?: number;
  /** The key of the condition that a weapon gives when it hits. */
  condition?: string;
  /** Of one piece of gear. */
  price?: number;
  /** An attack that is no known weapon, such as claws, is not loot. */
  hidden?: boolean;
}

export interface Npc {
  name: string;
  concept: string;
  attributes: Record<string, number>;
  /** Health, chance and the world's resources, by key. */
  points: Record<string, NpcPoints>;
  skills: NpcSkill[];
  items: Possession[];
  notes: string[];
}

/** A label with its number, which is still as it was typed. */
export interface Value extends Omit<NpcSkill, "value"> {
  kind: "attribute" | "skill" | "points" | "maximum";
  number: string;
  /** How a dash stands between the two: "Stärke - 3" or "Stärke-3". Either could be a minus. */
  dash?: "spaced" | "glued";
}

/** A stray is text that was not understood. It becomes a note, and is pointed out. */
interface Words {
  kind: "concept" | "note" | "stray";
  text: string;
  /** Values that stand among other words. They count only if the GM says so. */
  doubtful?: Fact[];
}

export type Fact = Value | Possession | Words;

export const isValue = (fact: Fact): fact is Value => "number" in fact;

export const isKnownValue = (fact: Fact): fact is Value => isValue(fact) && fact.key !== "";

/** What an NPC has only once: attributes, health and other points. */
export const vitalsIn = (facts: Fact[]): string[] =>
  facts.flatMap((fact) => (isKnownValue(fact) && fact.kind !== "skill" ? `${fact.kind}.${fact.key}` : []));

export const withDoubtful = (facts: Fact[]): Fact[] =>
  facts.flatMap((fact) => ("text" in fact && fact.doubtful ? [...fact.doubtful, stray(fact.text)] : fact));

export const isUnderstood = ({ kind }: Fact): boolean => kind !== "stray";

export const itemTypeOf = ({ kind }: Pick<Possession, "kind">): Exclude<Possession["kind"], "disadvantage"> =>
  kind === "disadvantage" ? "advantage" : kind;

export const stray = (text: string): Fact => ({ kind: "stray", text });
