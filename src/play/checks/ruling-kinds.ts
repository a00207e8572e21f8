// What each of a GM's rulings changes in a check's record. The points follow by themselves (C10).
import { requireShort, requireWithin } from "../../data/limits.ts";
import type { CheckData } from "../../data/messages/check.ts";
import type { Change, CheckRecord } from "../../data/messages/check-record.ts";
import { standingTry } from "../../data/messages/check-result.ts";
import type { Label } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { isSecret } from "../../rules/check.ts";
import { isFailure } from "../../rules/outcome.ts";
import { requireOpenClock } from "../clocks/named.ts";
import { conditionOf } from "../conditions/statuses.ts";

interface Correction {
  difficulty?: number;
  modifier?: number;
  hidden?: boolean;
}

interface Terms {
  correct: Correction;
  showDifficulty: unknown;
  earns: { earns: boolean };
  /** `condition` is the key of one that the cost gives, and `clock` the id of one that it moves. */
  cost: { cost: Label; condition?: string; clock?: string };
  note: { note: string };
  undoReroll: unknown;
  freeReroll: unknown;
  void: unknown;
}

export type Ruling<Kind extends keyof Terms = keyof Terms> = { [K in Kind]: { kind: K } & Terms[K] }[Kind];

interface RulingKind<Given> {
  applies?(check: CheckData): boolean;
  change(record: CheckRecord, terms: Given): Change;
}

/** Enough to show what happened, while the card stays small. */
const KEPT_CORRECTIONS = 5;

/** A cost and a critical's consequence belong to the dice that they were ruled on. */
export const WITHOUT_RULINGS = { cost: { key: "", name: "" }, note: "" };

export function correction(record: CheckRecord, asked: Correction): Change {
  const modifier = requireWithin("modifier", asked.modifier ?? record.modifier);
  const judges = asked.difficulty !== undefined && !record.opposed;
  const difficulty = judges ? requireWithin("difficulty", asked.difficulty) : record.difficulty;
  const corrections = [...record.corrections];
  if (record.difficulty !== null && difficulty !== null && difficulty !== record.difficulty) {
    corrections.push({ kind: "difficulty", from: record.difficulty, to: difficulty });
  }
  if (modifier !== record.modifier) corrections.push({ kind: "modifier", from: record.modifier, to: modifier });
  return {
    difficulty,
    modifier,
    ownPenalty: modifier === record.modifier ? record.ownPenalty : 0,
    confirmed: record.confirmed || judges,
    hidden: isSecret({ ...record, hidden: asked.hidden ?? record.hidden }),
    corrections: corrections.slice(-KEPT_CORRECTIONS),
  };
}

function withoutLastReroll(record: CheckRecord): Change {
  const latest = standingTry(record);
  return {
    tries: record.tries.map((tried, index) => ({ ...tried, undone: tried.undone || index === latest })),
    ...WITHOUT_RULINGS,
  };
}

const hasDice = ({ automatic }: CheckData): boolean => !automatic;

const RULINGS: { [Kind in keyof Terms]: RulingKind<Ruling<Kind>> } = {
  correct: { applies: hasDice, change: correction },
  showDifficulty: { change: () => ({ hidden: false }) },
  earns: {
    applies: ({ chance }) => chance !== "off",
    change: (_record, { earns }) => ({ chance: earns ? "earns" : "earnsNothing" }),
  },
  cost: {
    applies: (check) => isFailure(check.outcome) && !check.opposed,
    change: (_record, { cost, condition = "", clock = "" }) => ({
      cost: { key: cost.key, name: requireShort(cost.name) },
      costCondition: condition,
      costConditionName: conditionOf(condition)?.name ?? "",
      costClock: clock && requireOpenClock(clock),
      freeReroll: false,
    }),
  },
  note: { change: (_record, { note }) => ({ note: requireShort(note) }) },
  undoReroll: { applies: (check) => standingTry(check) > 0, change: withoutLastReroll },
  freeReroll: { applies: hasDice, change: () => ({ freeReroll: true }) },
  void: { change: () => ({ voided: true, freeReroll: false }) },
};

export function changeFor<Kind extends keyof Terms>(check: CheckData, ruling: Ruling<Kind>): Change {
  const kind: RulingKind<Ruling<Kind>> = RULINGS[ruling.kind];
  if (check.voided) throw new Refusal("SC.Obstacle.void");
  if (kind.applies?.(check) === false) throw new Refusal("SC.Refusal.doesNotApply");
  return kind.change(check.record, ruling);
}
