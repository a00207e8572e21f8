// Reads what a player has chosen from the character itself, so that values typed on the sheet count too.
import { isCharacter, type Character } from "../../data/actors/lookup.ts";
import { ownAttribute } from "../../data/actors/values.ts";
import { attributeKeys, attributeName } from "../../data/house-rules.ts";
import { findByIdentifier } from "../../data/items/identity.ts";
import { originOf } from "../../data/items/origin.ts";
import { isAdvantage, isSkill, type Skill } from "../../documents/item.ts";
import type { Build, ChosenSkill, ChosenValue } from "../../rules/creation.ts";
import { broughtBy, capOf } from "../advancement/advances.ts";
import { purchasesOf } from "../advancement/ledger.ts";
import { fundsOf } from "./funds.ts";

const stepsBought = (actor: Character, type: string, keys: string[]): number =>
  purchasesOf(actor).filter(({ bought }) => bought.type === type && keys.includes(bought.key)).length;

/** What experience has added to an attribute. */
export const purchasedOfAttribute = (actor: Character, key: string): number => stepsBought(actor, "attribute", [key]);

/** A skill that was deleted and added anew no longer holds what was paid for. */
export function purchasedOfSkill({ actor, system }: Skill): number {
  const steps = isCharacter(actor) ? stepsBought(actor, "skill", [system.identifier, ...system.formerIdentifiers]) : 0;
  return Math.max(0, Math.min(steps, system.value));
}

export function chosenAttribute(actor: Character, key: string): ChosenValue {
  const value = ownAttribute(actor, key) - purchasedOfAttribute(actor, key);
  return { key, name: attributeName(key), value, most: capOf(actor, "attribute", key) };
}

export function chosenSkill(skill: Skill): ChosenSkill {
  const { actor, identifier, displayName, system } = skill;
  return {
    key: identifier,
    name: displayName,
    value: system.value - purchasedOfSkill(skill),
    training: system.training,
    most: isCharacter(actor) ? capOf(actor, "skill", identifier) : undefined,
  };
}

export const isPurchased = (actor: Character, { id }: Item.Implementation): boolean =>
  purchasesOf(actor).some((purchase) => broughtBy(purchase) === id);

/** The items that its origin stands for, even those that the character had before. */
export function itemsOfOrigin(actor: Character): Item.Implementation[] {
  const brought = originOf(actor)?.system.brings ?? [];
  return brought.flatMap(({ type, identifier }) => findByIdentifier(actor.items.contents, type, identifier) ?? []);
}

export function buildOf(actor: Character): Build {
  const items = actor.items.contents;
  const brought = itemsOfOrigin(actor);
  const isChosen = (item: Item.Implementation): boolean => !brought.includes(item) && !isPurchased(actor, item);
  const advantages = items.filter(isAdvantage).filter(isChosen);
  return {
    attributes: attributeKeys().map((key) => chosenAttribute(actor, key)),
    skills: items.filter(isSkill).map(chosenSkill),
    advantages: advantages.map(({ identifier, system }) => ({ key: identifier, kind: system.kind })),
    powers: items.filter(({ type }) => type === "power").filter(isChosen).length,
    funds: fundsOf(actor),
  };
}
