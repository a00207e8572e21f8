// What follows from any change of a character that is not approved yet, whichever window, sheet or macro made it.
import { isCharacter, type Character } from "../data/actors/lookup.ts";
import { valueAt } from "../platform/value-at.ts";

/**
 * Whoever had full health before the change has it afterwards.
 * A new character has 1 even where its formula gives 0.
 */
export async function keepingUnhurt<Result>(actors: Character[], change: () => Promise<Result>): Promise<Result> {
  const unhurt = actors.filter(({ system: { health } }) => health.value === Math.max(1, health.max));
  const before = new Map(unhurt.map((actor) => [actor, actor.system.health.value]));
  const result = await change();
  for (const [actor, was] of before) {
    const { value, max } = actor.system.health;
    if (value === was && max !== was && max > 0) await actor.update({ system: { health: { value: max } } });
  }
  return result;
}

/** What its player has handed in. Gear comes and goes by gifts, and the GM screen lists it as it is. */
function makeupOf({ system, items }: Character): string {
  const chosen = items.filter(({ type }) => type !== "gear");
  const numbers = ["value", "training"];
  return JSON.stringify([
    system._source.attributes,
    system._source.health.max,
    system.experience,
    chosen.map(({ id, _source }) => [id, ...numbers.map((field) => valueAt(_source.system, field))]),
  ]);
}

/** The typings know only the fields that characters share with NPCs, hence the plain `update`. */
export const setMarks = (
  actor: { update(changes: object): Promise<unknown> },
  marks: { ready?: boolean; approved?: boolean; handBackReason?: string },
): Promise<unknown> => actor.update({ system: marks });

/**
 * Wraps a write to these actors or their items. A character at full health stays at full health (A7), and one that its
 * player changes after handing it in is no longer ready.
 */
export async function followingWrite<Result>(written: unknown[], write: () => Promise<Result>): Promise<Result> {
  const actors = written.filter(isCharacter).filter(({ system, pack }) => !system.approved && !pack);
  const ready = actors.filter(({ system }) => system.ready && !game.user.isGM);
  const handedIn = new Map(ready.map((actor) => [actor, makeupOf(actor)]));
  const result = await keepingUnhurt(
    actors.filter(({ system }) => system.hasHealthFormula),
    write,
  );
  for (const [actor, was] of handedIn) {
    if (actor.system.ready && was !== makeupOf(actor)) await setMarks(actor, { ready: false });
  }
  return result;
}
