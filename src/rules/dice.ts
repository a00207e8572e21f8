// What a handful of dice shows, and how likely each result is, whichever rule set throws them.

export interface Dice {
  count: number;
  faces: number;
  /** Left out, all dice are added up. */
  keep?: "highest" | "lowest";
}

/** The probability of each result, indexed by the result. */
type Distribution = readonly number[];

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The kept die, or the sum of all. No dice total 0 (P8). */
export function naturalShownBy({ keep }: Dice, faces: readonly number[]): number {
  if (!keep) return sum(faces);
  return keep === "highest" ? Math.max(...faces) : Math.min(...faces);
}

const sumsByDice = new Map<string, Distribution>();

export function distributionOf(dice: Dice): Distribution {
  if (dice.keep) return keptFaces(dice);
  const key = `${dice.count}d${dice.faces}`;
  const sums = sumsByDice.get(key) ?? convolve(dice);
  sumsByDice.set(key, sums);
  return sums;
}

/** Only additions, so the far tails keep their precision. */
function convolve({ count, faces }: Dice): Distribution {
  let sums = new Float64Array([1]);
  for (let rolled = 0; rolled < count; rolled++) {
    const next = new Float64Array(sums.length + faces);
    for (let before = rolled; before < sums.length; before++) {
      const share = (sums[before] ?? 0) / faces;
      for (let total = before + 1; total <= before + faces; total++) next[total] = (next[total] ?? 0) + share;
    }
    sums = next;
  }
  return Array.from(sums);
}

/** The highest die is n in those throws that have nothing above n, less those that have nothing above n − 1. */
function keptFaces({ count, faces, keep }: Dice): Distribution {
  return Array.from({ length: faces + 1 }, (_, face) => {
    if (face === 0) return 0;
    const rank = keep === "highest" ? face : faces + 1 - face;
    return (rank ** count - (rank - 1) ** count) / faces ** count;
  });
}

export const EDGES = ["advantage", "disadvantage"] as const;
export type Edge = (typeof EDGES)[number];

/** Advantage and disadvantage cancel each other, however many there are of each (D6). */
export function netEdge(edges: (Edge | null | undefined)[]): Edge | null {
  const advantage = edges.includes("advantage");
  if (advantage === edges.includes("disadvantage")) return null;
  return advantage ? "advantage" : "disadvantage";
}
