// What a message shows this viewer.
import { asCheck, checksOf, type CheckMessage } from "../../data/messages/check-index.ts";
import { mobOf } from "../../data/messages/mob.ts";
import { asUse, findUse } from "../../data/messages/use.ts";
import type { Place } from "../../platform/chat-log.ts";
import { translate } from "../../platform/i18n.ts";
import { seesGroup } from "../../play/audience.ts";
import type { Drawing } from "./card-type.ts";
import { cardOf } from "./types/index.ts";

export const DAMAGED: Drawing = { template: "cards/damaged", view: {}, text: () => [translate("SC.Card.damaged")] };

/** An answer shows on the card that asked for it, for as long as the viewer has that card. */
function isShownElsewhere(check: CheckMessage): boolean {
  const { group } = check.system;
  return seesGroup(check) && Boolean(cardOf(game.messages.get(group))?.shows(check)) && checksOf(group).includes(check);
}

/** A mob's card stands for its uses everywhere. It is also the one notification of the attackers' checks. */
function isPartOfMob(message: ChatMessage.Implementation, place: Place | "export"): boolean {
  const check = place === "notification" ? asCheck(message)?.system : undefined;
  const use = check ? findUse(check.group) : asUse(message);
  return Boolean(mobOf(use)) && (!check || check.actor.uuid === use?.system.user.uuid);
}

/** Null where there is nothing to show. A notification stands alone, so there an answer has a card of its own. */
export function drawingOf(message: ChatMessage.Implementation, place: Place | "export"): Drawing | null {
  const check = asCheck(message);
  if (!message.visible || (place === "log" && check && isShownElsewhere(check))) return null;
  if (isPartOfMob(message, place)) return null;
  try {
    return cardOf(message)?.drawing() ?? DAMAGED;
  } catch (error) {
    // One broken card must not take the log down with it.
    console.warn(error);
    return DAMAGED;
  }
}

/** A card's entry in an exported chat log. It names the author, since the speaker may be a secret. */
export function exportCard(message: ChatMessage.Implementation): string {
  const lines = drawingOf(message, "export")?.text();
  if (!lines) return "";
  const time = new Date(message.timestamp ?? 0).toLocaleString(game.i18n.lang);
  return [`[${time}] ${message.author?.name ?? ""}`, ...lines].filter(Boolean).join("\n");
}
