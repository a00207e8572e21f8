// Tries a draft's formulas on a real character while they are typed (G5).
import type { Creature } from "../../../data/actors/lookup.ts";
import { valuesUnder } from "../../../data/actors/values.ts";
import { formulaRefusal, resultOf } from "../../../data/formulas.ts";
import { HEALTH } from "../../../data/house-rules.ts";
import { formulaMistakes } from "../../../data/house-rules/soundness.ts";
import { formatNumber, translate } from "../../../platform/i18n.ts";
import { orRefusal, Refusal } from "../../../platform/refusal.ts";
import { skillsWith } from "../../../play/game/store.ts";
import { triedRules, type DraftContext } from "./context.ts";
import type { FormulaResult } from "./view-types.ts";

const SAMPLE_VALUES = [1, 2, 3, 4, 5];

/** By a resource's or derived value's key, or by a single field's path. */
export type Results = Map<string, FormulaResult>;

function priceResult(text: string): FormulaResult {
  const prices = orRefusal(() => SAMPLE_VALUES.map((next) => resultOf(text, () => next)));
  if (prices instanceof Refusal) return { text: prices.message, isFault: true };
  return {
    text: translate("SC.HouseRules.prices.samples", { prices: prices.map(formatNumber).join(" · ") }),
    isFault: false,
  };
}

export function tryFormulas(context: DraftContext, sample: Creature | undefined): Results {
  const results: Results = new Map();
  const { rules, names } = triedRules(context);
  if (sample) {
    const { resources, derived, faults } = valuesUnder(sample, rules);
    const maxima = Object.entries(resources).map(([key, { max }]) => [key, max] as const);
    for (const [key, value] of [...maxima, ...Object.entries(derived)]) {
      const text = translate("SC.HouseRules.result", { name: sample.name, value: formatNumber(value ?? 0) });
      if (value !== null) results.set(key, { text, isFault: false });
    }
    for (const [key, fault] of Object.entries(faults))
      results.set(key, { text: formulaRefusal(fault, names).message, isFault: true });
  }
  for (const [what, text] of Object.entries(rules.prices)) if (text) results.set(`prices.${what}`, priceResult(text));

  const skills = skillsWith({ settings: { stockLists: context.setting("stockLists") }, items: context.pasted.items });
  for (const { place, refusal } of formulaMistakes(rules, skills, names))
    results.set(place, { text: refusal.message, isFault: true });
  const health = results.get(HEALTH);
  if (health && rules.healthMax) results.set("healthMax", health);
  return results;
}
