import type { Outcome } from "./outcome.ts";

export const REROLL_COST = 1;

/** What one check has done to a balance. */
export interface Points {
  /** What its latest result earns by the rules. */
  due: number;
  /** What it really added: less than is due at the cap, more where an award was spent before it could be taken back. */
  credited: number;
  paid: number;
}

export const NO_POINTS: Points = { due: 0, credited: 0, paid: 0 };

/** C1, C3: only a failure earns. */
export function awardFor(outcome: Outcome | null): number {
  if (outcome === "criticalFailure") return 2;
  return outcome === "failure" ? 1 : 0;
}

/** C6: how much of a gain fits under the cap; a cap of 0 is none. */
export function underCap(gain: number, balance: number, cap: number): number {
  return cap ? Math.min(gain, Math.max(0, cap - balance)) : gain;
}

/** C5: a check's own award cannot pay for its reroll. */
export function canPayReroll(balance: number, { credited }: Points): boolean {
  return balance - credited >= REROLL_COST;
}

/**
 * C4, C10: works a check's points out again. `balance` still holds the old ones.
 * New dice withdraw the old award; a correction leaves what was rightly earned, even past the cap.
 */
export function pointsAfter(
  old: Points,
  { due, paid, newDice }: { due: number; paid: number; newDice: boolean },
  balance: number,
  cap: number,
): Points {
  if (!newDice && due === old.due && paid === old.paid) return { due, paid, credited: old.credited };
  const withoutAward = balance - old.credited + old.paid - paid;
  const kept = newDice ? 0 : Math.min(old.credited, due);
  const alreadySpent = Math.max(0, -withoutAward);
  return { due, paid, credited: Math.max(underCap(due, withoutAward, cap), kept, alreadySpent) };
}

/** What a GM's grant really moves: it stops at the cap and at 0. */
export function grantable(amount: number, balance: number, cap: number): number {
  return amount > 0 ? underCap(amount, balance, cap) : Math.max(amount, 0 - balance);
}
