import { formatNumber, formatPercent } from "../../platform/i18n.ts";
import { prospectsOf, targetOf, type CheckInputs } from "../../rules/check.ts";
import { sum } from "../../rules/dice.ts";
import { OUTCOMES, type Outcome } from "../../rules/outcome.ts";
import { ruleSet } from "../../rules/rule-sets.ts";
import { OUTCOME_ICONS } from "../wording.ts";

/** Totals this much rarer than the likeliest would be thinner than a pixel. */
const INVISIBLE = 1e-4;
/** Numbers closer than this, in percent of the width, would overlap. */
const LABEL_GAP = 7;

export interface OddsChart {
  /** SVG paths in a box of 100 × 100. */
  bars: { outcome: Outcome | null; path: string }[];
  marks: { left: string; text: string; kind: string }[];
  legend: { outcome: Outcome; icon: string; percent: string }[];
}

/** For `{{> sc-odds-chart chart}}`: how likely each total is, coloured by its outcome, with the thresholds. */
export function oddsChart(check: CheckInputs, against: number | null = null): OddsChart {
  const prospects = prospectsOf(check, against);
  const peak = Math.max(...prospects.map(({ probability }) => probability));
  const drawn = prospects.filter(({ probability }) => probability > peak * INVISIBLE);
  const target = check.opposed ? against : targetOf(check);
  const totals = [...drawn.map(({ total }) => total), ...(target === null ? [] : [target])];
  const [low, high] = [Math.min(...totals), Math.max(...totals)];
  const step = 100 / (high - low + 1);
  const leftOf = (total: number): number => (total - low) * step;

  const bar = ({ total, probability }: (typeof drawn)[number]): string =>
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

  const share = (outcome: Outcome): number =>
    Math.min(1, sum(prospects.flatMap((prospect) => (prospect.outcome === outcome ? prospect.probability : []))));
  return {
    bars: bars.filter(({ path }) => path),
    marks: marks.map(({ total, kind }) => ({
      left: (leftOf(total) + step / 2).toFixed(2),
      text: formatNumber(total),
      kind,
    })),
    legend: (target === null ? [] : OUTCOMES.toReversed()).map((outcome) => ({
      outcome,
      icon: OUTCOME_ICONS[outcome],
      percent: formatPercent(share(outcome)),
    })),
  };
}
