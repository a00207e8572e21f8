// What the request window shows of each character's prospects while the GM chooses.
import { attemptAt } from "../../data/actors/attempts.ts";
import { findCreature, type Creature } from "../../data/actors/lookup.ts";
import { ladder } from "../../data/house-rules.ts";
import { participantOf, type Participant } from "../../data/messages/participant.ts";
import { asDifficulty } from "../../data/messages/request.ts";
import { formatPercent, labelText, translate } from "../../platform/i18n.ts";
import { orRefusal, Refusal, unlessRefused } from "../../platform/refusal.ts";
import { isSpent } from "../../play/checks/attempt-rule.ts";
import { bestOffered } from "../../play/checks/best.ts";
import { circumstancesOf, taskIdOf } from "../../play/checks/check.ts";
import { compose, type Composition } from "../../play/checks/compose.ts";
import { opponentOptions } from "../../play/requests/opponent.ts";
import type { CheckOptions } from "../../play/checks/options.ts";
import { passesMinorTask } from "../../rules/advantages.ts";
import { prospectsOf, successOddsOf, targetOf, type CheckInputs } from "../../rules/check.ts";
import { sum } from "../../rules/dice.ts";
import { oddsChart, type OddsChart, rangeCaption } from "../odds-chart.ts";
import { formulaText, shiftTerms } from "../wording.ts";

/** The row and the column of the table that the GM is pointing at. */
export interface Pointer {
  uuid?: string;
  difficulty?: number;
}

interface Column {
  /** Where it is one number. */
  difficulty?: number;
  odds(check: CheckInputs): number | null;
}

interface OddsRow extends Participant {
  makeup?: string;
  /** In place of the cells. */
  note?: string;
  cells?: { difficulty?: number; percent: string; share: number }[];
}

export interface OddsTable {
  /** Of the column before the rungs; blank where there is none. */
  heading: string;
  columns: number;
  rungs: { difficulty: number; name: string }[];
  rows: OddsRow[];
}

export interface PointedChart {
  name: string;
  caption: string;
  chart: OddsChart;
}

const checkOf = (actor: Creature, options: CheckOptions): Composition | Refusal =>
  orRefusal(() => bestOffered(actor, options, circumstancesOf(actor, options, {})).check);

const UNKNOWN: Column = { odds: () => null };

const columnAt = (difficulty: number): Column => ({
  difficulty,
  odds: (check) => successOddsOf({ ...check, difficulty }),
});

/** Each total that the opponent can roll is a difficulty, weighted by how likely it is. */
function columnAgainst(opponent: CheckInputs): Column {
  const totals = prospectsOf(opponent);
  const odds = (check: CheckInputs): number => {
    const each = totals.map(({ total }) => successOddsOf({ ...check, difficulty: asDifficulty(total) }));
    // A certainty must be exactly 1, which a sum of rounded terms is not.
    if (each.every((share) => share === 1)) return 1;
    return Math.min(sum(totals.map(({ probability }, index) => probability * (each[index] ?? 0))), 1 - Number.EPSILON);
  };
  return { odds };
}

function firstColumn(actors: readonly Creature[], options: CheckOptions): { heading: string; column: Column } {
  const { against, difficulty } = options;
  const opponent = against && findCreature(against.actor);
  const check =
    opponent && unlessRefused(() => compose(opponent, opponentOptions(against, options, actors), { opposed: true }));
  if (opponent && check) {
    const roll = `${participantOf(opponent).name} (${formulaText(check)})`;
    return { heading: translate("SC.Ask.oddsAt", { difficulty: roll }), column: columnAgainst(check) };
  }
  if (!difficulty) return { heading: translate("SC.Ask.odds"), column: UNKNOWN };
  return { heading: translate("SC.Ask.oddsAt", { difficulty }), column: columnAt(difficulty) };
}

function rowOf(actor: Creature, options: CheckOptions, columns: readonly Column[]): OddsRow {
  const who = participantOf(actor);
  const check = checkOf(actor, options);
  if (check instanceof Refusal) return { ...who, note: check.message };
  const formula = options.alternatives ? `${labelText(check.title)} ${formulaText(check)}` : formulaText(check);
  const makeup = [formula, ...shiftTerms(check).map(({ text, value }) => `${text}\u00a0${value}`)];
  const row = { ...who, makeup: makeup.join(" · ") };
  if (isSpent(attemptAt(actor, taskIdOf(options, {})))) return { ...row, note: translate("SC.Ask.tried") };
  if (options.minor && passesMinorTask(check.training)) return { ...row, note: translate("SC.Ask.automatic") };
  const cells = columns.map((column) => {
    const odds = column.odds(check);
    const percent = odds === null ? "–" : formatPercent(odds);
    return { difficulty: column.difficulty, percent, share: Math.round((odds ?? 0) * 100) };
  });
  return { ...row, cells };
}

/** A row for each actor; a column for the typed difficulty or the opponent, and one for each rung of the ladder. */
export function oddsTable(actors: readonly Creature[], options: CheckOptions): OddsTable {
  const rungs = options.against ? [] : ladder(options.rules);
  const { heading, column } = firstColumn(actors, options);
  const showsFirst = column !== UNKNOWN || !rungs.length;
  const columns = [...(showsFirst ? [column] : []), ...rungs.map(({ difficulty }) => columnAt(difficulty))];
  return {
    heading: showsFirst ? heading : "",
    columns: columns.length,
    rungs: rungs.map(({ difficulty, label }) => ({ difficulty, name: labelText(label) })),
    rows: actors.map((actor) => rowOf(actor, options, columns)),
  };
}

/** The distribution of the actor that is pointed at, or else of the first. */
export function pointedChart(
  actors: readonly Creature[],
  options: CheckOptions,
  pointer: Pointer,
): PointedChart | null {
  const actor = actors.find(({ uuid }) => uuid === pointer.uuid) ?? actors[0];
  const check = actor && checkOf(actor, { ...options, difficulty: pointer.difficulty ?? options.difficulty });
  if (!check || check instanceof Refusal) return null;
  const target = targetOf(check);
  const caption =
    target === null
      ? rangeCaption(check)
      : translate("SC.Roll.odds", { percent: formatPercent(successOddsOf(check)), target });
  return { name: participantOf(actor).name, caption, chart: oddsChart(check, null, { hasRoom: true }) };
}
