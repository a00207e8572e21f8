// E3: a recap says so if checks that it would have told of were deleted.
import { asCheck, isAuthentic, type CheckMessage } from "../../data/messages/check-index.ts";
import { isConcealed } from "../../data/messages/concealment.ts";
import { setSetting, setting } from "../../data/settings.ts";
import { scratchOwnerOf } from "../../platform/scratch.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { valueAt } from "../../platform/value-at.ts";
import { currentEvening, isAfter } from "./record.ts";
import { eveningBefore } from "./start.ts";

/** Whether it stands, and every player was allowed to see its dice and its verdict. */
export function isCommonKnowledge(message: CheckMessage): boolean {
  const { rival = message, isBlind, voided, isDamaged } = message.system;
  const isPublic = !isBlind && [message, rival].every((side) => !side.system.audience.length && !isConcealed(side));
  return isPublic && !voided && !isDamaged && isAuthentic(message) && !scratchOwnerOf(message);
}

/** A player cannot write a setting, and so notes the evening on their user. */
const NOTED = `flags.${SYSTEM_ID}.partialEvening`;

export const lacksCards = (evening: number): boolean =>
  setting("partialEvening") === evening || game.users.some((user) => valueAt(user, NOTED) === evening);

/** Clearing the chat deletes many cards at once, and one note is enough. */
let isNoting = false;

async function noteDeletion(message: CheckMessage): Promise<void> {
  const evening = currentEvening();
  if (lacksCards(evening) || !isCommonKnowledge(message) || !isAfter(eveningBefore(), message)) return;
  isNoting = true;
  const note: object = { [NOTED]: evening };
  await (game.user.isGM ? setSetting("partialEvening", evening) : game.user.update(note)).catch(console.warn);
  isNoting = false;
}

export function watchDeletedChecks(): void {
  Hooks.on("deleteChatMessage", (message, _options, userId) => {
    const check = asCheck(message);
    if (check && userId === game.user.id && !isNoting) void noteDeletion(check);
  });
}
