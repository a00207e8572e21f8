import { formatNumber, formatPercent, translate } from "../platform/i18n.ts";
import { type CheckInputs, diceOf, numberToMeet, type Prospect, prospectsOf, type Score } from "../rules/check.ts";
import { sum } from "../rules/dice.ts";
import { OUTCOMES, type Outcome } from "../rules/outcome.ts";
import { ruleSet } from "../rules/rule-sets.ts";
import { OUTCOME_ICONS } from "./wording.ts";

/** Totals this much rarer than the likeliest would be thinner than a pixel. */
const INVISIBLE = 1e-4;
/** Numbers closer than this, in percent of the width, would overlap. */
const LABEL_GAP = 7;

interface Plot {
  /** SVG paths in a box of 100 × 100. */
  bars: { outcome: Outcome | null; path: string }[];
  marks: { left: string; text: string; kind: string }[];
}

export interface OddsChart {
  plot: Plot | null;
  legend: { outcome: Outcome; icon: string; percent: string }[];
}

/** How likely each total is, coloured by its outcome, with the thresholds. */
function plotOf(check: CheckInputs, prospects: readonly Prospect[], target: number | null): Plot {
  const peak = Math.max(...prospects.map(({ probability }) => probability));
  const drawn = prospects.filter(({ probability }) => probability > peak * INVISIBLE);
  const totals = [...drawn.map(({ total }) => total), ...(target === null ? [] : [target])];
  const [low, high] = [Math.min(...totals), Math.max(...totals)];
  const step = 100 / (high - low + 1);
  const leftOf = (total: number): number => (total - low) * step;

  const bar = ({ total, probability }: Prospect): string =>
    `M${(leftOf(total) + step * 0.08).toFixed(2)} 100v-${Math.max(2, (probability / peak) * 90).toFixed(1)}h${(step * 0.84).toFixed(2)}V100z`;
  const bars = [null, ...OUTCOMES].map((outcome) => ({
    outcome,
    path: drawn
      .filter((prospect) => prospect.outcome === outcome)
      .map(bar)
      .join(""),
  }));

  const bounds = target === null ? null : ruleSet(check.rules).criticalTotals(target);
  const candidates = [
    ...(target === null ? [] : [{ total: target, kind: "target" }]),
    ...(bounds ? [bounds.failure, bounds.success].map((total) => ({ total, kind: "critical" })) : []),
    ...[low, high].map((total) => ({ total, kind: "end" })),
  ];
  const marks: typeof candidates = [];
  for (const mark of candidates) {
    const isClear = marks.every(({ total }) => Math.abs(total - mark.total) * step >= LABEL_GAP);
    if (isClear && mark.total >= low && mark.total <= high) marks.push(mark);
  }

  return {
    bars: bars.filter(({ path }) => path),
    marks: marks.map(({ total, kind }) => ({
      left: (leftOf(total) + step / 2).toFixed(2),
      text: formatNumber(total),
      kind,
    })),
  };
}

/** For `{{> sc-odds-chart chart}}`. The bars of one die say little, so they are drawn only where there is room to spare. */
export function oddsChart(check: CheckInputs, against: Score | null, { hasRoom = false } = {}): OddsChart {
  const prospects = prospectsOf(check, against);
  const target = numberToMeet(check, against);
  const { count, keep } = diceOf(check);
  const share = (outcome: Outcome): number =>
    Math.min(1, sum(prospects.flatMap((prospect) => (prospect.outcome === outcome ? prospect.probability : []))));
  return {
    plot: hasRoom || (count > 1 && !keep) ? plotOf(check, prospects, target) : null,
    legend: (target === null ? [] : OUTCOMES.toReversed()).map((outcome) => ({
      outcome,
      icon: OUTCOME_ICONS[outcome],
      percent: formatPercent(share(outcome)),
    })),
  };
}

/** The caption of a chart that has nothing to beat yet. */
export function rangeCaption(check: CheckInputs): string {
  const totals = prospectsOf(check).map(({ total }) => total);
  return translate("SC.Roll.totals", {
    low: formatNumber(Math.min(...totals)),
    high: formatNumber(Math.max(...totals)),
  });
}
