// Fills the messages that Foundry has drawn, and keeps them filled. Each client does so in its own language,
// and writes nothing.
import { asCheck } from "../../data/messages/check-index.ts";
import { keepLogsAtEnd, type Place } from "../../platform/chat-log.ts";
import { keepControlKeys } from "../../platform/keyboard.ts";
import { Refusal } from "../../platform/refusal.ts";
import { isElement, isTag } from "../dom.ts";
import { isRulesPage, openRules } from "../rules-journal.ts";
import { elementFrom } from "../templates.ts";
import { pressing } from "../windows/gestures.ts";
import { keepAcrossRedraws, rememberParts, renewParts } from "./continuity.ts";
import { DAMAGED, drawingOf } from "./drawing.ts";
import { cardOf } from "./types/index.ts";

/** A button inside `[data-check]` or `[data-use]` belongs to that check or use, any other to the card. */
async function runAction(message: ChatMessage.Implementation, button: HTMLElement): Promise<void> {
  const { check, use } = button.closest<HTMLElement>("[data-check], [data-use]")?.dataset ?? {};
  const id = check ?? use ?? message.id;
  const card = cardOf(game.messages.get(id ?? ""));
  if (!card) throw new Refusal("SC.Refusal.cardGone");
  await card.act(button);
}

/** Listeners sit on the card itself, because its parts come and go. */
function bindCard(message: ChatMessage.Implementation, card: HTMLElement): void {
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

/** One of the places that show a message: the sidebar, the popped-out log, a notification, a window of its own. */
interface Copy {
  message: ChatMessage.Implementation;
  element: HTMLElement;
  place: Place;
  /** Until then it counts as on its way to the screen. */
  expectedUntil: number;
  /** The view that it shows, as JSON. */
  shown?: string;
  dependsOn: string[];
}

/** Foundry draws a whole batch of messages before it puts them on screen. */
const TIME_TO_APPEAR_MS = 10_000;

const copies = new Set<Copy>();
const drawnBefore = new WeakSet<object>();

function damagedCard(error: unknown): Promise<HTMLElement | null> {
  console.warn(error);
  return elementFrom(DAMAGED.template, DAMAGED.view);
}

async function fill(copy: Copy): Promise<void> {
  const { message, element, place } = copy;
  const drawing = drawingOf(message, place);
  const own = drawing && drawing !== DAMAGED ? (cardOf(message)?.dependsOn() ?? []) : [];
  copy.dependsOn = [message.id ?? "", asCheck(message)?.system.group ?? "", ...own].filter(Boolean);
  const shown = JSON.stringify(drawing?.view ?? null);
  if (shown === copy.shown) return;
  copy.shown = shown;

  const card = drawing && (await elementFrom(drawing.template, drawing.view).catch(damagedCard));
  const content = element.querySelector(".message-content");
  if (!content || copy.shown !== shown) return;
  if (drawnBefore.has(message) && place === "log") keepLogsAtEnd();
  drawnBefore.add(message);
  element.classList.toggle("sc-folded", !card);
  if (!card) return content.replaceChildren();
  /** Fires each time a card is drawn, before it reaches the screen. A listener may edit it and add listeners. */
  Hooks.callAll("schicksal-chance.renderCard", message, card);
  rememberParts(card);
  bindCard(message, card);
  keepAcrossRedraws(message, card, content.firstElementChild);
  renewParts(content, card);
}

export async function drawCard(message: ChatMessage.Implementation, element: HTMLElement, place: Place): Promise<void> {
  const copy: Copy = { message, element, place, expectedUntil: performance.now() + TIME_TO_APPEAR_MS, dependsOn: [] };
  copies.add(copy);
  await fill(copy);
}

/** Brings up to date the cards that depend on one of these UUIDs or message ids, or all cards. */
export function redrawCards(changed: ReadonlySet<string> | "all"): void {
  const now = performance.now();
  for (const copy of copies) {
    if (copy.element.isConnected) copy.expectedUntil = 0;
    if (!copy.element.isConnected && now > copy.expectedUntil) copies.delete(copy);
    else if (changed === "all" || copy.dependsOn.some((key) => changed.has(key))) void fill(copy);
  }
}

export function dismissNotificationsOf(message: ChatMessage.Implementation): void {
  for (const copy of copies) if (copy.message === message && copy.place === "notification") copy.element.remove();
}
