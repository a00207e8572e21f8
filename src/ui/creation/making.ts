// A character in the making, what there is for it to choose from, and the odds beside a choice.
import type { Character } from "../../data/actors/lookup.ts";
import { catalogue } from "../../data/catalogue.ts";
import { attributeKeys } from "../../data/house-rules.ts";
import type { ItemType } from "../../data/items/types.ts";
import { trainingInPlay } from "../../data/settings.ts";
import { isAdvantage } from "../../documents/item.ts";
import { formatNumber, formatPercent, labelText, translate } from "../../platform/i18n.ts";
import { showsOdds } from "../../play/audience.ts";
import type { Trait } from "../../play/checks/options.ts";
import { itemsOfOrigin } from "../../play/creation/build.ts";
import { startingSum } from "../../play/creation/funds.ts";
import type { TypicalChecks, TypicalOdds } from "../../play/creation/odds.ts";
import type { BudgetId, CreationLimits, CreationVerdict } from "../../rules/creation.ts";
import type { RuleSetId } from "../../rules/rule-sets.ts";
import type { Names } from "../sheets/names.ts";

/** What is worked out once for each drawing of the window. */
export interface Making {
  actor: Character;
  limits: CreationLimits;
  budgets: CreationVerdict["budgets"];
  checks: TypicalChecks;
  names: Names;
}

export const owns = (actor: Character, type: ItemType): boolean => actor.items.some((item) => item.type === type);

export const canHave = (actor: Character, type: ItemType): boolean => catalogue(type).size > 0 || owns(actor, type);

const offersSkills = (actor: Character): boolean => canHave(actor, "skill");

const offersTraining = (actor: Character): boolean => trainingInPlay() && offersSkills(actor);

/** Neither a disadvantage nor an origin's gift takes a free place. */
function offersAdvantages(actor: Character): boolean {
  const gifts = itemsOfOrigin(actor).flatMap((gift) => (isAdvantage(gift) ? gift.identifier : []));
  const own = actor.items.contents.filter(isAdvantage).map(({ system }) => system);
  return [...own, ...catalogue("advantage").values()].some(
    ({ identifier, kind }) => kind !== "disadvantage" && !gifts.includes(identifier),
  );
}

const OFFERS: Record<BudgetId, (actor: Character) => boolean> = {
  attributePoints: () => attributeKeys().length > 0,
  skillPoints: offersSkills,
  passions: offersTraining,
  experienced: offersTraining,
  advantages: offersAdvantages,
  powers: (actor) => canHave(actor, "power"),
  money: () => startingSum() > 0,
};

/** Points that nothing can be bought with are never said to be left. */
export const canSpend = (actor: Character, budget: BudgetId): boolean => OFFERS[budget](actor);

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
