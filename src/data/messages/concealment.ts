// What is secret though its message is public: the checks of a shared card, which Foundry's "make private" whispers
// alone, and a use's hidden targets.
import { findCreature, isOwnerOf } from "../actors/lookup.ts";
import type { CheckMessage } from "./check-index.ts";
import { mobOf } from "./mob.ts";
import { hasHiddenToken } from "./participant.ts";
import { findUse, type UseParticipant } from "./use.ts";

/** It comes into sight with its token. One that was deleted never does. */
export function isUnseen({ unseen, uuid }: UseParticipant): boolean {
  if (!unseen) return false;
  const actor = findCreature(uuid);
  return !actor || hasHiddenToken(actor);
}

export const isUnseenBy = (target: UseParticipant, user: User.Implementation): boolean =>
  !user.isGM && isUnseen(target) && !isOwnerOf(target.uuid)(user);

const targetWhoMade = ({ system: { group, actor } }: CheckMessage): UseParticipant[] =>
  findUse(group)?.system.targets.filter(({ uuid }) => uuid === actor.uuid) ?? [];

/** Even a stub in the log would tell that somebody is there. */
export const isRollerUnseenBy = (message: CheckMessage, user: User.Implementation): boolean =>
  targetWhoMade(message).some((target) => isUnseenBy(target, user));

const privateCardOf = ({ system: { group } }: CheckMessage): ChatMessage.Implementation | undefined =>
  [game.messages.get(group), mobOf(findUse(group))].find((card) => card?.whisper.length);

export const isConcealed = (message: CheckMessage): boolean =>
  Boolean(privateCardOf(message)) || targetWhoMade(message).some(isUnseen);

/** A private card takes its checks with it, except from those who made one or were rolled against. */
export function isConcealedFrom(message: CheckMessage, user: User.Implementation): boolean {
  if (isRollerUnseenBy(message, user)) return true;
  const card = privateCardOf(message);
  if (!card) return false;
  const { actor, rival } = message.system;
  const readers = [...card.whisper, card.author?.id, message.author?.id];
  const owns = (uuid = ""): boolean => isOwnerOf(uuid)(user);
  return !readers.includes(user.id) && !owns(actor.uuid) && !owns(rival?.system.actor.uuid);
}
