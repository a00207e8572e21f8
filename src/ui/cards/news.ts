// Brings a new result to the attention of whoever may see it: in the chat log, and for a screen reader.
import { asCheck, type CheckMessage } from "../../data/messages/check-index.ts";
import { raiseMessage } from "../../platform/chat-log.ts";
import { raisesAfterThrow, throwOf } from "../../platform/dice-so-nice.ts";
import { labelText, translate } from "../../platform/i18n.ts";
import { seesDice } from "../../play/audience.ts";
import type { News } from "../../play/checks/results.ts";
import { dismissNotificationsOf } from "./draw.ts";
import { isOpen, resultView } from "./result-view.ts";

let region: HTMLElement | undefined;
let lastSaid = "";

/** A screen reader follows only a region that was there before its text, so this is made at start-up. */
export function addAnnouncer(): void {
  region = Object.assign(document.createElement("div"), { className: "sc-unseen", role: "status" });
  document.body.append(region);
}

/** Tells a screen reader a result that this user may see, once. */
function announce(message: CheckMessage): void {
  if (!region || !isOpen(message)) return;
  const { actor, title, tries } = message.system;
  const { total, verdict } = resultView(message);
  const text = translate(total ? "SC.Card.announcement" : "SC.Card.announcementWithoutTotal", {
    name: actor.name,
    title: labelText(title),
    total,
    verdict,
  });
  const said = [message.id, tries.length, text].join();
  if (said !== lastSaid) region.replaceChildren(text);
  lastSaid = said;
}

/** Brings a new result before those who may see it, once its dice have landed. Foundry does so only for a new message. */
export async function tellNews(message: ChatMessage.Implementation, news: News): Promise<void> {
  const check = asCheck(message);
  const landing = throwOf(message.id ?? "");
  await landing;
  if (!game.messages.has(message.id ?? "") || !(check ? seesDice(check) : message.visible)) return;
  if (check) announce(check);
  if (news === "posted" && (!landing || raisesAfterThrow())) return;
  dismissNotificationsOf(message);
  raiseMessage(message, { silent: news !== "rerolled" || Boolean(landing) });
}
