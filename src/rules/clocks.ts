// House rule: what a check adds to a clock and to its danger clock (K2).
import type { Verdict } from "./check.ts";

export const MOST_OPEN_CLOCKS = 50;

interface Dial {
  size: number;
  value: number;
}

export interface Segments {
  clock: number;
  danger: number;
}

export const isFull = ({ size, value }: Dial): boolean => value >= size;

/** `hasCost` turns a failure into a success at a cost. */
export function segmentsFor({ outcome, levels }: Pick<Verdict, "outcome" | "levels">, hasCost = false): Segments {
  if (!outcome) return { clock: 0, danger: 0 };
  if (outcome === "success") return { clock: 1 + levels, danger: 0 };
  if (outcome === "criticalSuccess") return { clock: 2 + levels, danger: 0 };
  if (hasCost) return { clock: 1, danger: 0 };
  return { clock: 0, danger: outcome === "criticalFailure" ? 2 : 1 };
}
