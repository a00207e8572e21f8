// The odds beside a choice. There are none for a user who does not see odds.
import { formatNumber, formatPercent, labelText, translate } from "../../platform/i18n.ts";
import type { TypicalOdds, TypicalChecks } from "../../play/creation/odds.ts";
import type { Trait } from "../../play/checks/options.ts";
import type { RuleSetId } from "../../rules/rule-sets.ts";
import { showsOdds } from "../odds/shown.ts";

export interface OddsView {
  rules: RuleSetId;
  text: string;
}

/** The odds of one check that a choice bears on. */
export interface Example {
  title: string;
  odds: OddsView[];
}

export const oddsView = (odds: TypicalOdds[]): OddsView[] =>
  showsOdds() ? odds.map(({ rules, probability }) => ({ rules, text: formatPercent(probability) })) : [];

/** A value with the odds that it would give, for a tooltip or a screen reader. */
export function withOdds(value: number, odds: TypicalOdds[]): string {
  const texts = oddsView(odds).map(({ rules, text }) => `${translate(`SC.Rules.${rules}`)} ${text}`);
  return texts.length ? `${formatNumber(value)} (${texts.join(", ")})` : formatNumber(value);
}

export function exampleOf(checks: TypicalChecks, trait: Trait): Example | undefined {
  const title = checks.titleOf(trait);
  return showsOdds() && title ? { title: labelText(title), odds: oddsView(checks.oddsOf(trait)) } : undefined;
}
