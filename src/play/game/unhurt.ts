// What a change of the formula for health does to the characters.
import { isCharacter, type Character } from "../../data/actors/lookup.ts";
import { valuesOf } from "../../data/actors/values.ts";
import { resultOf } from "../../data/formulas.ts";
import { houseRules, type HouseRules } from "../../data/house-rules.ts";
import { orRefusal, Refusal } from "../../platform/refusal.ts";
import { clampTo } from "../../rules/limits.ts";

const isUnhurt = ({ system }: Character): boolean => system.health.value === system.health.max;

/** Whoever had full health before this change of the house rules has it afterwards, whatever the new formula gives. */
export async function keepingUnhurt(change: () => Promise<void>): Promise<void> {
  const actors: unknown[] = game.actors.contents;
  const unhurt = actors.filter(isCharacter).filter(isUnhurt);
  const before = new Map(unhurt.map((actor) => [actor, actor.system.health.max]));
  await change();
  for (const [actor, was] of before) {
    const { value, max } = actor.system.health;
    if (value === was && max !== was && max > 0) await actor.update({ system: { health: { value: max } } });
  }
}

/** Before rules without a formula take over, each sheet is given what the formula gave it. Effects stay on top. */
export async function keepMaxima(next: HouseRules): Promise<void> {
  const { healthMax } = houseRules();
  if (!healthMax || next.healthMax) return;
  const actors: unknown[] = game.actors.contents;
  for (const actor of actors.filter(isCharacter)) {
    const max = orRefusal(() => resultOf(healthMax, valuesOf(actor)));
    if (!(max instanceof Refusal)) await actor.update({ system: { health: { max: clampTo("health", max) } } });
  }
}
