// Who is sent a card, and what a viewer may see of it.
import { isInAudience } from "../data/messages/check.ts";
import type { CheckMessage } from "../data/messages/check-index.ts";
import { isConcealedFrom, isRollerUnseenBy, isUnseenBy } from "../data/messages/concealment.ts";
import { type Creature, findCreature } from "../data/actors/lookup.ts";
import { hasHiddenToken, participantOf, type Member } from "../data/messages/participant.ts";
import { findUse } from "../data/messages/use.ts";
import { setting } from "../data/settings.ts";
import { chatVisibility, type Visibility } from "../platform/generation.ts";

/** The `whisper` list for a visibility. `involved` are actors whose owners are told along with the GMs. */
export function whisperFor(visibility: Visibility, involved: readonly Creature[] = []): string[] {
  if (visibility === "public") return [];
  if (visibility === "self") return [game.user.id];
  const isTold = (user: User.Implementation): boolean =>
    visibility === "gm" && involved.some((actor) => actor.testUserPermission(user, "OWNER"));
  return game.users.filter((user) => user.isGM || isTold(user)).map((user) => user.id);
}

/** For a card that shows several checks. Only those are blind: the card itself must reach whoever is to roll. */
export const whisperForGroup = (visibility: Visibility, involved: readonly Creature[]): string[] =>
  whisperFor(visibility === "blind" ? "gm" : visibility, involved);

/** A player may aim at a hidden token that the tracker lists. That is no secret of theirs to keep. */
const keepsHidden = (actor: Creature): boolean => actor.isOwner && hasHiddenToken(actor);

/** As chosen below the chat log, but a card that befalls only hidden tokens is not public. */
export const visibilityFor = (befallen: readonly Creature[], chosen = chatVisibility()): Visibility =>
  chosen === "public" && befallen.every(keepsHidden) ? "gm" : chosen;

/** As a card for all of these stores this one. If they are all hidden, it is the card that is private. */
export const memberOf = (actor: Creature, all: readonly Creature[]): Member => ({
  ...participantOf(actor),
  unseen: keepsHidden(actor) && !all.every(keepsHidden),
});

export const seenAmong = <Each extends Member>(members: readonly Each[]): Each[] =>
  members.filter((member) => !isUnseenBy(member, game.user));

export function seesDice(message: CheckMessage, user: User.Implementation = game.user): boolean {
  return isInAudience(message.system.audience, user) && !isConcealedFrom(message, user);
}

/** The verdict of an opposed roll tells of both sides' dice. A hidden token keeps back only who has rolled them. */
export function seesVerdict(message: CheckMessage, user: User.Implementation = game.user): boolean {
  const { rival } = message.system;
  if (!seesDice(message, user)) return false;
  if (!rival) return true;
  return isRollerUnseenBy(rival, user) ? isInAudience(rival.system.audience, user) : seesDice(rival, user);
}

/** Whether the card that this check answers is in the viewer's log. It may have been deleted or concealed. */
export const seesGroup = ({ system }: CheckMessage): boolean => game.messages.get(system.group)?.visible ?? false;

/** D8: also whether the viewer may see margin, gauge and odds. Those would tell a hidden token's total as well. */
export function seesDifficulty({ hidden, rival }: { hidden: boolean; rival?: CheckMessage }): boolean {
  return game.user.isGM || (!hidden && !(rival && isRollerUnseenBy(rival, game.user)));
}

/** Whether the viewer may read this actor's sheet. Players see what a use dealt, and never an NPC's values (U7). */
export const readsSheet = (uuid: string): boolean =>
  game.user.isGM || Boolean(findCreature(uuid)?.testUserPermission(game.user, "OBSERVER"));

/** A hero's numbers are on every card of theirs anyway. */
export const seesValues = (uuid: string): boolean => readsSheet(uuid) || Boolean(findCreature(uuid)?.hasPlayerOwner);

/** Whether the viewer may see what a check's dice and bonus are made of. A card that is gone may have been a use. */
export function seesMakeup({ system: { group, actor } }: CheckMessage): boolean {
  const mayBeOfUse = Boolean(group) && (!game.messages.has(group) || Boolean(findUse(group)));
  return !mayBeOfUse || seesValues(actor.uuid);
}

/** Whether the roll dialog and the cards may show odds. A hidden difficulty hides them in any case. */
export const maySeeOdds = (): boolean => game.user.isGM || setting("playersSeeOdds");

export const showsOdds = (): boolean => maySeeOdds() && setting("showOdds");
