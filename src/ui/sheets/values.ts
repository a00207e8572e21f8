// An actor's resources and derived values, as the sheet shows them.
import type { Creature } from "../../data/actors/lookup.ts";
import { derivedOf, isOverfull, resourcesOf, type ShownResource, type ShownValue } from "../../data/actors/values.ts";
import { HEALTH } from "../../data/house-rules.ts";
import { ownValueAt } from "../../data/own-value.ts";
import { labelText } from "../../platform/i18n.ts";

interface Meter extends ShownResource {
  hasMaximum: boolean;
  /** How full it is, in per cent. */
  share: number;
  /** For the input: without effects, which a save would otherwise store. */
  source: number;
}

export interface Values {
  health: (Meter & { hasFormula: boolean }) | undefined;
  resources: Meter[];
  derived: ShownValue[];
  overfull: ShownResource[];
  faults: { key: string; name: string; fault: string }[];
}

function meterOf(actor: Creature, resource: ShownResource): Meter {
  const { value, max, path } = resource;
  const own = ownValueAt(actor, `${path}.value`);
  return {
    ...resource,
    hasMaximum: max !== null,
    share: Math.round(100 * Math.clamp(value / (max ?? value) || 0, 0, 1)),
    source: typeof own === "number" ? own : value,
  };
}

export function valuesOf(actor: Creature): Values {
  const meters = resourcesOf(actor).map((resource) => meterOf(actor, resource));
  const health = meters.find(({ key }) => key === HEALTH);
  const derived = derivedOf(actor);
  const failing = [...meters, ...derived].filter(({ fault }) => fault);
  return {
    health: health && { ...health, hasFormula: actor.system.hasHealthFormula },
    resources: meters.filter((meter) => meter !== health),
    derived,
    overfull: meters.filter(isOverfull),
    faults: failing.map(({ key, label, fault }) => ({ key, name: labelText(label), fault })),
  };
}
