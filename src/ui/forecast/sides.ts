// Who fights whom in the GM screen's forecast: those who are there, and what the GM has added or taken away.
import type { Creature } from "../../data/actors/lookup.ts";
import { tradeOf } from "../../data/actors/trade.ts";
import { isDefeated } from "../../play/conditions/statuses.ts";
import { creaturesAmong, isWithParty, party } from "../../play/party.ts";
import { kindIdOf, kindName, npcsOnScene } from "../gm/scene.ts";

interface FoeKind {
  id: string;
  name: string;
  /** Stands for each one that the GM adds: the actor that the tokens were placed from. */
  model: Creature;
  present: Creature[];
  count: number;
}

/** By kind: how many more or fewer than are there. It outlasts the window, and is stored nowhere. */
const changes = new Map<string, { model: Creature; by: number }>();

export const hasChanges = (): boolean => changes.size > 0;

export const dropChanges = (): void => changes.clear();

export function changeCount(model: Creature, step: number): void {
  const id = kindIdOf(model);
  const present = standingFoes().filter((actor) => kindIdOf(actor) === id).length;
  changes.set(id, { model, by: Math.max(0, countOf(id, present) + step) - present });
}

const countOf = (id: string, present: number): number => Math.max(0, present + (changes.get(id)?.by ?? 0));

const isAlly = (actor: Creature): boolean => isWithParty(actor) || party().includes(actor);

const inEncounter = (): Creature[] => creaturesAmong(game.combat?.combatants.map(({ actor }) => actor) ?? []);

/** Those in the encounter, or else the party. */
export function standingAllies(): Creature[] {
  const allies = inEncounter().filter(isAlly);
  const hasMembers = allies.some(({ id }) => party().some((member) => member.id === id));
  return (hasMembers ? allies : [...party(), ...allies]).filter((actor) => !isDefeated(actor));
}

/** Those in the encounter, or else on the scene, where one who keeps shop is no foe. */
function standingFoes(): Creature[] {
  const foes = inEncounter().filter((actor) => !isAlly(actor));
  const isFoe = (actor: Creature): boolean => !isAlly(actor) && tradeOf(actor) !== "shop";
  return (foes.length ? foes : npcsOnScene().filter(isFoe)).filter((actor) => !isDefeated(actor));
}

export function kindsOfFoe(): FoeKind[] {
  const foes = standingFoes();
  const added = [...changes.values()].flatMap(({ model }) =>
    model.pack || game.actors.has(kindIdOf(model)) ? model : [],
  );
  const samples = new Map([...foes, ...added].map((actor) => [kindIdOf(actor), actor]));
  return [...samples].map(([id, sample]) => {
    const present = foes.filter((actor) => kindIdOf(actor) === id);
    const [model = sample] = creaturesAmong([game.actors.get(id)]);
    return { id, name: kindName(model), model, present, count: countOf(id, present.length) };
  });
}

export const foesOf = (kinds: readonly FoeKind[]): Creature[] =>
  kinds.flatMap(({ present, model, count }) => Array.from({ length: count }, (_, index) => present[index] ?? model));
