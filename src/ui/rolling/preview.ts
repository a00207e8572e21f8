// What the roll dialog shows of the check that its fields describe.
import { ladder } from "../../data/house-rules.ts";
import type { CheckMessage } from "../../data/messages/check-index.ts";
import { standingDifficulty } from "../../data/settings.ts";
import { throwOf } from "../../platform/dice-so-nice.ts";
import { formatPercent, labelText, translate } from "../../platform/i18n.ts";
import { maySeeOdds, seesDice, seesDifficulty, showsOdds } from "../../play/audience.ts";
import { circumstancesOf } from "../../play/checks/check.ts";
import { compose, type Composition } from "../../play/checks/compose.ts";
import type { CheckOptions } from "../../play/checks/options.ts";
import { worthOf } from "../../rules/advantages.ts";
import { isSecret, numberToMeet, type Score, shiftsDifficulty, successOddsOf } from "../../rules/check.ts";
import { oddsChart, type OddsChart, rangeCaption } from "../odds-chart.ts";
import { formulaText, partTerms, shiftsHeading, shiftTerms, shiftValue, type SumTerm } from "../wording.ts";
import type { RollSetup } from "./setup.ts";

export interface RollPreview {
  title: string;
  formula: string;
  attribute: string;
  parts: SumTerm[];
  shifts: SumTerm[];
  shiftsHeading: string;
  conditions: {
    identifier: string;
    name: string;
    condition: string;
    worth: string;
    ticked: boolean;
    isDeclared: boolean;
  }[];
  rungs: { difficulty: number; name: string; percent: string; share: number }[];
  caption: string;
  chart: OddsChart | null;
  /** Null where there are no odds to fold away. */
  fold: { isOpen: boolean } | null;
}

/** The rung whose odds the chart shows until another is pointed at: "average" on the stock ladder. */
const FIRST_SHOWN_RUNG = 2;

export const picksDifficulty = ({ kind }: RollSetup, { rules }: CheckOptions): boolean =>
  kind === "sheet" && !standingDifficulty(rules);

function caption(check: Composition, against: Score | null): string {
  const target = numberToMeet(check, against);
  if (target === null) return check.opposed ? rangeCaption(check) : translate("SC.Roll.unjudged");
  const percent = formatPercent(successOddsOf(check, against));
  return translate(check.opposed ? "SC.Roll.oddsToBeat" : "SC.Roll.odds", { percent, target });
}

/** Without odds, it still tells what is to be reached. */
function plainCaption(check: Composition, against: Score | null): string {
  const target = numberToMeet(check, against);
  if (target !== null) return translate("SC.Roll.target", { target });
  return maySeeOdds() ? translate("SC.Roll.oddsFolded") : "";
}

/** Why the roller cannot be told what to reach. Blank where they can. */
function whyUnknown(options: CheckOptions, rival?: CheckMessage): string {
  if (!seesDifficulty({ hidden: isSecret(options) })) return translate("SC.Card.hiddenDifficulty");
  return rival && throwOf(rival.id) ? translate("SC.Card.rolling") : "";
}

/** The odds are those of `options`. A rung under the pointer counts only while they name no difficulty. */
export function rollPreview(setup: RollSetup, options: CheckOptions, pointedAt?: number): RollPreview {
  const { actor, occasion } = setup;
  const rival = setup.rival?.();
  const against = occasion.opposed && rival && seesDice(rival) ? rival.system.score : null;
  const check = compose(actor, options, circumstancesOf(actor, options, occasion));
  const rungs = picksDifficulty(setup, options) ? ladder(check.rules) : [];
  const difficulty = check.difficulty ?? pointedAt ?? (rungs[FIRST_SHOWN_RUNG] ?? rungs[0])?.difficulty ?? null;
  const charted = { ...check, difficulty };
  const unknown = whyUnknown(options, rival);
  const hasOdds = showsOdds();
  const known = hasOdds ? caption(charted, against) : plainCaption(check, against);
  const worthText = (difficulty: string): string =>
    shiftsDifficulty(check) ? translate("SC.Request.difficulty", { difficulty }) : difficulty;
  return {
    title: labelText(check.title),
    formula: formulaText(check),
    attribute: check.subject.attribute,
    parts: partTerms(check, !check.subject.skill),
    shifts: shiftTerms(check),
    shiftsHeading: shiftsHeading(check),
    conditions: check.conditional.map(({ displayName: name, system }) => ({
      name,
      identifier: system.identifier,
      condition: labelText(system.conditionLabel),
      worth: worthText(shiftValue(check, worthOf(system, check.rules))),
      ticked: options.conditions?.includes(system.identifier) ?? false,
      isDeclared: setup.options.conditions?.includes(system.identifier) ?? false,
    })),
    rungs: rungs.map(({ difficulty, label }) => {
      const name = labelText(label);
      if (!hasOdds) return { difficulty, name, percent: "", share: 0 };
      const odds = successOddsOf({ ...check, difficulty });
      return { difficulty, name, percent: formatPercent(odds), share: Math.round(odds * 100) };
    }),
    caption: unknown || known,
    chart: !unknown && hasOdds ? oddsChart(charted, against) : null,
    fold: !unknown && maySeeOdds() ? { isOpen: hasOdds } : null,
  };
}
