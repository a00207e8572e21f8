import { shortened } from "../../text/shortened.ts";
import type { Creature } from "../actors/lookup.ts";
import { flag, text } from "../fields.ts";

/** Who a card is about, with enough of a snapshot to draw it after they are gone. */
export const participantFields = () => ({ uuid: text(), name: text(), img: text() });

/** On a card for several. One is `unseen` whose token was hidden among others that were not. See `concealment.ts`. */
export const memberFields = () => ({ ...participantFields(), unseen: flag() });

export interface Participant {
  uuid: string;
  name: string;
  img: string;
}

export interface Member extends Participant {
  unseen: boolean;
}

const LONGEST_NAME = 80;

/** A portrait can be a data URL of any size, and a card must stay small. */
const LONGEST_IMAGE_PATH = 300;

/** A token's art can be a film, which no `<img>` shows. */
const FILM = /\.(webm|mp4|m4v|ogv)(\?|$)/i;

/** Blank for one that a card cannot keep or show. */
export const showablePicture = (img: string): string =>
  img.length <= LONGEST_IMAGE_PATH && !FILM.test(img) ? img : "";

/**
 * The token whose name and picture stand for an actor. A hero's counts only on the viewed or active scene, since one
 * elsewhere may be out of date. An NPC's counts on any scene, since it may be a disguise.
 */
export function tokenOf(actor: Creature): TokenDocument.Implementation | undefined {
  if (actor.token) return actor.token;
  const scenes = [game.scenes.current, game.scenes.active, ...(actor.hasPlayerOwner ? [] : game.scenes)];
  for (const scene of scenes) {
    const own = scene?.tokens.filter(({ actorLink, actorId }) => actorLink && actorId === actor.id) ?? [];
    if (own.length) return own.find(({ hidden }) => !hidden) ?? own[0];
  }
  return undefined;
}

/** A linked token counts only for an NPC, and only where the game is: GMs hide tokens while they prepare a scene. */
export function hasHiddenToken(actor: Creature): boolean {
  const token = tokenOf(actor);
  if (!token?.hidden) return false;
  const isInPlay = token.parent === game.scenes.current || token.parent === game.scenes.active;
  return actor.isToken || (isInPlay && !actor.hasPlayerOwner);
}

/** An actor as the table knows it: by its token's name and picture, never by those behind a disguise. */
export function participantOf(actor: Creature): Participant {
  const token = tokenOf(actor);
  const img = (token ? token.texture.src : actor.img) ?? "";
  return { uuid: actor.uuid, name: shortened(token?.name ?? actor.name, LONGEST_NAME), img: showablePicture(img) };
}
