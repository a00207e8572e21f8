// What a recap notes of the evening's checks: the few that stood out, and each roller's luck (E2).
import { findCreature } from "../../data/actors/lookup.ts";
import type { CheckMessage } from "../../data/messages/check-index.ts";
import { paidFor, standingTry, verdictOf } from "../../data/messages/check-result.ts";
import type { CheckData } from "../../data/messages/check.ts";
import { findUse } from "../../data/messages/use.ts";
import { labelText, translate } from "../../platform/i18n.ts";
import { naturalOf, scoreOf, successOddsOf, type Score, type Verdict } from "../../rules/check.ts";
import { sum } from "../../rules/dice.ts";
import { isFailure, isSuccess, type Outcome } from "../../rules/outcome.ts";
import { party } from "../party.ts";

/** A critical result, a success at a cost, or a reroll that turned a failure. One check can be several of these. */
export interface Moment {
  name: string;
  /** The other side of an opposed roll. Like the next four, it may be blank. */
  rival: string;
  task: string;
  /** The skill, attribute or item. */
  rolled: string;
  /** What the GM said of it. */
  note: string;
  cost: string;
  critical: Outcome | null;
  /** The first and the last total. */
  turned: { from: number; to: number } | null;
}

export interface Luck {
  rolls: number;
  successes: number;
  /** The sum of the rolls' odds. */
  expected: number;
}

const isHero = ({ actor }: CheckData): boolean => party().some(({ uuid }) => uuid === actor.uuid);

const firstVerdict = (check: CheckData, against: Score | null): Verdict =>
  verdictOf(check, check.throws[0] ?? [], against);

/**
 * Whether a reroll turned a failure. With a hidden difficulty only a paid reroll counts: everyone saw that it followed
 * a failure, while judging the first dice could give the difficulty away.
 */
function wasTurned(check: CheckData): boolean {
  if (standingTry(check) < 1 || !isSuccess(check.outcome)) return false;
  return check.hidden ? paidFor(check) > 0 : isFailure(firstVerdict(check, check.rivalScore).outcome);
}

/**
 * Where both sides of an opposed roll are critical, one is listed: the one with a note, else the hero, else the winner.
 */
function isListedByRival(check: CheckData): boolean {
  const rival = check.rival?.system;
  if (!rival?.critical || check.note) return false;
  return Boolean(rival.note) || (isHero(check) === isHero(rival) ? isFailure(check.outcome) : isHero(rival));
}

/** Players are not shown what an NPC rolls in a use (U7), and a card that has been deleted may have been one. */
function rolledIn({ group, actor, title }: CheckData): string {
  const use = findUse(group)?.system;
  if (use) {
    const item = labelText(use.item);
    return use.against === "opposed" && actor.uuid !== use.user.uuid ? translate("SC.Recap.defence", { item }) : item;
  }
  const isKnown = !group || game.messages.has(group) || findCreature(actor.uuid)?.hasPlayerOwner;
  return isKnown ? labelText(title) : "";
}

function momentOf({ system: check }: CheckMessage): Moment[] {
  const critical = isListedByRival(check) ? null : check.critical;
  const turned = wasTurned(check) ? { from: firstVerdict(check, null).total, to: check.total } : null;
  if (!critical && !turned && !check.hasCost) return [];
  const moment = {
    name: check.actor.name,
    rival: check.rival?.system.actor.name ?? "",
    task: check.task.name,
    rolled: rolledIn(check),
    note: check.note,
    cost: check.hasCost ? labelText(check.cost) : "",
    critical,
    turned,
  };
  return [moment];
}

export const momentsIn = (checks: readonly CheckMessage[]): Moment[] => checks.flatMap(momentOf);

/** An opposed roll counts against the other side's first dice, since a reroll of those depends on who was ahead. */
function firstRollOf({ system: check }: CheckMessage): { succeeded: boolean; odds: number }[] {
  const rival = check.rival?.system;
  const against = rival && check.rivalTotal !== null ? scoreOf(rival, naturalOf(rival, rival.throws[0] ?? [])) : null;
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
