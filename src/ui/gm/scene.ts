// The NPCs of the viewed scene, by kind: all the goblins are one.
import type { Creature } from "../../data/actors/lookup.ts";
import { compareText } from "../../platform/i18n.ts";
import { byName, creaturesAmong, party } from "../../play/party.ts";

/** An unlinked token's actor has the id of the actor that it was placed from. */
export const kindIdOf = ({ id }: Creature): string => id ?? "";

export const kindName = (actor: Creature): string => game.actors.get(kindIdOf(actor))?.name ?? actor.name;

/** Kinds that are in the encounter come first. A hireling stands with the party. */
export function npcsOnScene(): Creature[] {
  const members = party();
  const fighting = new Set(game.combat?.combatants.map(({ actor }) => actor?.id));
  return creaturesAmong(game.scenes.current?.tokens.map(({ actor }) => actor) ?? [])
    .filter((actor) => actor.type === "npc" && !members.includes(actor))
    .sort(
      (a, b) =>
        Number(fighting.has(kindIdOf(b))) - Number(fighting.has(kindIdOf(a))) ||
        compareText(kindName(a), kindName(b)) ||
        byName(a, b),
    );
}
