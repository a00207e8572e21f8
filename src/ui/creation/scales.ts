// Attributes and skills, each as a row of pips that sets its value with one click.
import { ownAttribute } from "../../data/actors/values.ts";
import { catalogue } from "../../data/catalogue.ts";
import { attributeGroups } from "../../data/house-rules.ts";
import { trainingInPlay } from "../../data/settings.ts";
import { isSkill } from "../../documents/item.ts";
import type { ValueType } from "../../data/items/origin.ts";
import { compareText, labelText } from "../../platform/i18n.ts";
import { ownSkill } from "../../play/checks/compose.ts";
import { chosenAttribute, chosenSkill } from "../../play/creation/build.ts";
import type { Trait } from "../../play/checks/options.ts";
import type { Training } from "../../rules/advantages.ts";
import type { ChosenSkill, ChosenValue } from "../../rules/creation.ts";
import { additionsTo, additionTexts } from "../sheets/additions.ts";
import { byDomain } from "../sheets/items/skill.ts";
import { type Making, oddsView, type OddsView, withOdds } from "./making.ts";

interface Pip {
  value: number;
  /** With the odds that this value would give. */
  label: string;
  isChosen: boolean;
  /** Everyone starts with it. */
  isGiven: boolean;
  /** Past a limit or the points left. A click on it says which. */
  isOutOfReach: boolean;
}

export interface Scale {
  type: ValueType;
  key: string;
  name: string;
  pips: Pip[];
  /** As chosen, with purchases. */
  bought: number;
  /** What origin and effects add, in words. */
  additions: string[];
  total: number;
  /** Whether the player or the origin has put anything into it. */
  isTaken: boolean;
  odds: OddsView[];
  img?: string;
  attribute?: string;
  trainings?: { training: Training; isChosen: boolean }[];
}

export interface ScaleGroup {
  title: string;
  scales: Scale[];
}

interface Range {
  /** The first and the last pip that is drawn. */
  from: number;
  to: number;
  start: number;
  /** The highest value that can be chosen now. */
  reach: number;
}

function pipsOf({ checks }: Making, trait: Trait, chosen: number, { from, to, start, reach }: Range): Pip[] {
  const regular = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  // A value that was typed on the sheet gets a pip of its own.
  const values = [...new Set([...regular, chosen])].sort((a, b) => a - b);
  return values.map((value) => ({
    value,
    label: withOdds(value, checks.oddsOf(trait, value - chosen)),
    isChosen: value === chosen,
    isGiven: value < start && value < chosen,
    isOutOfReach: value > reach,
  }));
}

const reachOf = ({ value, most = Infinity }: ChosenValue, start: number, left: number, max: number): number =>
  Math.min(max, most, Math.max(value, start) + Math.max(0, left));

export function attributeScales(making: Making): ScaleGroup[] {
  const { actor, budgets, checks, limits } = making;
  const { attributeStart: start, attributeMax: to } = limits;
  const scaleOf = (key: string): Scale => {
    const chosen = chosenAttribute(actor, key);
    const reach = reachOf(chosen, start, budgets.attributePoints.left, to);
    return {
      type: "attribute",
      key,
      name: chosen.name,
      pips: pipsOf(making, { attribute: key }, chosen.value, { from: Math.min(1, start), to, start, reach }),
      total: actor.system.attributes[key]?.value ?? 0,
      bought: ownAttribute(actor, key),
      additions: additionTexts(actor, "attribute", key),
      isTaken: true,
      odds: oddsView(checks.oddsOf({ attribute: key })),
    };
  };
  return attributeGroups().map(({ group, keys }) => ({ title: group, scales: keys.map(scaleOf) }));
}

interface ListedSkill extends ChosenSkill {
  img: string;
  attribute: string;
  domain: string;
  /** With purchases. */
  bought: number;
}

/** The character's own, and those on offer that it lacks. */
function listedSkills({ actor }: Making): ListedSkill[] {
  const own = actor.items.contents.filter(isSkill).map((skill) => {
    const { attribute, domain, value } = skill.system;
    return { ...chosenSkill(skill), img: skill.img ?? "", attribute, domain, bought: value };
  });
  const lacking = [...catalogue("skill").values()].filter(({ identifier }) => !ownSkill(actor, identifier));
  const offered = lacking.map(({ identifier, label, img, attribute, domain }): ListedSkill => ({
    key: identifier,
    name: labelText(label),
    value: 0,
    training: "untrained",
    img,
    attribute,
    domain,
    bought: 0,
  }));
  return [...own, ...offered].sort((a, b) => compareText(a.name, b.name));
}

function skillScale(making: Making, skill: ListedSkill): Scale {
  const { actor, budgets, checks, limits, names } = making;
  const { key, name, img, training, bought } = skill;
  const to = Math.max(limits.skillMax, limits.passions && trainingInPlay() ? limits.passionMax : 0);
  const reach = reachOf(
    skill,
    0,
    budgets.skillPoints.left,
    training === "passion" ? limits.passionMax : limits.skillMax,
  );
  const places = [
    ["experienced", limits.experienced],
    ["passion", limits.passions],
  ] as const;
  return {
    type: "skill",
    key,
    name,
    img,
    attribute: names.attributes.nameOf(skill.attribute),
    pips: pipsOf(making, { skill: key }, skill.value, { from: 0, to, start: 0, reach }),
    total: actor.system.skillValues[key] ?? 0,
    bought,
    additions: additionTexts(actor, "skill", key),
    isTaken: bought !== 0 || training !== "untrained" || additionsTo(actor, "skill", key).fromOrigin !== 0,
    odds: oddsView(checks.oddsOf({ skill: key })),
    trainings: places.flatMap(([kind, count]) =>
      trainingInPlay() && (count || kind === training) ? { training: kind, isChosen: kind === training } : [],
    ),
  };
}

export function skillScales(making: Making): ScaleGroup[] {
  return byDomain(listedSkills(making), ({ domain }) => domain, making.names)
    .filter(({ members }) => members.length)
    .map(({ title, members }) => ({ title, scales: members.map((skill) => skillScale(making, skill)) }));
}
