// E2: what one check has added to the story, and to its roller's luck.
import type { CheckMessage } from "../../data/messages/check-index.ts";
import { paidFor, standingTry, verdictOf } from "../../data/messages/check-result.ts";
import type { CheckData } from "../../data/messages/check.ts";
import { labelText } from "../../platform/i18n.ts";
import { successOddsOf, type Verdict } from "../../rules/check.ts";
import { sum } from "../../rules/dice.ts";
import { isFailure, isSuccess, type Outcome } from "../../rules/outcome.ts";
import { party } from "../party.ts";

export interface Turn {
  name: string;
  /** Null without a verdict. A success at a cost is a success (D9). */
  succeeded: boolean | null;
  critical: Outcome | null;
  note: string;
  cost: string;
  /** The first and the last total, where rerolls made a success of a failure. */
  turned: { from: number; to: number } | null;
  /** The total of a hero's success that had not a point to spare. */
  byAHair: number | null;
}

export interface Luck {
  rolls: number;
  successes: number;
  /** The sum of the rolls' odds. */
  expected: number;
}

export const isHero = (who: { uuid: string }): boolean => party().some(({ uuid }) => uuid === who.uuid);

export const hasSucceeded = ({ outcome, hasCost }: CheckData): boolean | null =>
  outcome && (isSuccess(outcome) || hasCost);

/** What every recap tells, however long it gets. */
export const isTurningPoint = ({ critical, cost, turned }: Turn): boolean => Boolean(critical ?? turned ?? cost);

const firstVerdict = (check: CheckData, against: number | null): Verdict =>
  verdictOf(check, check.throws[0] ?? [], against);

/** Judging the first dice anew could tell of a hidden difficulty. That a point was paid for a failure, everyone saw. */
function wasTurned(check: CheckData): boolean {
  if (standingTry(check) < 1 || !isSuccess(check.outcome)) return false;
  return check.hidden ? paidFor(check) > 0 : isFailure(firstVerdict(check, check.rivalTotal).outcome);
}

/** One side's critical success is the other's critical failure. It is told once: of the hero, else of the winner. */
function isToldByRival(check: CheckData): boolean {
  const rival = check.rival?.system;
  if (!rival || check.note) return false;
  const areAlike = isHero(check.actor) === isHero(rival.actor);
  return Boolean(rival.note) || (areAlike ? isFailure(check.outcome) : isHero(rival.actor));
}

/** To say so of a hidden difficulty would name it. */
function wasByAHair(check: CheckData): boolean {
  if (check.hidden || check.automatic || check.outcome !== "success") return false;
  return check.verdict.margin === 0 && isHero(check.actor);
}

export function turnOf({ system: check }: CheckMessage): Turn {
  const { critical } = check;
  return {
    name: check.actor.name,
    succeeded: hasSucceeded(check),
    critical: critical && isToldByRival(check) ? null : critical,
    note: check.note,
    cost: check.hasCost ? labelText(check.cost) : "",
    turned: wasTurned(check) ? { from: firstVerdict(check, null).total, to: check.total } : null,
    byAHair: wasByAHair(check) ? check.total : null,
  };
}

/** An opposed roll counts against the other side's first dice, since a reroll of those depends on who was ahead. */
function firstRollOf({ system: check }: CheckMessage): { succeeded: boolean; odds: number }[] {
  const rival = check.rival?.system;
  const against = rival && check.rivalTotal !== null ? firstVerdict(rival, null).total : null;
  const hasKnownOdds = check.opposed ? against !== null : check.difficulty !== null && !check.hidden;
  if (check.automatic || !hasKnownOdds) return [];
  return [{ succeeded: isSuccess(firstVerdict(check, against).outcome), odds: successOddsOf(check, against) }];
}

export function luckIn(checks: readonly CheckMessage[]): Luck {
  const rolls = checks.flatMap(firstRollOf);
  return {
    rolls: rolls.length,
    successes: rolls.filter(({ succeeded }) => succeeded).length,
    expected: sum(rolls.map(({ odds }) => odds)),
  };
}
