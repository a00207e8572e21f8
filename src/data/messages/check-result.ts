// Reads a record by the rules. That includes one that has yet to be stored.
import { awardFor, type Points } from "../../rules/chance.ts";
import { judgeCheck, naturalOf, reachOf, type Score, type Verdict } from "../../rules/check.ts";
import type { Effort } from "../actors/attempts.ts";
import type { CheckRecord } from "./check-record.ts";
import { isFailure, type Outcome } from "../../rules/outcome.ts";

/** The index of the roll that stands; −1 where there were no dice. */
export function standingTry({ tries }: Pick<CheckRecord, "tries">): number {
  return tries.findLastIndex(({ undone }) => !undone);
}

type SeenRival = Pick<CheckRecord, "against" | "againstCritical">;

/** The other side of an opposed roll, as a record keeps it. */
export const seenRival = (score: Score | null = null): SeenRival => ({
  against: score?.total ?? null,
  againstCritical: score?.critical ?? null,
});

export const lastSeenRival = ({ against, againstCritical }: SeenRival): Score | null =>
  against === null ? null : { total: against, critical: againstCritical };

export function verdictOf(record: CheckRecord, faces: readonly number[], against: Score | null): Verdict {
  if (record.automatic) return { total: 0, outcome: "success", levels: 0, margin: 0 };
  return judgeCheck(record, naturalOf(record, faces), against);
}

/** C9, C10, C12: what the check earns now. */
export function dueFor(record: CheckRecord, faces: readonly number[], blind: boolean): number {
  const awardWith = (modifier: number): number =>
    awardFor(verdictOf({ ...record, modifier }, faces, lastSeenRival(record)).outcome);
  const { chance, confirmed, voided, modifier, ownPenalty } = record;
  if (blind || voided) return 0;
  if (chance === "earns") return awardWith(modifier);
  return chance === "earnsIfConfirmed" && confirmed ? awardWith(modifier + ownPenalty) : 0;
}

/** C12: the GM's word could make it earn more. */
export const awaitsConfirmation = ({ chance, confirmed, ownPenalty }: CheckRecord): boolean =>
  chance === "earnsIfConfirmed" && (!confirmed || ownPenalty > 0);

export function paidFor({ tries, voided }: CheckRecord): number {
  return voided ? 0 : tries.reduce((total, { paid, undone }) => total + (undone ? 0 : paid), 0);
}

export const netOf = ({ credited, paid }: Points): number => credited - paid;

const namesCost = ({ cost }: Pick<CheckRecord, "cost">): boolean => Boolean(cost.key || cost.name);

/** A cost stays on record when a correction turns the failure into a success, and then counts for nothing. */
export const isAtCost = (record: Pick<CheckRecord, "cost">, outcome: Outcome | null): boolean =>
  namesCost(record) && isFailure(outcome);

/** A success at a cost meets the difficulty that the GM ruled on, and one without dice meets none. */
export function effortOf(record: CheckRecord, faces: readonly number[]): Effort {
  const { rules, skill, attribute, automatic, difficulty } = record;
  const rolled = automatic ? 0 : reachOf(record, naturalOf(record, faces));
  return { rules, skill, attribute, reach: Math.max(rolled, namesCost(record) ? (difficulty ?? 0) : 0) };
}
