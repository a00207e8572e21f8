// Gathers the numbers of a check from an actor. Dialogs preview it; the check stores it.
import { ownAttribute } from "../../data/actors/values.ts";
import { knownItem, unknownSkillRefusal } from "../../data/catalogue.ts";
import { attributeInPlay, attributeKeys, conditionLabel, type Condition } from "../../data/house-rules.ts";
import { partsOfAttribute, partsOfSkill } from "../../data/actors/additions.ts";
import { currentIdentifier, findByIdentifier } from "../../data/items/identity.ts";
import { requireWithin } from "../../data/limits.ts";
import type { CheckRecord } from "../../data/messages/check-record.ts";
import type { Creature } from "../../data/actors/lookup.ts";
import { poolFaces } from "../../data/settings.ts";
import { isAdvantage, isSkill, type AdvantageItem, type Skill } from "../../documents/item.ts";
import { changedKeys } from "../../platform/generation.ts";
import { labelFor, literalLabel, type Label } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { isInScope, worthOf, type Subject, type Training } from "../../rules/advantages.ts";
import type { CheckInputs } from "../../rules/check.ts";
import { netEdge } from "../../rules/dice.ts";
import { ruleSet } from "../../rules/rule-sets.ts";
import { borneBy } from "../conditions/borne.ts";
import type { CheckOptions } from "./options.ts";

type Part = CheckRecord["parts"][number];
type Shift = CheckRecord["shifts"][number];

export interface Composition extends CheckInputs {
  parts: Part[];
  shifts: Shift[];
  subject: Subject;
  title: Label;
  training: Training;
  /** The advantages in scope that apply only if the roller says that their situation holds. */
  conditional: AdvantageItem[];
}

export interface Circumstances {
  opposed?: boolean;
  /** The conditions that do not count. */
  ignores?: (condition: Condition) => boolean;
  /** D5: the GM has reopened the task with advantage. */
  withAdvantage?: boolean;
}

interface SkillValues {
  label: Label;
  value: number;
  attribute: string;
  domain: string;
  training: Training;
}

/** Composes checks for one actor. */
export type Composer = (options: CheckOptions, circumstances?: Circumstances) => Composition;

/** What is read from an actor once, however many checks are composed. */
interface Roller {
  actor: Creature;
  attributes: string[];
  skills: Map<string, Skill>;
  advantages: AdvantageItem[];
  borne: Condition[];
}

export function ownSkill(actor: Creature, identifier: string): Skill | undefined {
  return findByIdentifier(actor.items.contents.filter(isSkill), "skill", identifier);
}

/** A skill that the actor lacks counts as 0 and untrained, as the world knows it. */
function skillOf({ skills }: Roller, identifier: string): SkillValues {
  const own = skills.get(identifier);
  if (own) {
    const { value, attribute, domain, training } = own.system;
    return { label: own.label, value, attribute, domain, training };
  }
  const known = knownItem("skill", identifier);
  if (!known) throw unknownSkillRefusal(identifier);
  return { ...known, value: 0, training: "untrained" };
}

/** What active effects have added at a path, under their names. */
function effectsAt(actor: Creature, path: string, value: number): Part[] {
  if (!value) return [];
  const effects = actor.appliedEffects.filter((effect) => changedKeys(effect).includes(`system.${path}`));
  return [{ ...literalLabel(effects.map((effect) => effect.name).join(", ")), value }];
}

function attributeParts(actor: Creature, key: string, factor: number): Part[] {
  return partsOfAttribute(actor, key).map((part) => ({ ...part, value: part.value * factor }));
}

/** The values that the check adds up (D1, P1). */
function gatherParts(roller: Roller, options: CheckOptions): Pick<Composition, "parts" | "subject" | "training"> {
  const { actor, attributes } = roller;
  const { skill: asked = "", attribute: chosen = "" } = options;
  const identifier = asked && !roller.skills.has(asked) ? (ownSkill(actor, asked)?.identifier ?? asked) : asked;
  const { has, attributeFactor } = ruleSet(options.rules);
  if (chosen && !attributes.includes(chosen)) throw new Refusal("SC.Refusal.unknownAttribute", { name: chosen });
  if (!identifier) {
    if (!chosen) throw new Refusal("SC.Refusal.nothingToRoll");
    const parts = attributeParts(actor, chosen, attributeFactor);
    return { parts, subject: { attribute: chosen, skill: "", domain: "" }, training: "untrained" };
  }
  if (chosen && !has.attributeBesideSkill) throw new Refusal("SC.Refusal.eitherOr");

  const { label, value, domain, training, attribute: usual } = skillOf(roller, identifier);
  // A retired attribute keeps its values, but adds no dice and brings no advantage into scope.
  const attribute = chosen || (attributes.includes(usual) ? usual : attributeInPlay(usual));
  const parts = [
    ...partsOfSkill(actor, identifier, { ...label, value }),
    ...(has.attributeBesideSkill && attribute ? attributeParts(actor, attribute, 1) : []),
  ];
  return { parts, subject: { attribute, skill: identifier, domain }, training };
}

function composeFor(roller: Roller, options: CheckOptions, circumstances: Circumstances = {}): Composition {
  const { actor, advantages } = roller;
  const { rules, conditions = [] } = options;
  const { has, faces, reopenedWithAdvantage } = ruleSet(rules);
  const { parts, subject, training } = gatherParts(roller, options);
  const declared = conditions.map((identifier) => currentIdentifier(advantages, "advantage", identifier));
  const inScope = advantages.filter(({ system }) => {
    const { value, edge } = worthOf(system, rules);
    return (value || edge) && isInScope(system, subject);
  });

  const borne = roller.borne
    .filter((condition) => isInScope(condition, subject) && !circumstances.ignores?.(condition))
    .map((condition) => ({ ...conditionLabel(condition.key), ...worthOf(condition, rules) }));

  const shifts: Shift[] = [
    ...borne.filter(({ value, edge }) => value || edge),
    ...inScope
      .filter(({ system }) => !system.condition || declared.includes(system.identifier))
      .map((item) => ({ ...item.label, ...worthOf(item.system, rules) })),
    ...effectsAt(actor, `bonuses.${rules}`, actor.system.bonuses[rules]).map((part) => ({ ...part, edge: null })),
  ];
  if (circumstances.withAdvantage) shifts.push({ ...labelFor("SC.Shift.reopened"), ...reopenedWithAdvantage });

  const opposed = circumstances.opposed ?? false;
  return {
    rules,
    parts,
    shifts,
    subject,
    training,
    opposed,
    opposedCriticals: opposed,
    title: { key: parts[0]?.key ?? "", name: parts[0]?.name ?? "" },
    conditional: inScope.filter(({ system }) => system.condition),
    modifier: options.modifier ?? 0,
    edge: has.edge ? netEdge([options.edge, ...shifts.map((shift) => shift.edge)]) : null,
    faces: faces ?? poolFaces(),
    resistsSpell: has.spellResistance && Boolean(options.resistsSpell),
    difficulty: opposed ? null : (options.difficulty ?? null),
  };
}

/** For showing many checks, as a sheet does: it walks the items once, and shows a number even past its limit. */
export function composerFor(actor: Creature): Composer {
  const items = actor.items.contents;
  // Reversed, so that of two skills with one identifier the first counts.
  const skills = items.filter(isSkill).reverse();
  const roller: Roller = {
    actor,
    attributes: attributeKeys(),
    skills: new Map(skills.map((skill) => [skill.system.identifier, skill])),
    advantages: items.filter(isAdvantage),
    borne: borneBy(actor).map(({ condition }) => condition),
  };
  return (options, circumstances) => composeFor(roller, options, circumstances);
}

/** A check that can be rolled. One with a number past its limit is refused. */
export function compose(actor: Creature, options: CheckOptions, circumstances?: Circumstances): Composition {
  const composition = composerFor(actor)(options, circumstances);
  const { skill, attribute } = composition.subject;
  if (skill) requireWithin("value", ownSkill(actor, skill)?.system.value ?? 0);
  const addsAttribute = !skill || ruleSet(options.rules).has.attributeBesideSkill;
  if (addsAttribute) requireWithin("value", ownAttribute(actor, attribute));
  return composition;
}
