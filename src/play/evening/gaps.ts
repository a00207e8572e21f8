// E3: a recap says so if checks that it would have told of were deleted.
import { asCheck, isAuthentic, type CheckMessage } from "../../data/messages/check-index.ts";
import { hasPrivateGroup } from "../../data/messages/concealment.ts";
import { setSetting, setting } from "../../data/settings.ts";
import { scratchOwnerOf } from "../../platform/scratch.ts";
import { currentEvening, isAfter } from "./record.ts";
import { eveningBefore } from "./start.ts";

/** Whether it stands, and every player was allowed to see its dice and its verdict. */
export function isCommonKnowledge(message: CheckMessage): boolean {
  const { audience, rival, isBlind, voided, isDamaged } = message.system;
  const isPublic = !audience.length && !rival?.system.audience.length && !isBlind && !hasPrivateGroup(message);
  return isPublic && !voided && !isDamaged && isAuthentic(message) && !scratchOwnerOf(message);
}

export const lacksCards = (evening: number): boolean => setting("partialEvening") === evening;

/** Clearing the chat deletes many cards at once, and one note is enough. */
let isNoting = false;

async function noteDeletion(message: CheckMessage): Promise<void> {
  const evening = currentEvening();
  if (lacksCards(evening) || !isCommonKnowledge(message) || !isAfter(eveningBefore(), message)) return;
  isNoting = true;
  await setSetting("partialEvening", evening).catch(console.warn);
  isNoting = false;
}

export function watchDeletedChecks(): void {
  Hooks.on("deleteChatMessage", (message, _options, userId) => {
    const check = asCheck(message);
    const scribe = game.users.get(userId)?.isGM ? userId : game.users.activeGM?.id;
    if (check && scribe === game.user.id && !isNoting) void noteDeletion(check);
  });
}
