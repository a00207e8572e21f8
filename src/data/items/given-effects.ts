// U9: the effects of an item that its use gives to a target. They do nothing for whoever carries the item.
import { portableEffect, type PortableEffect } from "../../platform/portable-effect.ts";

/** Foundry passes on to an item's bearer only those that are set to transfer. */
export const isForTarget = ({ parent, transfer }: ActiveEffect.Implementation): boolean =>
  parent instanceof Item.implementation && !transfer;

export const effectsForTarget = (item: Item.Implementation): ActiveEffect.Implementation[] =>
  item.effects.filter((effect) => isForTarget(effect) && !effect.disabled);

/** All of them as one, since they come and go together. Null for an item that has none. */
export function effectGivenBy(item: Item.Implementation): PortableEffect | null {
  const effects = effectsForTarget(item).map((effect) => portableEffect(effect.toObject()));
  const [first, second] = effects;
  if (!first) return null;
  return {
    ...first,
    name: second || first.name === item.name ? item.displayName : first.name,
    statuses: effects.flatMap(({ statuses }) => statuses),
    changes: effects.flatMap(({ changes }) => changes),
  };
}
