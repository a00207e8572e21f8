// U9: the effects of an item that its use gives to a target. They do nothing for whoever carries the item.
import * as v from "valibot";
import { changesOf } from "../../platform/generation.ts";
import { portableEffect, type PortableEffect } from "../../platform/portable-effect.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { valueAt } from "../../platform/value-at.ts";
import { kindOf } from "../consequences.ts";
import { DURATIONS } from "../house-rules.ts";
import type { Consequence } from "../messages/use.ts";
import type { Use } from "./use.ts";

/** Foundry passes on to an item's bearer only those that are set to transfer. */
export const isForTarget = ({ parent, transfer }: ActiveEffect.Implementation): boolean =>
  parent instanceof Item.implementation && !transfer;

export const effectsForTarget = (item: Item.Implementation): ActiveEffect.Implementation[] =>
  item.effects.filter((effect) => isForTarget(effect) && !effect.disabled);

/** It only raises values. */
export const isBoon = (effect: ActiveEffect.Implementation): boolean =>
  changesOf(effect).every(({ value }) => Number(value) > 0);

export const givesEffects = ({ consequences }: Use): boolean =>
  consequences.some((consequence) => !kindOf(consequence).subjects);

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

/** `key` is the identifier of the item that it came from. */
const Terms = v.object({ key: v.string(), duration: v.picklist(DURATIONS), rounds: v.number() });

/** What to make on the target. Undefined for a consequence that gives no effect. */
export function effectDataOf({ effect, key, duration, rounds }: Consequence): Record<string, unknown> | undefined {
  return effect ? { ...effect, flags: { [SYSTEM_ID]: { given: { key, duration, rounds } } } } : undefined;
}

/** Undefined for an effect that no use gave. */
export function givenTermsOf(effect: ActiveEffect.Implementation): v.InferOutput<typeof Terms> | undefined {
  const terms = valueAt(effect, `flags.${SYSTEM_ID}.given`);
  return terms && v.is(Terms, terms) ? terms : undefined;
}

/** A condition, or what a use gave: it comes and goes in play, and is no part of what its bearer is. */
export const isPassing = (effect: ActiveEffect.Implementation): boolean =>
  effect.parent instanceof Actor && (effect.statuses.size > 0 || givenTermsOf(effect) !== undefined);

/** The actor that it is on, or whose item it is on. */
export const bearerOf = ({ parent }: ActiveEffect.Implementation): unknown =>
  parent instanceof Item.implementation ? parent.actor : parent;

/** Each casting leaves an effect of its own, so that each can be taken back. These are all of them, oldest first. */
export function castingsOf(effect: ActiveEffect.Implementation): ActiveEffect.Implementation[] {
  const terms = givenTermsOf(effect);
  const siblings = terms && effect.parent instanceof Actor ? effect.parent.effects.contents : [];
  const castings = siblings.filter((other) => givenTermsOf(other)?.key === terms?.key);
  return castings.some(({ id }) => id === effect.id) ? castings : [effect];
}

/** Only the newest casting counts, so they never add up. */
export const isSuperseded = (effect: ActiveEffect.Implementation): boolean =>
  castingsOf(effect).at(-1)?.id !== effect.id;
