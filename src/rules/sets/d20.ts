// The German text: one d20 plus an attribute or a skill, against a difficulty.
import type { Outcome } from "../outcome.ts";
import type { RuleSet } from "../rule-set.ts";

export interface D20Check {
  die: number;
  modifier: number;
  difficulty: number;
  resistsSpell?: boolean;
}

/** Reach the difficulty. A natural 20 or 1 overrules the total, unless a spell is resisted (D1 to D4). */
export function judgeD20({ die, modifier, difficulty, resistsSpell }: D20Check): { total: number; outcome: Outcome } {
  const total = die + modifier;
  if (!resistsSpell && die === 20) return { total, outcome: "criticalSuccess" };
  if (!resistsSpell && die === 1) return { total, outcome: "criticalFailure" };
  return { total, outcome: total >= difficulty ? "success" : "failure" };
}

export const d20: RuleSet = {
  icon: "dice-d20",
  look: {
    accent: "light-dark(#8e2437, #f29aa4)",
    solid: "light-dark(#8e2437, #a53044)",
    banner: "#802233",
    silhouette: "polygon(50% 0, 95% 25%, 95% 75%, 50% 100%, 5% 75%, 5% 25%)",
  },
  has: { edge: true, levels: false, spellResistance: true, attributeBesideSkill: false },
  ladder: {},
  valuesGive: "bonus",
  attributeFactor: 1,
  shiftsMove: "total",
  lowestTotal: -Infinity,
  reopenedWithAdvantage: { value: 0, edge: "advantage" },
  faces: 20,

  dice({ edge }) {
    if (!edge) return { count: 1, faces: 20 };
    return { count: 2, faces: 20, keep: edge === "advantage" ? "highest" : "lowest" };
  },

  judge({ natural, total, target, resistsSpell }) {
    const { outcome } = judgeD20({ die: natural, modifier: total - natural, difficulty: target, resistsSpell });
    return { outcome, levels: 0 };
  },

  // No margin is critical or earns levels. Only the die is critical, as in any check (O6).
  judgeVictory: () => ({ critical: false, levels: 0 }),

  // The die decides criticals, not the total.
  criticalTotals: () => null,
};
