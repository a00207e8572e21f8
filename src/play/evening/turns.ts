// E2: what a check has added to the story, and to its roller's luck.
import type { CheckMessage } from "../../data/messages/check-index.ts";
import { paidFor, standingTry, verdictOf } from "../../data/messages/check-result.ts";
import type { CheckData } from "../../data/messages/check.ts";
import { findUse } from "../../data/messages/use.ts";
import { labelText, translate } from "../../platform/i18n.ts";
import { naturalOf, successOddsOf, type Verdict } from "../../rules/check.ts";
import { criticalOfDice } from "../../rules/critical.ts";
import { sum } from "../../rules/dice.ts";
import { isCritical, isFailure, isSuccess, type Outcome } from "../../rules/outcome.ts";
import { party } from "../party.ts";

export interface Turn {
  name: string;
  /** The task, or what was used. Blank if neither has a name. */
  task: string;
  /** What was rolled, and against whom. */
  scene: string;
  critical: Outcome | null;
  note: string;
  cost: string;
  /** The first and the last total, where rerolls made a success of a failure. */
  turned: { from: number; to: number } | null;
}

export interface Luck {
  rolls: number;
  successes: number;
  /** The sum of the rolls' odds. */
  expected: number;
}

const firstVerdict = (check: CheckData, against: number | null): Verdict =>
  verdictOf(check, check.throws[0] ?? [], against);

/** Judging the first dice anew could tell of a hidden difficulty. That a point was paid for a failure, everyone saw. */
function wasTurned(check: CheckData): boolean {
  if (standingTry(check) < 1 || !isSuccess(check.outcome)) return false;
  return check.hidden ? paidFor(check) > 0 : isFailure(firstVerdict(check, check.rivalTotal).outcome);
}

/** Some dice are critical before the GM has named a difficulty. */
function criticalOf(check: CheckData): Outcome | null {
  const { outcome, opposed, standingFaces } = check;
  if (outcome || opposed) return isCritical(outcome) ? outcome : null;
  return criticalOfDice(check, naturalOf(check, standingFaces));
}

/** A use is told by its item, since players are not shown what an NPC rolls in one (U7). */
function settingOf(check: CheckData): Pick<Turn, "task" | "scene"> {
  const against = (trait: string, rival?: string): string =>
    rival ? translate("SC.Recap.against", { trait, rival }) : trait;
  const use = findUse(check.group)?.system;
  const rival = check.rival?.system.actor.name;
  if (!use) return { task: check.task.name, scene: against(labelText(check.title), rival) };
  const target = check.actor.uuid === use.user.uuid ? rival : check.actor.name;
  return { task: check.task.name || labelText(use.item), scene: against(use.user.name, target) };
}

/** One side's critical success is the other's critical failure. It is told once: of the hero, else of the winner. */
function isToldByRival(check: CheckData): boolean {
  const rival = check.rival?.system;
  if (!rival || check.note) return false;
  const isHero = ({ actor }: CheckData): boolean => party().some(({ uuid }) => uuid === actor.uuid);
  return Boolean(rival.note) || (isHero(check) === isHero(rival) ? isFailure(check.outcome) : isHero(rival));
}

/** None for a check that nobody will talk about. */
export function turnOf({ system: check }: CheckMessage): Turn[] {
  const critical = criticalOf(check);
  const turn: Turn = {
    name: check.actor.name,
    ...settingOf(check),
    critical: critical && isToldByRival(check) ? null : critical,
    note: check.note,
    cost: check.hasCost ? labelText(check.cost) : "",
    turned: wasTurned(check) ? { from: firstVerdict(check, null).total, to: check.total } : null,
  };
  return turn.critical || turn.cost || turn.turned ? [turn] : [];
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
