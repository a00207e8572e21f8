// Names the parts of a value, for the dialog and the card: what was bought, and what has come on top.
import { changedKeys } from "../../platform/generation.ts";
import { literalLabel, type Label } from "../../platform/i18n.ts";
import { attributeLabel } from "../house-rules.ts";
import { currentIdentifier } from "../items/identity.ts";
import { addedByOrigin, originOf } from "../items/origin.ts";
import { showsOrigin } from "./in-sight.ts";
import type { Creature } from "./lookup.ts";
import { ownAttribute } from "./values.ts";

type Part = Label & { value: number };

interface Added {
  total: number;
  byOrigin: number;
  /** Whether an effect on this path has a share in it. */
  isPath: (path: string) => boolean;
}

/** An origin that is out of sight counts as part of the value itself, as it does on the sheet. */
function partsOf(actor: Creature, bought: Part, { total, byOrigin, isPath }: Added): Part[] {
  const origin = originOf(actor);
  const effects = actor.appliedEffects.filter((effect) => changedKeys(effect).some(isPath));
  // With no effect at work, the whole difference comes from the origin, even where the limit has cut it short.
  const share = origin && !effects.length ? total : byOrigin;
  const own =
    origin && share && showsOrigin(actor)
      ? [bought, { ...origin.label, value: share }]
      : [{ ...bought, value: bought.value + share }];
  const byEffects = { ...literalLabel(effects.map(({ name }) => name).join(", ")), value: total - share };
  return byEffects.value ? [...own, byEffects] : own;
}

export function partsOfAttribute(actor: Creature, key: string): Part[] {
  const bought = { ...attributeLabel(key), value: ownAttribute(actor, key) };
  const total = (actor.system.attributes[key]?.value ?? 0) - bought.value;
  const byOrigin = addedByOrigin(actor, "attribute", key);
  if (!total && !byOrigin) return [bought];
  return partsOf(actor, bought, { total, byOrigin, isPath: (path) => path === `system.attributes.${key}.value` });
}

export function partsOfSkill(actor: Creature, identifier: string, bought: Part): Part[] {
  const { skills } = actor.system.bonuses;
  const total = Object.hasOwn(skills, identifier) ? (skills[identifier] ?? 0) : 0;
  if (!total) return [bought];
  const isThis = (named: string): boolean => currentIdentifier(actor.items.contents, "skill", named) === identifier;
  const byOrigin = addedByOrigin(actor, "skill", identifier);
  const prefix = "system.bonuses.skills.";
  const isPath = (path: string): boolean => path.startsWith(prefix) && isThis(path.slice(prefix.length));
  return partsOf(actor, bought, { total, byOrigin, isPath });
}
