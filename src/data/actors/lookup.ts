import { valueAt } from "../../platform/value-at.ts";
import { setting } from "../settings.ts";
import { CharacterData } from "./character.ts";
import { CreatureData } from "./creature.ts";

/** An actor of one of our types; modules may add others. */
export type Creature = Actor.Implementation & { system: CreatureData };

export function isCreature(actor: unknown): actor is Creature {
  return valueAt(actor, "system") instanceof CreatureData;
}

/** The very actor of this UUID, in the world. A deleted or since linked token never stands for its base actor. */
export function findCreature(uuid: string): Creature | null {
  const [kind, id = "", embedded, tokenId = ""] = uuid.split(".");
  const actor = embedded ? game.scenes.get(id)?.tokens.get(tokenId)?.actor : kind === "Actor" && game.actors.get(id);
  return isCreature(actor) && actor.uuid === uuid ? actor : null;
}

/** Those of these that still exist. */
export const findCreatures = (named: readonly ({ uuid: string } | undefined)[]): Creature[] =>
  named.flatMap((each) => findCreature(each?.uuid ?? "") ?? []);

export type Character = Actor.Implementation & { system: CharacterData };

export const isCharacter = (actor: unknown): actor is Character => valueAt(actor, "system") instanceof CharacterData;

/** A test of whether a user owns this actor. It looks the actor up each time, and fails once that is deleted. */
export const isOwnerOf =
  (uuid: string) =>
  (user: User.Implementation): boolean =>
    Boolean(findCreature(uuid)?.testUserPermission(user, "OWNER"));

/** Of every scene. */
export const allTokens = (): TokenDocument.Implementation[] =>
  game.scenes.contents.flatMap((scene) => scene.tokens.contents);

/**
 * The actors of those unlinked tokens that differ from their base. Foundry builds a token's actor on demand, which is
 * slow, so the others are left out.
 */
export function changedActorsOf(tokens: readonly TokenDocument.Implementation[]): Creature[] {
  const isChanged = ({ _source }: TokenDocument.Implementation): boolean =>
    Boolean(valueAt(_source, "delta.system.receipts") ?? valueAt(_source, "delta.items.length"));
  const actors: unknown[] = tokens.filter((token) => !token.actorLink && isChanged(token)).map(({ actor }) => actor);
  return actors.filter(isCreature);
}

/** The world's creatures, and those of its tokens that may have receipts of their own. */
export function allCreatures(): Creature[] {
  const actors: unknown[] = game.actors.contents;
  return [...actors.filter(isCreature), ...changedActorsOf(allTokens())];
}

/** Whether this user changes the character's values only by purchase (A6). Never true for a GM. */
export const isLocked = (actor: unknown, user: User.Implementation = game.user): boolean =>
  isCharacter(actor) && actor.system.approved && !user.isGM && setting("lockApproved");
