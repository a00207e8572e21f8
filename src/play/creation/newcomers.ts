// Players who have no character yet. Foundry lets only a GM create one, unless the world allows more.
import { isCharacter } from "../../data/actors/lookup.ts";
import { setSetting } from "../../data/settings.ts";
import { Refusal } from "../../platform/refusal.ts";
import { inTurn } from "../../platform/in-turn.ts";
import { requireGm } from "../guards.ts";
import { roster } from "../party.ts";

type User = User.Implementation;

export const isNewcomer = (user: User): boolean =>
  !user.isGM &&
  user.hasRole("PLAYER") &&
  !game.actors.some((actor) => isCharacter(actor) && actor.testUserPermission(user, "OWNER"));

/** Until the GM edits the roster, a player's character is in the party by itself. Resolves to whether it was added. */
export async function joinParty({
  id,
  hasPlayerOwner,
}: Pick<Actor.Implementation, "id" | "hasPlayerOwner">): Promise<boolean> {
  const ids = roster();
  if (!ids || !id || !hasPlayerOwner || ids.includes(id)) return false;
  await setSetting("party", { ids: [...ids, id] });
  return true;
}

/** A blank character under the player's name, which they own and speak as. */
export function createCharacterFor(userId: string): Promise<void> {
  return inTurn("creating a player's character", async () => {
    requireGm();
    const user = game.users.get(userId);
    if (!user || !isNewcomer(user)) throw new Refusal("SC.Creation.Newcomer.served");
    const ownership = { [userId]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
    const actor = await Actor.create({ name: user.name, type: "character", ownership });
    if (!actor) throw new Refusal("SC.Refusal.notSaved");
    await user.update({ character: actor.id });
    await joinParty(actor);
  });
}
