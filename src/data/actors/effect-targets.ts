// The numbers that an origin, conditions and active effects change. Sheet, dialog and card all read what is settled
// here.
import { clampTo } from "../../rules/limits.ts";
import { perRuleSet, RULE_SET_IDS, type RuleSetId } from "../../rules/rule-sets.ts";
import { HEALTH, houseRules } from "../house-rules.ts";
import { addedByConditions } from "../house-rules/condition-changes.ts";
import { formerIdentifiersOf, identifierOf } from "../items/identity.ts";
import { originOf } from "../items/origin.ts";
import { SkillData } from "../items/skill.ts";

/** Targets for active effects, in the roller's favour. `skills` is keyed by identifier. */
export interface Bonuses extends Record<RuleSetId, number> {
  skills: Record<string, number>;
}

interface Targets {
  attributes: Record<string, { value: number }>;
  health: { value: number; max: number };
  bonuses: Bonuses;
  skillValues: Record<string, number>;
}

/** By identifier; of two with one, the first. The items themselves are prepared later than their actor's base data. */
function boughtSkills(actor: Actor.Implementation): Map<string, number> {
  const bought = new Map<string, number>();
  for (const item of actor.items) {
    if (!(item.system instanceof SkillData)) continue;
    const identifier = identifierOf(item);
    if (!bought.has(identifier)) bought.set(identifier, item.system._source.value);
  }
  return bought;
}

/** An effect or origin that names a skill's former identifier reaches the skill all the same. */
function forwardFormerIdentifiers(actor: Actor.Implementation, skills: Bonuses["skills"]): void {
  for (const item of actor.items) {
    if (!(item.system instanceof SkillData)) continue;
    const current = identifierOf(item);
    for (const former of formerIdentifiersOf(item).filter((identifier) => !Object.hasOwn(skills, identifier))) {
      Object.defineProperty(skills, former, {
        get: () => skills[current],
        set: (value: number) => (skills[current] = value),
      });
    }
  }
}

/** Other resources and derived values get theirs as they are worked out. */
function addConditions(actor: Actor.Implementation, { attributes, health, skillValues }: Targets): void {
  const rules = houseRules();
  const isWorkedOut = (key: string): boolean => [...rules.resources, ...rules.derived].some((each) => each.key === key);
  for (const [key, added] of addedByConditions(actor, rules)) {
    const attribute = attributes[key];
    if (attribute) attribute.value += added;
    else if (key === HEALTH) health.max += added;
    else if (!isWorkedOut(key)) skillValues[key] = (Number(skillValues[key]) || 0) + added;
  }
}

/** Before effects. A skill's entry holds its whole value for now, so that an effect can halve or override it. */
export function openTargets(actor: Actor.Implementation, targets: Targets): void {
  const skills = Object.fromEntries(boughtSkills(actor));
  forwardFormerIdentifiers(actor, skills);
  targets.skillValues = skills;
  targets.bonuses = { ...perRuleSet(() => 0), skills };

  const origin = originOf(actor)?.system;
  for (const [key, added] of Object.entries(origin?.attributes ?? {})) {
    const attribute = targets.attributes[key];
    if (attribute) attribute.value += added;
  }
  for (const [identifier, added] of Object.entries(origin?.skills ?? {})) {
    skills[identifier] = (Number(skills[identifier]) || 0) + added;
  }
  addConditions(actor, targets);
}

/** After each phase of effects: whole numbers within the limits. */
export function roundTargets({ attributes, health, bonuses, skillValues }: Targets): void {
  for (const [identifier, value] of Object.entries(skillValues)) skillValues[identifier] = clampTo("value", value);
  for (const attribute of Object.values(attributes)) attribute.value = clampTo("value", attribute.value);
  for (const rules of RULE_SET_IDS) bonuses[rules] = clampTo("modifier", bonuses[rules]);
  health.value = clampTo("health", health.value);
  health.max = clampTo("count", health.max);
}

/** After the last effect. From here on, a skill's bonus is what has come on top of its bought value. */
export function closeTargets(actor: Actor.Implementation, { bonuses, skillValues }: Targets): void {
  const bought = boughtSkills(actor);
  const added = Object.entries(skillValues).map(([identifier, value]) => [
    identifier,
    value - (bought.get(identifier) ?? 0),
  ]);
  bonuses.skills = Object.fromEntries(added);
}
