// The stock heroes have uses, origins, powers and chance points, which alone does not make a world use them.
import { hasHarmRules, houseRules } from "../house-rules.ts";
import { originOf } from "../items/origin.ts";
import type { ItemType } from "../items/types.ts";
import { isUsable, useOf, type Use } from "../items/use.ts";
import { chanceInPlay, setting } from "../settings.ts";
import type { Creature } from "./lookup.ts";

const worldHas = (type: ItemType): boolean => game.items.some((item) => item.type === type);

export function worldHasUses(): boolean {
  const { resources, derived, conditions } = houseRules();
  return (
    setting("applyAtOnce") || setting("npcsDefend") || [resources, derived, conditions].some(({ length }) => length)
  );
}

/** The item's use, if there is one to offer. A stock one is out of sight in a world without uses, a home-made one never. */
export function offeredUse(item: Item.Implementation): Use | null {
  const use = useOf(item);
  const isStock = Boolean(item.model?.stock.name);
  return use && isUsable(use) && (!isStock || worldHasUses()) ? use : null;
}

/** Whether some use of this actor costs the resource. Only then is it of interest in a fight. */
export const paysWith = ({ items }: Creature, resource: string): boolean =>
  items.map(offeredUse).some((use) => use?.cost.amount && use.cost.resource === resource);

export const hasChance = ({ system }: Creature): boolean => system.chance.enabled && chanceInPlay();

export function showsOrigin(actor: Creature): boolean {
  const isHomeMade = originOf(actor)?.system.stock.name === "";
  return isHomeMade || houseRules().creation !== null || hasHarmRules() || worldHas("origin");
}

export function showsPowers(actor: Creature): boolean {
  const powers = actor.items.filter((item) => item.type === "power");
  const isMeant = powers.some((power) => !power.model?.fromOrigin || showsOrigin(actor));
  return isMeant || hasHarmRules() || worldHas("power");
}
