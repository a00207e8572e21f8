// What is secret though its message is public: the checks of a shared card, which Foundry's "make private" whispers
// alone, and those on it whose tokens are hidden.
import { findCreature, isOwnerOf } from "../actors/lookup.ts";
import type { CheckMessage } from "./check-index.ts";
import { mobOf } from "./mob.ts";
import { asOpposed } from "./opposed.ts";
import { tokenOf, type Member } from "./participant.ts";
import { asRequest } from "./request.ts";
import { findUse } from "./use.ts";

/** It comes into sight with its token. One that was deleted never does. */
export function isUnseen(member: Member | undefined): member is Member & { unseen: true } {
  if (!member?.unseen) return false;
  const actor = findCreature(member.uuid);
  return (actor && tokenOf(actor))?.hidden ?? true;
}

export const isUnseenBy = (member: Member | undefined, user: User.Implementation): boolean =>
  !user.isGM && isUnseen(member) && !isOwnerOf(member.uuid)(user);

/** This actor as the request, opposed roll or use of this id has stored it. */
export function memberOn(group: string, uuid: string): Member | undefined {
  const card = game.messages.get(group);
  const [request, use] = [asRequest(card)?.system, findUse(group)?.system];
  const members = request ? [...request.targets, request.opponent] : (use?.targets ?? asOpposed(card)?.system.sides);
  return members?.find((member) => member.uuid === uuid);
}

const rollerOf = ({ system: { group, actor } }: CheckMessage): Member | undefined => memberOn(group, actor.uuid);

/** Even a stub in the log would tell that somebody is there. */
export const isRollerUnseenBy = (message: CheckMessage, user: User.Implementation): boolean =>
  isUnseenBy(rollerOf(message), user);

const privateCardOf = ({ system: { group } }: CheckMessage): ChatMessage.Implementation | undefined =>
  [game.messages.get(group), mobOf(findUse(group))].find((card) => card?.whisper.length);

export const isConcealed = (message: CheckMessage): boolean =>
  Boolean(privateCardOf(message)) || isUnseen(rollerOf(message));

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
