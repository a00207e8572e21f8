// Foundry's "make private" whispers a shared card alone. The checks that it shows stay public messages.
import { isOwnerOf } from "../actors/lookup.ts";
import type { CheckMessage } from "./check-index.ts";
import { mobOf } from "./mob.ts";
import { findUse } from "./use.ts";

const privateCardOf = ({ system: { group } }: CheckMessage): ChatMessage.Implementation | undefined =>
  [game.messages.get(group), mobOf(findUse(group))].find((card) => card?.whisper.length);

export const hasPrivateGroup = (message: CheckMessage): boolean => Boolean(privateCardOf(message));

/** A private card takes its checks with it, except from those who made one or were rolled against. */
export function isConcealedFrom(message: CheckMessage, user: User.Implementation): boolean {
  const card = privateCardOf(message);
  if (!card) return false;
  const { actor, rival } = message.system;
  const readers = [...card.whisper, card.author?.id, message.author?.id];
  const owns = (uuid = ""): boolean => isOwnerOf(uuid)(user);
  return !readers.includes(user.id) && !owns(actor.uuid) && !owns(rival?.system.actor.uuid);
}
