import { isCharacter, type Character } from "../../data/actors/lookup.ts";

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
