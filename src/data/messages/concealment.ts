// Foundry's "make private" whispers a shared card alone. The checks that it shows stay public messages.
import { findCreature } from "../actors/lookup.ts";
import type { CheckMessage } from "./check-index.ts";

export const hasPrivateGroup = ({ system }: CheckMessage): boolean =>
  Boolean(game.messages.get(system.group)?.whisper.length);

/** A private card takes its checks with it, except from those who made one or were rolled against. */
export function isConcealedFrom(message: CheckMessage, user: User.Implementation): boolean {
  if (!hasPrivateGroup(message)) return false;
  const { actor, group, rival } = message.system;
  const card = game.messages.get(group);
  const readers = [...(card?.whisper ?? []), card?.author?.id, message.author?.id];
  const owns = (uuid = ""): boolean => Boolean(findCreature(uuid)?.testUserPermission(user, "OWNER"));
  return !readers.includes(user.id) && !owns(actor.uuid) && !owns(rival?.system.actor.uuid);
}
