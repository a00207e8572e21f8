// Tries a draft's formulas on a real character while they are typed (G5).
import * as v from "valibot";
import type { Creature } from "../../../data/actors/lookup.ts";
import { valuesUnder } from "../../../data/actors/values.ts";
import { formulaRefusal, resultOf } from "../../../data/formulas.ts";
import { HouseRules, houseRules } from "../../../data/house-rules.ts";
import { formulaMistakes } from "../../../data/house-rules/soundness.ts";
import { setting } from "../../../data/settings.ts";
import { formatNumber, translate } from "../../../platform/i18n.ts";
import { orRefusal, Refusal } from "../../../platform/refusal.ts";
import { pastedSkills, type PastedSkills } from "../../../play/game/pasted-skills.ts";
import { skillsWith } from "../../../play/game/store.ts";
import type { Draft } from "./draft.ts";
import { typedRows } from "./entries.ts";
import { ATTRIBUTES, DERIVED, DOMAINS, RESOURCES, type Entry, type List } from "./lists.ts";
import { formulasOf, tickOf } from "./outcome.ts";
import type { FormulaResult } from "./view-types.ts";

const SAMPLE_VALUES = [1, 2, 3, 4, 5];

/** By a resource's or derived value's key, or by `prices.<what>`. */
export type Results = Map<string, FormulaResult>;

/** The rows that are far enough to be referred to. */
export function namedEntries(list: List, draft: Draft): Entry[] {
  const entries = typedRows(list, draft).map(({ typed }) => typed);
  return entries.filter(({ key }, index) => key && entries.findIndex((other) => other.key === key) === index);
}

export const skillsIn = (draft: Draft): PastedSkills =>
  pastedSkills(draft.typed.skills?.value ?? "", namedEntries(ATTRIBUTES, draft), namedEntries(DOMAINS, draft));

function priceResult(text: string): FormulaResult {
  const prices = orRefusal(() => SAMPLE_VALUES.map((next) => resultOf(text, () => next)));
  if (prices instanceof Refusal) return { text: prices.message, isFault: true };
  return {
    text: translate("SC.HouseRules.prices.samples", { prices: prices.map(formatNumber).join(" · ") }),
    isFault: false,
  };
}

export function tryFormulas(draft: Draft, sample: Creature | undefined): Results {
  const results: Results = new Map();
  const rules = v.parse(v.fallback(HouseRules, houseRules), {
    ...formulasOf(draft),
    attributes: namedEntries(ATTRIBUTES, draft),
    resources: namedEntries(RESOURCES, draft),
    derived: namedEntries(DERIVED, draft),
  });
  if (sample) {
    const { resources, derived, faults } = valuesUnder(sample, rules);
    const maxima = Object.entries(resources).map(([key, { max }]) => [key, max] as const);
    for (const [key, value] of [...maxima, ...Object.entries(derived)]) {
      const text = translate("SC.HouseRules.result", { name: sample.name, value: formatNumber(value ?? 0) });
      if (value !== null) results.set(key, { text, isFault: false });
    }
    for (const [key, fault] of Object.entries(faults))
      results.set(key, { text: formulaRefusal(fault).message, isFault: true });
  }
  for (const [what, text] of Object.entries(rules.prices)) if (text) results.set(`prices.${what}`, priceResult(text));

  const skills = skillsWith({
    houseRules: rules,
    settings: { stockLists: tickOf(draft, "settings.stockLists", setting("stockLists")) },
    items: skillsIn(draft).items,
  });
  for (const { place, refusal } of formulaMistakes(rules, skills))
    results.set(place, { text: refusal.message, isFault: true });
  return results;
}
