// Listeners sit on the card itself, because its parts come and go.
import { keepLogsAtEnd } from "../../platform/chat-log.ts";
import { keepControlKeys } from "../../platform/keyboard.ts";
import { Refusal } from "../../platform/refusal.ts";
import { isElement, isTag } from "../dom.ts";
import { isRulesPage, openRules } from "../rules-journal.ts";
import { pressing } from "../windows/waiting.ts";
import { cardOf } from "./types/index.ts";

/** A button inside `[data-check]` or `[data-use]` belongs to that check or use, any other to the card. */
async function runAction(message: ChatMessage.Implementation, button: HTMLElement): Promise<void> {
  const { check, use } = button.closest<HTMLElement>("[data-check], [data-use]")?.dataset ?? {};
  const id = check ?? use ?? message.id;
  const card = cardOf(game.messages.get(id ?? ""));
  if (!card) throw new Refusal("SC.Refusal.cardGone");
  await card.act(button);
}

export function bindCard(message: ChatMessage.Implementation, card: HTMLElement): void {
  card.addEventListener("click", ({ target }) => {
    if (!isElement(target)) return;
    if (target.closest("summary")) keepLogsAtEnd();
    const button = target.closest<HTMLElement>("[data-sc-action]");
    if (button) void pressing(button, () => runAction(message, button));
    const link = target.closest<HTMLElement>("[data-rules-page]");
    const page = link?.dataset.rulesPage;
    if (link && isRulesPage(page)) void pressing(link, () => openRules(page));
  });
  card.addEventListener("keydown", ({ target, key }) => {
    const isInField = isElement(target) && isTag(target, "input");
    if (isInField && key === "Enter") target.parentElement?.querySelector("button")?.click();
  });
  keepControlKeys(card);
}
