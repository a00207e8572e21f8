// S1: the world's conditions are Foundry's status effects. A world without conditions keeps Foundry's own.
import * as v from "valibot";
import { allTokens, isCreature, type Creature } from "../../data/actors/lookup.ts";
import { kindOf, type WrittenConsequence, writtenConsequence } from "../../data/consequences.ts";
import { type Condition, conditionName, houseRules } from "../../data/house-rules.ts";
import { portableEffect } from "../../platform/portable-effect.ts";
import { systemPath } from "../../platform/system.ts";

const BareStatus = v.object({ statuses: v.strictTuple([v.string()]), changes: v.strictTuple([]) });

let foundrysOwn: CONFIG.StatusEffect[] | undefined;

export const defeatStatus = (): string => CONFIG.specialStatusEffects.DEFEATED;

export const isDefeated = (actor: Creature): boolean => actor.statuses.has(defeatStatus());

export const incapacitationOf = ({ statuses }: Creature): Condition | undefined =>
  houseRules().conditions.find(({ key, incapacitates }) => incapacitates && statuses.has(key));

/** S5: whoever is, does not defend. */
export const isHelpless = (actor: Creature): boolean => isDefeated(actor) || incapacitationOf(actor) !== undefined;

export const conditionOf = (key: string): Condition | undefined =>
  houseRules().conditions.find((condition) => condition.key === key);

/** The condition that a consequence gives, if any. */
export const conditionIn = (consequence: WrittenConsequence): Condition | undefined =>
  kindOf(consequence).subjects?.field === "condition" ? conditionOf(consequence.condition) : undefined;

/** S5: what a condition does at the start of its bearer's turn. */
export const tickOf = ({ tick, tickKind, tickResource }: Condition): WrittenConsequence =>
  writtenConsequence({ kind: tickKind, resource: tickResource, formula: tick });

export const iconOf = ({ img }: Condition): string => img || systemPath("art/conditions/shaken.svg");

/** Assigned as a new array, which is the one way that v13 and v14 both take. */
export function offerConditions(): void {
  const { conditions } = houseRules();
  if (!conditions.length && !foundrysOwn) return;
  foundrysOwn ??= Object.values(CONFIG.statusEffects);
  const ours = conditions.map((condition) => ({
    id: condition.key,
    name: conditionName(condition.key),
    img: iconOf(condition),
  }));
  // Foundry itself acts on these: they defeat, hide or blind a token.
  const special = Object.values(CONFIG.specialStatusEffects);
  const kept = foundrysOwn.filter(({ id }) => special.includes(id) && !conditionOf(id));
  CONFIG.statusEffects = ours.length ? [...kept, ...ours] : [...foundrysOwn];
}

/** The one status that this data stands for. An effect that does more is the user's own work, and has none. */
export const bareStatusOf = (effect: unknown): string | undefined =>
  v.is(BareStatus, effect) ? effect.statuses[0] : undefined;

/** No sheet shows a condition that the world lacks, so its effect would stay for good. */
export async function liftConditions(keys: readonly string[]): Promise<void> {
  if (!keys.length) return;
  const isLifted = (effect: ActiveEffect.Implementation): boolean =>
    keys.some((key) => key === bareStatusOf(portableEffect(effect.toObject())));
  async function liftFrom(actor: unknown): Promise<void> {
    if (!isCreature(actor)) return;
    const ids = actor.effects.filter(isLifted).flatMap(({ id }) => id ?? []);
    if (ids.length) await actor.deleteEmbeddedDocuments("ActiveEffect", ids);
  }
  // Originals first, since their tokens inherit from them.
  for (const actor of game.actors) await liftFrom(actor);
  for (const token of allTokens()) await liftFrom(token.actor);
}

/** Makes the effect of a status under a given id, so that two tabs cannot make it twice. */
export async function placeStatus(actor: Actor.Implementation, status: string, _id: string, flags = {}): Promise<void> {
  const effect = await ActiveEffect.implementation.fromStatusEffect(status);
  await actor.createEmbeddedDocuments("ActiveEffect", [{ ...effect.toObject(), _id, flags }], { keepId: true });
}
