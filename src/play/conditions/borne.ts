// The conditions that an actor bears, and what they do to a check.
import type { Creature } from "../../data/actors/lookup.ts";
import { conditionLabel, houseRules, type Condition } from "../../data/house-rules.ts";
import { castingsOf, givenTermsOf, isSuperseded } from "../../data/items/given-effects.ts";
import { literalLabel, type Label } from "../../platform/i18n.ts";
import { isInScope, type Subject } from "../../rules/advantages.ts";

export interface Borne {
  condition: Condition;
  /** Several cards can give the same condition. It counts once. */
  effects: ActiveEffect.Implementation[];
}

/** In the world's order. */
export function borneBy(actor: Creature): Borne[] {
  const { conditions } = houseRules();
  if (!conditions.length) return [];
  const standing = actor.appliedEffects;
  return conditions
    .map((condition) => ({ condition, effects: standing.filter(({ statuses }) => statuses.has(condition.key)) }))
    .filter(({ effects }) => effects.length);
}

/** An effect that an item brings lasts as long as the item does, so only the actor's own can end. */
const ownIds = (actor: Creature, effects: Borne["effects"]): string[] =>
  effects.flatMap(({ id, parent }) => (id && parent === actor ? id : []));

interface Endable {
  key: string;
  label: Label;
  /** Their ids. */
  effects: string[];
  /** A use gave it for some rounds or for a fight, so no rest could leave it standing. */
  isBrief?: boolean;
}

/** The conditions that can be ended, and what uses gave (U9). */
export function endableOn(actor: Creature): Endable[] {
  const conditions = borneBy(actor).map(({ condition: { key }, effects }) => ({
    key,
    label: conditionLabel(key),
    effects,
  }));
  const given = actor.effects.contents.flatMap((effect) => {
    const terms = givenTermsOf(effect);
    if (!terms || isSuperseded(effect)) return [];
    const isBrief = terms.duration === "rounds" || terms.duration === "endOfFight";
    return { key: `effect:${terms.key}`, label: literalLabel(effect.name), effects: castingsOf(effect), isBrief };
  });
  return [...conditions, ...given]
    .map((each) => ({ ...each, effects: ownIds(actor, each.effects) }))
    .filter(({ effects }) => effects.length);
}

/** S3: the effects that end with a check on this subject. One that a use gave has no scope, and ends with any. */
export function spentOn(actor: Creature, subject: Subject): { effect: string; key: string }[] {
  const given = actor.effects.contents.flatMap((effect) => {
    const terms = givenTermsOf(effect);
    return effect.id && terms?.duration === "nextCheck" ? { effect: effect.id, key: terms.key } : [];
  });
  const conditions = borneBy(actor)
    .filter(({ condition }) => condition.duration === "nextCheck" && isInScope(condition, subject))
    .flatMap(({ condition: { key }, effects }) => ownIds(actor, effects).map((effect) => ({ effect, key })));
  return [...conditions, ...given];
}

/** S4: what a helping hand gives. */
export const helpingCondition = (): Condition | undefined =>
  houseRules().conditions.find(({ kind, duration }) => kind === "advantage" && duration === "nextCheck");

/** S4: what the cost "your next check will be harder" gives. */
export const hinderingCondition = (): Condition | undefined =>
  houseRules().conditions.find(({ kind, duration }) => kind === "disadvantage" && duration === "nextCheck");
