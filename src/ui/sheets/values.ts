// An actor's resources and derived values, as the sheet shows them.
import type { Creature } from "../../data/actors/lookup.ts";
import {
  derivedOf,
  isOverfull,
  resourcesOf,
  valuesOf as formulaValuesOf,
  type ShownResource,
  type ShownValue,
} from "../../data/actors/values.ts";
import { resourcePath } from "../../data/actors/resources.ts";
import { formulaInWords, valueName } from "../../data/formulas.ts";
import { HEALTH, houseRules } from "../../data/house-rules.ts";
import { valueAt } from "../../platform/value-at.ts";
import { formatNumber, labelText, translate } from "../../platform/i18n.ts";
import { tipOf, type Tip } from "../windows/tips.ts";
import { changesAt } from "./effects.ts";

interface Meter extends ShownResource {
  hasMaximum: boolean;
  /** How full it is, in per cent. */
  share: number;
  /** For the input: without effects, which a save would otherwise store. */
  source: number;
  tip: Tip | undefined;
}

export interface ValuesView {
  health: (Meter & { hasFormula: boolean }) | undefined;
  resources: Meter[];
  derived: (ShownValue & { tip: Tip })[];
  overfull: ShownResource[];
  faults: { key: string; name: string; fault: string }[];
}

/** "2 × Willpower (3)". */
function formulaText(actor: Creature, formula: string): string {
  const valueOf = formulaValuesOf(actor);
  return formulaInWords(formula, (key) => `${valueName(key)}\u00a0(${formatNumber(valueOf(key) ?? 0)})`);
}

/** A GM who makes an NPC by hand looks for a field, and a value with a formula has none. */
const howToChange = ({ type, isOwner }: Creature): string =>
  type === "npc" && isOwner ? translate("SC.Tip.byEffect") : "";

function derivedTip(actor: Creature, { key, label }: ShownValue): Tip {
  const formula = houseRules().derived.find((listed) => listed.key === key)?.formula ?? "";
  return tipOf(labelText(label), "values", {
    formula: formulaText(actor, formula),
    changedBy: changesAt(actor, `system.derived.${key}`) || translate("SC.Tip.nothing"),
    toChange: howToChange(actor),
  });
}

/** Undefined for a number that is simply typed in. */
function resourceTip(actor: Creature, { key, label }: ShownResource): Tip | undefined {
  const { healthMax, resources } = houseRules();
  const ofHealth = actor.system.hasHealthFormula ? healthMax : "";
  const formula = key === HEALTH ? ofHealth : resources.find((listed) => listed.key === key)?.max;
  const changedBy = changesAt(actor, `${resourcePath(key)}.max`);
  if (!formula && !changedBy) return undefined;
  const toChange = formula ? howToChange(actor) : "";
  return tipOf(labelText(label), "values", { maximum: formulaText(actor, formula ?? ""), changedBy, toChange });
}

function meterOf(actor: Creature, resource: ShownResource): Meter {
  const { value, max, path } = resource;
  const own = valueAt(actor._source, `${path}.value`);
  return {
    ...resource,
    tip: resourceTip(actor, resource),
    hasMaximum: max !== null,
    share: Math.round(100 * Math.clamp(value / (max ?? value) || 0, 0, 1)),
    source: typeof own === "number" ? own : value,
  };
}

export function valuesView(actor: Creature): ValuesView {
  const meters = resourcesOf(actor).map((resource) => meterOf(actor, resource));
  const health = meters.find(({ key }) => key === HEALTH);
  const derived = derivedOf(actor).map((value) => ({ ...value, tip: derivedTip(actor, value) }));
  const failing = [...meters, ...derived].filter(({ fault }) => fault);
  return {
    health: health && { ...health, hasFormula: actor.system.hasHealthFormula },
    resources: meters.filter((meter) => meter !== health),
    derived,
    overfull: meters.filter(isOverfull),
    faults: failing.map(({ key, label, fault }) => ({ key, name: labelText(label), fault })),
  };
}
