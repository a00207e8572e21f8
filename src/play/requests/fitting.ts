// What answers a challenge when the challenger has not said. Neither text has a rule: it is only ever a proposal.
import type { Creature } from "../../data/actors/lookup.ts";
import { isSkill } from "../../documents/item.ts";
import type { Subject } from "../../rules/advantages.ts";
import type { Trait } from "../checks/options.ts";

/** The stock skills that are met by another skill than themselves. */
const COUNTERS = new Map([
  ["melee", ["melee", "dodging"]],
  ["brawling", ["brawling", "dodging"]],
  ["marksmanship", ["dodging"]],
  ["dodging", ["melee", "brawling", "marksmanship"]],
  ["stealth", ["perception"]],
  ["sleight-of-hand", ["perception"]],
  ["disguise", ["perception", "insight"]],
  ["perception", ["stealth"]],
  ["tracking", ["stealth", "survival"]],
  ["persuasion", ["insight", "persuasion"]],
  ["deception", ["insight"]],
  ["intimidation", ["insight", "intimidation"]],
  ["insight", ["deception"]],
  ["spellcasting", ["warding", "spellcasting"]],
  ["warding", ["spellcasting"]],
]);

/**
 * An attribute is met by itself. A skill is met by its counters, or else by itself and by the defender's
 * skills of the same domain and attribute.
 */
export function fittingTraits(defender: Creature, { skill, attribute, domain }: Subject): Trait[] {
  if (!skill) return [{ attribute }];
  const kindred = defender.items.contents
    .filter(isSkill)
    .filter(({ system }) => domain && system.domain === domain && system.attribute === attribute)
    .map(({ system }) => system.identifier);
  return (COUNTERS.get(skill) ?? [skill, ...kindred]).map((identifier) => ({ skill: identifier }));
}
