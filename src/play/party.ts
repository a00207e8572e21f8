import * as v from "valibot";
import { isCreature, type Creature } from "../data/actors/lookup.ts";
import { participantOf } from "../data/messages/participant.ts";
import { setting } from "../data/settings.ts";
import { compareText } from "../platform/i18n.ts";

export const creaturesAmong = (actors: Iterable<unknown>): Creature[] => [...new Set(actors)].filter(isCreature);

/** By the names of their tokens. */
export const byName = (a: Creature, b: Creature): number => compareText(participantOf(a).name, participantOf(b).name);

const Roster = v.object({ ids: v.array(v.string()) });

/** The ids of the actors that the GM has put into the party (G6). Null until the GM has done so. */
export function roster(): string[] | null {
  const stored = setting("party");
  return v.is(Roster, stored) ? stored.ids : null;
}

/** The players' characters, or every character while none has been handed to a player. */
export function playersCharacters(): Creature[] {
  const characters = creaturesAmong(game.actors).filter((actor) => actor.type === "character");
  const played = characters.filter((actor) => actor.hasPlayerOwner);
  return played.length ? played : characters;
}

export function party(): Creature[] {
  const ids = roster();
  const members = ids ? creaturesAmong(game.actors).filter(({ id }) => ids.includes(id ?? "")) : playersCharacters();
  return members.sort((a, b) => compareText(a.name, b.name));
}

/** An NPC whose token is friendly fights on the players' side. */
export const isWithParty = ({ hasPlayerOwner, token, prototypeToken }: Creature): boolean =>
  hasPlayerOwner || (token ?? prototypeToken).disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;

export const areAllies = (one: Creature, other: Creature): boolean => isWithParty(one) === isWithParty(other);

/** Empty where the canvas is switched off. */
export function selectedCreatures(): Creature[] {
  return creaturesAmong(canvas?.tokens?.controlled.map((token) => token.actor) ?? []);
}

export function targetedCreatures(): Creature[] {
  return creaturesAmong([...game.user.targets].map((token) => token.actor));
}
