// Odds by outcome and by winner. They come from the functions that judge real rolls, so the two cannot disagree.
import { compareScores, prospectsOf, type CheckInputs, type Prospect } from "./check.ts";
import type { Edge } from "./dice.ts";
import type { Outcome } from "./outcome.ts";
import type { D20Check } from "./sets/d20.ts";

/** Exact, disjoint, and summing to 1. */
export type Odds = Record<Outcome, number>;

interface OpposedOdds {
  a: number;
  b: number;
  tie: number;
}

function oddsOf(check: CheckInputs): Odds {
  const odds: Odds = { criticalSuccess: 0, success: 0, failure: 0, criticalFailure: 0 };
  for (const { outcome, probability } of prospectsOf(check)) if (outcome) odds[outcome] += probability;
  return odds;
}

/** How often each of two independent rolls wins. */
export function contestOdds(a: readonly Prospect[], b: readonly Prospect[]): OpposedOdds {
  const odds: OpposedOdds = { a: 0, b: 0, tie: 0 };
  for (const first of a) {
    for (const second of b) {
      const lead = compareScores(first, second);
      const winner = lead === 0 ? "tie" : lead > 0 ? "a" : "b";
      odds[winner] += first.probability * second.probability;
    }
  }
  return odds;
}

// The rest serves macros, which give plain numbers.

const PLAIN = { parts: [], shifts: [], modifier: 0, edge: null, resistsSpell: false, difficulty: null, opposed: false };

function poolOf(dice: number, faces = 6): CheckInputs {
  return { ...PLAIN, rules: "pool", parts: [{ value: dice }], faces };
}

export function d20Odds(check: Omit<D20Check, "die"> & { edge?: Edge | null }): Odds {
  const { modifier, difficulty, edge = null, resistsSpell = false } = check;
  return oddsOf({ ...PLAIN, rules: "d20", faces: 20, modifier, difficulty, edge, resistsSpell });
}

export function poolOdds({ dice, difficulty, faces }: { dice: number; difficulty: number; faces?: number }): Odds {
  return oddsOf({ ...poolOf(dice, faces), difficulty });
}

/** `a` and `b` are numbers of dice. */
export function opposedOdds(pools: {
  a: number;
  b: number;
  shiftA?: number;
  shiftB?: number;
  faces?: number;
}): OpposedOdds {
  const side = (dice: number, modifier = 0): Prospect[] =>
    prospectsOf({ ...poolOf(dice, pools.faces), modifier, opposed: true });
  return contestOdds(side(pools.a, pools.shiftA), side(pools.b, pools.shiftB));
}
