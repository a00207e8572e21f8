// Names what has come on top of a bought value, for the dialog and the card.
import { changedKeys } from "../../platform/generation.ts";
import { literalLabel, type Label } from "../../platform/i18n.ts";
import { ownAttribute } from "../books/moves.ts";
import { currentIdentifier } from "../items/identity.ts";
import { originOf } from "../items/origin.ts";
import type { Creature } from "./lookup.ts";

type Addition = Label & { value: number };

/** The origin's share under its name, and the rest under the names of the effects on those paths. */
function additions(actor: Creature, added: number, byOrigin: number, isPath: (path: string) => boolean): Addition[] {
  const origin = originOf(actor);
  const effects = actor.appliedEffects.filter((effect) => changedKeys(effect).some(isPath));
  // With no effect at work, whatever differs is the origin's, cut off at the limit.
  const share = effects.length ? byOrigin : added;
  return [
    { ...(origin?.label ?? literalLabel("")), value: origin ? share : 0 },
    { ...literalLabel(effects.map(({ name }) => name).join(", ")), value: origin ? added - share : added },
  ].filter(({ value }) => value);
}

export function addedToAttribute(actor: Creature, key: string): Addition[] {
  const added = (actor.system.attributes[key]?.value ?? 0) - ownAttribute(actor.system, key);
  const byOrigin = originOf(actor)?.system.attributes[key] ?? 0;
  if (!added && !byOrigin) return [];
  return additions(actor, added, byOrigin, (path) => path === `system.attributes.${key}.value`);
}

export function addedToSkill(actor: Creature, identifier: string): Addition[] {
  const { skills } = actor.system.bonuses;
  const added = Object.hasOwn(skills, identifier) ? (skills[identifier] ?? 0) : 0;
  if (!added) return [];
  const isThis = (named: string): boolean => currentIdentifier(actor.items.contents, "skill", named) === identifier;
  const byOrigin = Object.entries(originOf(actor)?.system.skills ?? {}).find(([named]) => isThis(named))?.[1] ?? 0;
  const prefix = "system.bonuses.skills.";
  return additions(actor, added, byOrigin, (path) => path.startsWith(prefix) && isThis(path.slice(prefix.length)));
}
