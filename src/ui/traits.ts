// One select for attributes and skills. Its values are `attribute:<key>` and `skill:<identifier>`.
import type { Creature } from "../data/actors/lookup.ts";
import { catalogue } from "../data/catalogue.ts";
import { attributeKeys, attributeName } from "../data/house-rules.ts";
import { isSkill } from "../documents/item.ts";
import { labelText, type Label } from "../platform/i18n.ts";
import { rankTraits } from "../play/checks/best.ts";
import type { CheckOptions, Trait } from "../play/checks/options.ts";
import { byLabel, type Option, type OptionGroup } from "./options.ts";

export const traitValue = ({ skill, attribute }: Trait): string =>
  skill ? `skill:${skill}` : `attribute:${attribute}`;

export function readTrait(value: string): Trait {
  const key = value.slice(value.indexOf(":") + 1);
  return value.startsWith("skill:") ? { skill: key, attribute: undefined } : { skill: undefined, attribute: key };
}

function skillChoices(skills: Map<string, Label>): Option[] {
  const choices = [...skills].map(([skill, label]) => ({ value: traitValue({ skill }), label: labelText(label) }));
  return choices.sort(byLabel);
}

/** For `{{> sc-trait-options groups=… chosen=…}}`: the attributes, these actors' skills, then the world's other skills. */
export function traitChoices(actors: readonly Creature[]): OptionGroup[] {
  const skills = actors.flatMap((actor) => actor.items.contents.filter(isSkill));
  const known = new Map(skills.map((skill) => [skill.system.identifier, skill.label]));
  const others = [...catalogue("skill").values()].filter(({ identifier }) => !known.has(identifier));
  const attributes = attributeKeys().map((key) => ({
    value: traitValue({ attribute: key }),
    label: attributeName(key),
  }));
  return [
    { heading: "SC.Term.attributes", choices: attributes },
    { heading: "SC.Term.skills", choices: skillChoices(known) },
    { heading: "SC.Term.otherSkills", choices: skillChoices(new Map(others.map((s) => [s.identifier, s.label]))) },
  ].filter(({ choices }) => choices.length);
}

/** The same, for a choice among these traits only. */
export function offeredChoices(actor: Creature, traits: readonly Trait[], terms: CheckOptions): OptionGroup[] {
  const choices = rankTraits(actor, traits, terms).map(({ options, check }) => ({
    value: traitValue(options),
    label: labelText(check.title),
  }));
  return [{ heading: "SC.Term.trait", choices }];
}
