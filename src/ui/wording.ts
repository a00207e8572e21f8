// How a check and a price read, wherever they are shown.
import type { CheckRecord } from "../data/messages/check-record.ts";
import { moneyText, usesMoney } from "../data/money.ts";
import { formatNumber, formatSigned, labelText, translate, type Label } from "../platform/i18n.ts";
import { bonusOf, diceOf, favourOf, shiftsDifficulty, type CheckInputs } from "../rules/check.ts";
import { isFailure, type Outcome } from "../rules/outcome.ts";
import { ruleSet } from "../rules/rule-sets.ts";

export const OUTCOME_ICONS: Record<Outcome, string> = {
  criticalSuccess: "star",
  success: "check",
  failure: "xmark",
  criticalFailure: "skull",
};

export interface VerdictWords {
  /** An outcome or `cost`, for colour. */
  tone: string;
  icon: string;
  verdict: string;
}

/** A verdict, wherever it shows. A failure that the GM has turned into a success at a cost reads as that (D9). */
export function verdictWords(outcome: Outcome, hasCost: boolean): VerdictWords {
  return hasCost && isFailure(outcome)
    ? { tone: "cost", icon: "scale-unbalanced", verdict: translate("SC.Card.successBut") }
    : { tone: outcome, icon: OUTCOME_ICONS[outcome], verdict: translate(`SC.Outcome.${outcome}`) };
}

/** "9d6" or "1d20 +7". */
export function formulaText(check: CheckInputs): string {
  const { count, faces } = diceOf(check);
  const dice = translate("SC.Term.dice", { dice: count, faces });
  const bonus = bonusOf(check);
  return bonus ? `${dice}\u00a0${formatSigned(bonus)}` : dice;
}

/** What tells one character's roll from another's: "+7" where the dice are the same for all, else "9d6". */
export function shortFormulaText(check: CheckInputs): string {
  return ruleSet(check.rules).valuesGive === "bonus" ? formatSigned(bonusOf(check)) : formulaText(check);
}

export interface SumTerm {
  text: string;
  value: string;
}

type Itemised = Omit<CheckInputs, "parts" | "shifts"> & Pick<CheckRecord, "parts" | "shifts">;

export function partTerms({ rules, parts }: Itemised, isAttributeRoll: boolean): SumTerm[] {
  const { valuesGive, attributeFactor } = ruleSet(rules);
  const factor = isAttributeRoll ? attributeFactor : 1;
  const firstValue = (value: number): string => {
    if (factor > 1) return `${formatNumber(value / factor)}\u00a0×\u00a0${factor}`;
    return valuesGive === "dice" ? formatNumber(value) : formatSigned(value);
  };
  return parts.map((part, index) => ({
    text: labelText(part),
    value: index === 0 ? firstValue(part.value) : formatSigned(part.value),
  }));
}

/** A shift that moves the difficulty reads with the opposite sign. */
export function shiftValue(
  check: CheckInputs,
  { value, edge }: Pick<Itemised["shifts"][number], "value" | "edge">,
): string {
  const amount = value ? formatSigned(shiftsDifficulty(check) ? -value : value) : "";
  return [amount, edge && translate(`SC.Edge.${edge}`)].filter(Boolean).join(", ");
}

/** What a check's shifts move, as a translation key. Blank where they are points like its parts, and share their line. */
export function shiftsHeading(check: CheckInputs): string {
  if (shiftsDifficulty(check)) return "SC.Term.difficulty";
  return ruleSet(check.rules).valuesGive === "dice" ? "SC.Card.onTotal" : "";
}

export function shiftTerms(check: Itemised): SumTerm[] {
  const terms = check.shifts.map((shift) => ({ text: labelText(shift), value: shiftValue(check, shift) }));
  const modifier = {
    text: translate("SC.Term.modifier"),
    value: shiftValue(check, { value: check.modifier, edge: null }),
  };
  return check.modifier ? [...terms, modifier] : terms;
}

export const eitherOf = (titles: string[]): string =>
  new Intl.ListFormat(game.i18n.lang, { type: "disjunction" }).format(titles);

/** "Climbing or Strength": what a request or a side of an opposed roll may be answered with. */
export function offerTitle(offer: { title: Label; alternatives: readonly { title: Label }[] }): string {
  return eitherOf([offer, ...offer.alternatives].map(({ title }) => labelText(title)));
}

/** What a button that rolls says of its check. */
export interface RollFace {
  text: string;
  /** What moves the difficulty instead of the total. Like `text` it reads in the roller's favour, as in an opposed roll. */
  aside: string;
  /** The aside in words, with its causes. */
  note: string;
}

export function faceOf(check: Itemised): RollFace {
  const text = shortFormulaText(check);
  const favour = shiftsDifficulty(check) ? favourOf(check) : 0;
  if (!favour) return { text, aside: "", note: "" };
  const causes = shiftTerms(check).map((term) => term.text);
  const note = translate("SC.Sheet.shifted", { amount: formatSigned(-favour), causes: causes.join(", ") });
  return { text, aside: `(${formatSigned(favour)})`, note };
}

/** For `partials/price.hbs`. */
export interface PriceTag {
  amount: number;
  label: string;
}

/** None for what is free, and none in a world without money. */
export const priceTag = (amount: number): PriceTag | undefined =>
  amount && usesMoney() ? { amount, label: translate("SC.Money.priceOf", { sum: moneyText(amount) }) } : undefined;
