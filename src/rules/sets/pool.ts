// The French text: as many dice as attribute and skill, added up, against a rung of the ladder.
import type { Judgement, RuleSet } from "../rule-set.ts";

/** One level for each whole ten of margin (P6, O3). */
const successLevels = (margin: number): number => Math.max(0, Math.floor(margin / 10));

/** Half the difficulty, and double (P7). */
function criticalTotals(difficulty: number): { failure: number; success: number } {
  return { failure: Math.floor(difficulty / 2), success: 2 * difficulty };
}

/** Judges a total against the difficulty that advantages have left, which is at least 1 (P4 to P7). */
export function judgePool(check: { total: number; difficulty: number }): Judgement {
  const { total } = check;
  const difficulty = Math.max(1, check.difficulty);
  const levels = successLevels(total - difficulty);
  const critical = criticalTotals(difficulty);
  if (total >= critical.success) return { outcome: "criticalSuccess", levels };
  if (total >= difficulty) return { outcome: "success", levels };
  return { outcome: total <= critical.failure ? "criticalFailure" : "failure", levels };
}

export const pool: RuleSet = {
  icon: "dice",
  look: {
    accent: "light-dark(#0f5c66, #74cdd3)",
    solid: "light-dark(#0f5c66, #136c78)",
    banner: "#0f5560",
    silhouette: "none",
  },
  has: { edge: false, levels: true, spellResistance: false, attributeBesideSkill: true },
  // The text has no rung at 18 (P3).
  ladder: { obvious: 6, easy: 12, average: 24, hard: 30, veryHard: 36, unthinkable: 42, impossible: 48 },
  valuesGive: "dice",
  attributeFactor: 2,
  shiftsMove: "difficulty",
  lowestTotal: 0,
  // One step of the ladder.
  reopenedWithAdvantage: { value: 6, edge: null },
  faces: null,

  dice: ({ size, faces }) => ({ count: Math.max(0, size), faces }),

  judge: ({ total, target }) => judgePool({ total, difficulty: target }),

  // Twice the loser's total is critical for both sides (O3).
  judgeVictory: (winner, loser) => ({ critical: winner >= 2 * loser, levels: successLevels(winner - loser) }),

  criticalTotals,
};

interface OpposedVerdict {
  winner: "a" | "b" | null;
  levels: number;
  critical: boolean;
}

/** Two pool totals. A tie is a stand-off (O4). */
export function judgeOpposed({ a, b }: { a: number; b: number }): OpposedVerdict {
  if (a === b) return { winner: null, levels: 0, critical: false };
  return { winner: a > b ? "a" : "b", ...pool.judgeVictory(Math.max(a, b), Math.min(a, b)) };
}
