// All that the system knows of a rule set. Code outside `sets/` asks these questions, and never which set it is.
import type { Dice, Edge } from "./dice.ts";
import type { Outcome } from "./outcome.ts";

/** What an advantage does to a check, in the roller's favour. */
export interface Worth {
  value: number;
  edge: Edge | null;
}

/** A total and what it is measured against. */
interface Attained {
  /** What the dice alone show. */
  natural: number;
  total: number;
  target: number;
  resistsSpell: boolean;
}

export interface Judgement {
  outcome: Outcome;
  levels: number;
}

export interface Features {
  /** A check can be rolled with advantage or disadvantage. */
  edge: boolean;
  /** A success has levels. */
  levels: boolean;
  /** A check to resist a spell is judged in a way of its own. */
  spellResistance: boolean;
  /** A skill's check adds an attribute, which the roller may swap for another. */
  attributeBesideSkill: boolean;
}

/** CSS values. The build turns them into the rule for `data-rules`. */
interface Look {
  /** The accent as text or line. */
  accent: string;
  /** The accent as a button's fill. */
  solid: string;
  banner: string;
  /** The `clip-path` of a total. */
  silhouette: string;
}

export interface RuleSet {
  /** A Font Awesome name. */
  icon: string;
  look: Look;
  has: Features;
  /** The named difficulties of a new world. */
  ladder: Readonly<Record<string, number>>;
  /** What a character's values become: a bonus on the dice, or their number. */
  valuesGive: "bonus" | "dice";
  /** How often an attribute counts when it is rolled without a skill. */
  attributeFactor: number;
  /** What advantages move. Where there is no difficulty to move, as in an opposed roll, it is always the total. */
  shiftsMove: "total" | "difficulty";
  /** The least that a total can be, however much counts against it. */
  lowestTotal: number;
  /** What it is worth when the GM reopens a task "with advantage". */
  reopenedWithAdvantage: Worth;
  /** Null where the world chooses the die. */
  faces: number | null;

  /** `size` is the sum of the character's values. */
  dice(check: { size: number; faces: number; edge: Edge | null }): Dice;
  /** Higher dice must never do worse: the odds rely on it. */
  judge(attained: Attained): Judgement;
  /** What the winner of an opposed roll has achieved. */
  judgeVictory(winner: number, loser: number): { critical: boolean; levels: number };
  /** The highest total that is a critical failure and the lowest that is a critical success; null if no total is. */
  criticalTotals(target: number): { failure: number; success: number } | null;
}
