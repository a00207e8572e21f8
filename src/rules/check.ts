// The arithmetic of a check, in any rule set. Rolls, cards, sheets and odds all take their numbers from here.
import { type Dice, distributionOf, type Edge, naturalShownBy, sum } from "./dice.ts";
import { LIMITS } from "./limits.ts";
import { isCritical, isSuccess, type Outcome } from "./outcome.ts";
import { ruleSet, type RuleSetId } from "./rule-sets.ts";

/** All that is needed to roll a check, judge it and give its odds. */
export interface CheckInputs {
  rules: RuleSetId;
  /** Attribute, skill and effects on them. */
  parts: readonly { value: number }[];
  /** Advantages and the like, in the roller's favour. */
  shifts: readonly { value: number }[];
  modifier: number;
  edge: Edge | null;
  faces: number;
  resistsSpell: boolean;
  /** Before advantages; null until the GM judges, and in an opposed roll. */
  difficulty: number | null;
  opposed: boolean;
  /** Whether a natural 20 or 1 decides an opposed roll (O6). Checks of formats 1 and 2 were judged without it. */
  opposedCriticals?: boolean;
}

/** What one side of an opposed roll has to show. */
export interface Score {
  total: number;
  /** Set where the dice alone are critical. That counts before any total. */
  critical: Outcome | null;
}

export interface Verdict {
  total: number;
  /** Null with nothing to judge against, and in a stand-off. */
  outcome: Outcome | null;
  levels: number;
  /** The total less the target or the other side's total; 0 without either. A critical die can contradict its sign. */
  margin: number;
}

/** A result that a check can have, and how likely it is. */
export interface Prospect extends Verdict, Score {
  probability: number;
}

const sizeOf = ({ parts }: CheckInputs): number => sum(parts.map((part) => part.value));

/** What advantages, conditions and the modifier come to, in the roller's favour. */
export function favourOf({ shifts, modifier }: CheckInputs): number {
  return sum(shifts.map((shift) => shift.value)) + modifier;
}

/** Whether advantages lower the difficulty (P4) and leave the total alone (D10, O2). */
export function shiftsDifficulty({ rules, opposed }: Pick<CheckInputs, "rules" | "opposed">): boolean {
  return ruleSet(rules).shiftsMove === "difficulty" && !opposed;
}

export function diceOf(check: CheckInputs): Dice {
  return ruleSet(check.rules).dice({ size: sizeOf(check), faces: check.faces, edge: check.edge });
}

/** What is added to the dice. */
export function bonusOf(check: CheckInputs): number {
  const values = ruleSet(check.rules).valuesGive === "bonus" ? sizeOf(check) : 0;
  return values + (shiftsDifficulty(check) ? 0 : favourOf(check));
}

/** The number to reach. No advantage lowers it below 1. */
export function targetOf(check: CheckInputs): number | null {
  if (check.difficulty === null || !shiftsDifficulty(check)) return check.difficulty;
  return Math.max(1, check.difficulty - favourOf(check));
}

/** The same, or in an opposed roll the other side's total. Null while that is not known. */
export const numberToMeet = (check: CheckInputs, against: Score | null): number | null =>
  check.opposed ? (against?.total ?? null) : targetOf(check);

/** A decisive check's difficulty is always told (D8), and an opposed roll has none. */
export function isSecret(terms: { hidden?: boolean; decisive?: boolean; opposed?: boolean }): boolean {
  return Boolean(terms.hidden) && !terms.decisive && !terms.opposed;
}

/** What the dice alone show: the one that is kept, or their sum. */
export function naturalOf(check: CheckInputs, faces: readonly number[]): number {
  return naturalShownBy(diceOf(check), faces);
}

export function totalOf(check: CheckInputs, natural: number): number {
  return Math.max(ruleSet(check.rules).lowestTotal, natural + bonusOf(check));
}

/** The critical result that no difficulty could change, such as a natural 20 (D3). Null for any other dice. */
export function criticalOfDice(check: CheckInputs, natural: number, total = totalOf(check, natural)): Outcome | null {
  const { resistsSpell } = check;
  const against = (target: number): Outcome =>
    ruleSet(check.rules).judge({ natural, total, target, resistsSpell }).outcome;
  const easiest = against(LIMITS.difficulty.min);
  return isCritical(easiest) && easiest === against(LIMITS.difficulty.max) ? easiest : null;
}

export function scoreOf(check: CheckInputs, natural: number): Score {
  const total = totalOf(check, natural);
  return { total, critical: check.opposedCriticals ? criticalOfDice(check, natural, total) : null };
}

const rankOf = ({ critical }: Score): number => (critical ? (isSuccess(critical) ? 1 : -1) : 0);

/** Above 0 if the first side wins, below 0 if the second does, and 0 in a stand-off (O4). */
export const compareScores = (a: Score, b: Score): number => rankOf(a) - rankOf(b) || a.total - b.total;

function judgeSide(check: CheckInputs, own: Score, other: Score): Verdict {
  const { total } = own;
  const lead = compareScores(own, other);
  if (!lead) return { total, outcome: null, levels: 0, margin: 0 };
  const margin = total - other.total;
  const [winner, loser] = lead > 0 ? [own, other] : [other, own];
  const victory = ruleSet(check.rules).judgeVictory(winner.total, loser.total);
  // A 20 that loses to another 20 is a plain failure, and a 1 that beats another 1 a plain success.
  const critical = victory.critical || rankOf(own) === Math.sign(lead);
  if (lead > 0) return { total, margin, outcome: critical ? "criticalSuccess" : "success", levels: victory.levels };
  return { total, margin, outcome: critical ? "criticalFailure" : "failure", levels: 0 };
}

/** `against` is the other side of an opposed roll. */
export function judgeCheck(check: CheckInputs, natural: number, against: Score | null = null): Verdict {
  if (check.opposed && against) return judgeSide(check, scoreOf(check, natural), against);
  const total = totalOf(check, natural);
  const target = check.opposed ? null : targetOf(check);
  if (target === null) return { total, outcome: null, levels: 0, margin: 0 };
  const judgement = ruleSet(check.rules).judge({ natural, total, target, resistsSpell: check.resistsSpell });
  return { total, margin: total - target, ...judgement };
}

/** The highest difficulty at which these dice succeed. */
export function reachOf(check: CheckInputs, natural: number): number {
  const critical = criticalOfDice(check, natural);
  if (critical) return isSuccess(critical) ? LIMITS.difficulty.max : 0;
  return totalOf(check, natural) + (shiftsDifficulty(check) ? favourOf(check) : 0);
}

/** Every result that the check can have, lowest first. */
export function prospectsOf(check: CheckInputs, against: Score | null = null): Prospect[] {
  return distributionOf(diceOf(check)).flatMap((probability, natural) =>
    probability ? [{ ...scoreOf(check, natural), ...judgeCheck(check, natural, against), probability }] : [],
  );
}

/** The probability of a success or better. */
export function successOddsOf(check: CheckInputs, against: Score | null = null): number {
  const naturals = distributionOf(diceOf(check));
  // Higher dice never do worse, so only the lowest success has to be found.
  const lowest = naturals.findIndex(
    (probability, natural) => probability && isSuccess(judgeCheck(check, natural, against).outcome),
  );
  if (lowest < 0) return 0;
  // A certainty must be exactly 1, which a sum of rounded terms is not.
  return naturals.slice(0, lowest).some(Boolean) ? Math.min(sum(naturals.slice(lowest)), 1 - Number.EPSILON) : 1;
}

/** For comparing characters: the mean result with every advantage counted in, whatever it moves. */
export function meanResultOf(check: CheckInputs): number {
  const mean = sum(distributionOf(diceOf(check)).map((probability, natural) => probability * natural));
  // Rounded, so that equals stay equal despite the noise of floating point.
  return Math.round((mean + bonusOf({ ...check, opposed: true })) * 1000) / 1000;
}
