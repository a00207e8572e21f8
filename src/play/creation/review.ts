// Where a character stands in its creation, in words. The window, the sheet and the GM screen all show this.
import type { Character } from "../../data/actors/lookup.ts";
import { houseRules } from "../../data/house-rules.ts";
import { moneyText } from "../../data/money.ts";
import { trainingInPlay } from "../../data/settings.ts";
import { formatList, formatNumber, translate } from "../../platform/i18n.ts";
import { judgeCreation, type Breach, type CreationVerdict } from "../../rules/creation.ts";
import { buildOf } from "./build.ts";

export type Stage = "blank" | "begun" | "ready" | "approved";

interface Review extends CreationVerdict {
  /** The breaches, as sentences. */
  faults: string[];
}

export function stageOf({ system, items }: Character): Stage {
  if (system.approved) return "approved";
  if (system.ready) return "ready";
  return items.size || Object.keys(system._source.attributes).length ? "begun" : "blank";
}

export function breachText({ limit, name, value, allowed }: Breach): string {
  // The sentences for a skill speak of passions. That for an attribute says the same without them.
  const key = !trainingInPlay() && (limit === "skillMax" || limit === "passionMax") ? "attributeMax" : limit;
  const format = limit === "money" ? moneyText : formatNumber;
  return translate(`SC.Creation.Breach.${key}`, { name, value: format(value), allowed: format(allowed) });
}

/** Training that a character has kept from another game is out of sight, and so is nobody's fault. */
const counts = ({ limit }: Breach): boolean => trainingInPlay() || (limit !== "passions" && limit !== "experienced");

/** The attributes below their start share one sentence, since on a half-filled sheet that is most of them. */
function faultsOf(breaches: Breach[]): string[] {
  const low = breaches.filter(({ limit }) => limit === "attributeStart");
  const joined = low.slice(0, 1).map((first) => ({ ...first, name: formatList(low.map(({ name }) => name)) }));
  return [...breaches.filter((breach) => !low.includes(breach)), ...joined].map(breachText);
}

/** Null in a world that sets no limits. */
export function reviewOf(actor: Character): Review | null {
  const limits = houseRules().creation;
  if (!limits) return null;
  const { budgets, breaches: all } = judgeCreation(buildOf(actor), limits);
  const breaches = all.filter(counts);
  return {
    budgets,
    breaches,
    // Nobody has done anything wrong on a sheet that nobody has touched.
    faults: stageOf(actor) === "blank" ? [] : faultsOf(breaches),
  };
}
