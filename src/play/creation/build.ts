// Reads what a player has chosen from the character itself, so that values typed on the sheet count too.
import type { Character } from "../../data/actors/lookup.ts";
import { attributePath, ownAttribute } from "../../data/books/moves.ts";
import { attributeKeys, attributeLabel } from "../../data/house-rules.ts";
import { findByIdentifier } from "../../data/items/identity.ts";
import { originOf } from "../../data/items/origin.ts";
import { isAdvantage, isSkill, type Skill } from "../../documents/item.ts";
import { labelText } from "../../platform/i18n.ts";
import type { Build, ChosenSkill, ChosenValue } from "../../rules/creation.ts";

/** What experience has added to an attribute. Nothing else in the books moves one. */
export const purchasedOfAttribute = ({ system }: Character, key: string): number =>
  system.ledgers.pages.moves[attributePath(key)] ?? 0;

/** A skill that was deleted and added anew no longer holds what was paid for. */
export const purchasedOfSkill = ({ system }: Skill): number => Math.max(0, Math.min(system.moved, system.value));

export function chosenAttribute(actor: Character, key: string): ChosenValue {
  const value = ownAttribute(actor.system, key) - purchasedOfAttribute(actor, key);
  return { key, name: labelText(attributeLabel(key)), value };
}

export function chosenSkill(skill: Skill): ChosenSkill {
  const { identifier, displayName, system } = skill;
  return {
    key: identifier,
    name: displayName,
    value: system.value - purchasedOfSkill(skill),
    training: system.training,
  };
}

export const isPurchased = ({ system }: Character, { id }: Item.Implementation): boolean =>
  Object.hasOwn(system.ledgers.pages.receipts, id ?? "");

/** The items that its origin stands for, even those that the character had before. */
export function giftsOf(actor: Character): Item.Implementation[] {
  const gifts = originOf(actor)?.system.gifts ?? [];
  return gifts.flatMap(({ type, identifier }) => findByIdentifier(actor.items.contents, type, identifier) ?? []);
}

export function buildOf(actor: Character): Build {
  const items = actor.items.contents;
  const gifts = giftsOf(actor);
  const advantages = items.filter(isAdvantage).filter((item) => !gifts.includes(item) && !isPurchased(actor, item));
  return {
    attributes: attributeKeys().map((key) => chosenAttribute(actor, key)),
    skills: items.filter(isSkill).map(chosenSkill),
    advantages: advantages.map(({ identifier, system }) => ({ key: identifier, kind: system.kind })),
  };
}
