// Players see what a use dealt, and never an NPC's values (U7).
import { findCreature } from "../../data/actors/lookup.ts";
import type { CheckMessage } from "../../data/messages/check-index.ts";
import { findUse } from "../../data/messages/use.ts";

/** Whether the viewer may read this actor's sheet. */
export const readsSheet = (uuid: string): boolean =>
  game.user.isGM || Boolean(findCreature(uuid)?.testUserPermission(game.user, "OBSERVER"));

/** A hero's numbers are on every card of theirs anyway. */
export const seesValues = (uuid: string): boolean => readsSheet(uuid) || Boolean(findCreature(uuid)?.hasPlayerOwner);

/** Whether the viewer may see what a check's dice and bonus are made of. A card that is gone may have been a use. */
export function seesMakeup({ system: { group, actor } }: CheckMessage): boolean {
  const mayBeOfUse = Boolean(group) && (!game.messages.has(group) || Boolean(findUse(group)));
  return !mayBeOfUse || seesValues(actor.uuid);
}
