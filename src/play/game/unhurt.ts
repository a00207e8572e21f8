// What a change of the formula for health does to the characters.
import { allCreatures, isCharacter, type Character } from "../../data/actors/lookup.ts";
import { valuesOf } from "../../data/actors/values.ts";
import { resultOf } from "../../data/formulas.ts";
import { houseRules, type HouseRules } from "../../data/house-rules.ts";
import { fullHealthOf, keepUnhurt } from "../../documents/before-approval.ts";
import { orRefusal, Refusal } from "../../platform/refusal.ts";
import { clampTo } from "../../rules/limits.ts";

function allCharacters(): Character[] {
  const actors: unknown[] = allCreatures();
  return actors.filter(isCharacter);
}

/** Whoever had full health before this change of the house rules has it afterwards, whatever the new formula gives. */
export async function keepingAllUnhurt(change: () => Promise<void>): Promise<void> {
  const before = new Map(allCharacters().map((actor) => [actor, fullHealthOf(actor)]));
  await change();
  for (const [actor, was] of before) await keepUnhurt(actor, was);
}

/** Before rules without a formula take over, each sheet is given what the formula gave it. Effects stay on top. */
export async function keepMaxima(next: HouseRules): Promise<void> {
  const { healthMax } = houseRules();
  if (!healthMax || next.healthMax) return;
  for (const actor of allCharacters()) {
    const max = orRefusal(() => resultOf(healthMax, valuesOf(actor)));
    if (!(max instanceof Refusal)) await actor.update({ system: { health: { max: clampTo("health", max) } } });
  }
}
