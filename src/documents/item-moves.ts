// Keeps a skill's value and gear's quantity in step with their owner's books: a number that is stated is the whole value.
import { isCreature } from "../data/actors/lookup.ts";
import { awaitedParcel } from "../data/books/parcels.ts";
import { GearData } from "../data/items/gear.ts";
import { SkillData, skillPath } from "../data/items/skill.ts";
import { valueAt } from "../platform/value-at.ts";

/** For exported or copied data of this item. */
export function stateMoves({ system }: Item.Implementation, data: object): void {
  if (system instanceof GearData) {
    foundry.utils.setProperty(data, "system.quantity", system.ownQuantity);
    foundry.utils.setProperty(data, "system.absorbed", system.moved);
  }
  if (!(system instanceof SkillData)) return;
  foundry.utils.setProperty(data, "system.value", system.ownValue);
  foundry.utils.setProperty(data, "system.booked.absorbed", system.moved);
}

/** For `_preCreate`. A deleted namesake's purchases do not count for it; one that still waits for its skill does. */
export function absorbIntoNewSkill(item: Item.Implementation): void {
  const { actor, system, identifier } = item;
  if (!(system instanceof SkillData)) return;
  const pages = isCreature(actor) ? actor.system.ledgers.pages : undefined;
  const awaited = pages && awaitedParcel(pages, "skill", identifier);
  const absorbed = awaited?.absorbed ?? pages?.moves[skillPath(identifier)] ?? 0;
  item.updateSource({ system: { booked: { identifier: "", absorbed } } });
}

/** For `_preUpdate`, whose changes it completes. */
export function absorbIntoItem({ system, identifier }: Item.Implementation, changes: object): void {
  const given = (path: string): unknown => valueAt(changes, `system.${path}`);
  if (system instanceof GearData && given("quantity") !== undefined) {
    foundry.utils.setProperty(changes, "system.absorbed", system.moved);
  }
  if (!(system instanceof SkillData)) return;
  if (given("value") !== undefined) foundry.utils.setProperty(changes, "system.booked.absorbed", system.moved);
  if ((given("identifier") ?? identifier) !== identifier || given("booked.identifier") !== undefined) {
    foundry.utils.setProperty(changes, "system.booked.identifier", system.booked.identifier || identifier);
  }
}
