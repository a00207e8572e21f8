// The roll buttons of a sheet. Their numbers are those of the check that a click makes.
import { showsOrigin } from "../../data/actors/in-sight.ts";
import type { Creature } from "../../data/actors/lookup.ts";
import { ownAttribute } from "../../data/actors/values.ts";
import { attributeGroups, attributeName } from "../../data/house-rules.ts";
import { ruleSetsInPlay } from "../../data/settings.ts";
import type { Skill } from "../../documents/item.ts";
import type { ValueType } from "../../data/items/origin.ts";
import { formatNumber, translate } from "../../platform/i18n.ts";
import type { Composer } from "../../play/checks/compose.ts";
import type { Trait } from "../../play/checks/options.ts";
import { ruleSet, type RuleSetId } from "../../rules/rule-sets.ts";
import { faceOf, type RollFace } from "../wording.ts";
import { additionsTo } from "./additions.ts";

interface RollButton extends RollFace {
  rules: RuleSetId;
  /** Blank where the text names the dice. */
  icon: string;
  label: string;
}

export interface Rollable {
  name: string;
  /** With origin and effects. */
  value: number;
  /** As bought, for the input. */
  source: number;
  /** Why the two differ, or blank. */
  affected: string;
  rolls: RollButton[];
}

export interface AttributeGroup {
  /** Blank for the attributes that are in none. */
  title: string;
  tiles: (Rollable & { key: string })[];
}

function buttonsFor(compose: Composer, trait: Trait, name: string): RollButton[] {
  return ruleSetsInPlay().map((rules) => {
    const { valuesGive, icon } = ruleSet(rules);
    const face = faceOf(compose({ rules, ...trait }));
    const isBonus = valuesGive === "bonus";
    const dice = isBonus ? `${translate(`SC.Rules.${rules}`)} ${face.text}` : face.text;
    return { ...face, rules, icon: isBonus ? icon : "", label: translate("SC.Sheet.roll", { name, dice }) };
  });
}

/** An origin that is out of sight counts as part of the creature itself. */
function affectedText(actor: Creature, type: ValueType, key: string, source: number): string {
  const { fromOrigin, fromEffects } = additionsTo(actor, type, key);
  if (fromOrigin && showsOrigin(actor)) return translate("SC.Sheet.affected", { value: formatNumber(source) });
  return fromEffects ? translate("SC.Sheet.affectedByEffects", { value: formatNumber(source + fromOrigin) }) : "";
}

export function attributeTiles(actor: Creature, compose: Composer): AttributeGroup[] {
  const { system } = actor;
  return attributeGroups().map(({ group, keys }) => ({
    title: group,
    tiles: keys.map((key) => {
      const name = attributeName(key);
      const value = system.attributes[key]?.value ?? 0;
      const source = ownAttribute(actor, key);
      const affected = affectedText(actor, "attribute", key, source);
      return { key, name, value, source, affected, rolls: buttonsFor(compose, { attribute: key }, name) };
    }),
  }));
}

export function skillRolls(actor: Creature, { system, displayName: name }: Skill, compose: Composer): Rollable {
  const { identifier, value: source } = system;
  const value = actor.system.skillValues[identifier] ?? system.value;
  const affected = affectedText(actor, "skill", identifier, source);
  return { name, value, source, affected, rolls: buttonsFor(compose, { skill: identifier }, name) };
}
