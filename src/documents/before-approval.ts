// What follows from any change of a character that is not approved yet, whichever window, sheet or macro made it.
import { isCharacter, type Character, type Creature } from "../data/actors/lookup.ts";
import { markAsCausedHere } from "../platform/this-tab.ts";
import { valueAt } from "../platform/value-at.ts";

/** Its health, if that is full. A new character has 1 even where its formula gives 0. */
export const fullHealthOf = ({ system: { health } }: Creature): number | null =>
  health.value === Math.max(1, health.max) ? health.value : null;

/** Whoever had full health before a change has it afterwards. `was` is what `fullHealthOf` gave then. */
export async function keepUnhurt(actor: Creature, was: unknown): Promise<void> {
  const { value, max } = actor.system.health;
  if (value === was && max !== was && max > 0) await actor.update({ system: { health: { value: max } } });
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
 * Before a write to this actor, its items or its effects. Its options carry to `followWrite` how the actor was.
 * A write that sets health, as an import does, means that very number.
 */
export function noteWrite(actor: unknown, options: object, changes: object = {}): void {
  markAsCausedHere(options);
  if (!isCharacter(actor) || actor.system.approved || actor.pack) return;
  const setsHealth = valueAt(changes, "system.health.value") !== undefined;
  foundry.utils.setProperty(options, `unapproved.${actor.id}`, {
    health: actor.system.hasHealthFormula && !setsHealth ? fullHealthOf(actor) : null,
    handedIn: actor.system.ready && !game.user.isGM ? makeupOf(actor) : null,
  });
}

/**
 * After that write, in the tab that made it. A character at full health stays at full health (A7), and one that its
 * player changes after handing it in is no longer ready.
 */
export async function followWrite(actor: unknown, options: object): Promise<void> {
  if (!isCharacter(actor)) return;
  const [health, handedIn] = ["health", "handedIn"].map((key) => valueAt(options, `unapproved.${actor.id}.${key}`));
  await keepUnhurt(actor, health);
  if (handedIn && actor.system.ready && handedIn !== makeupOf(actor)) await setMarks(actor, { ready: false });
}
