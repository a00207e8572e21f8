// A term explains itself on hover, on focus and at a tap. Foundry's own tooltip answers only to the mouse.
import { reporting } from "../../platform/refusal.ts";
import { isElement } from "../dom.ts";
import { isRulesPage, openRules, type RulesPage } from "../rules-journal.ts";

/** For `{{> sc-tip}}`. */
export interface Tip {
  title: string;
  /** Each label is a translation key. */
  lines: { label: string; text: string }[];
  page: RulesPage;
}

type Topic =
  "effect" | "scope" | "when" | "lasts" | "source" | "formula" | "maximum" | "changedBy" | "toChange" | "brings";

/** Blank texts are left out. */
export function tipOf(title: string, page: RulesPage, texts: Partial<Record<Topic, string>>): Tip {
  const lines = Object.entries(texts).flatMap(([topic, text]) => (text ? { label: `SC.Tip.${topic}`, text } : []));
  return { title, page, lines };
}

/** Long enough for the pointer to pass over a term, or to cross from the term to its tip. */
const HOVER_MS = 300;
const MARGIN = 6;

function tipAt({ target }: Event): HTMLElement | null {
  return isElement(target) ? (target.closest(".sc-explained")?.querySelector<HTMLElement>(".sc-tip") ?? null) : null;
}

/** Beside its term, so that the next one in the list stays free. Where there is no room, below or above it. */
function place(tip: HTMLElement): void {
  const term = (tip.closest(".sc-chip, .sc-values li") ?? tip.parentElement)?.getBoundingClientRect();
  if (!term) return;
  const { clientWidth, clientHeight } = tip.ownerDocument.documentElement;
  const [mostLeft, mostTop] = [clientWidth - tip.offsetWidth - MARGIN, clientHeight - tip.offsetHeight - MARGIN];
  const isBeside = term.right + MARGIN <= mostLeft;
  const belowOrAbove = term.bottom + MARGIN <= mostTop ? term.bottom + MARGIN : term.top - tip.offsetHeight - MARGIN;
  tip.style.left = `${isBeside ? term.right + MARGIN : Math.min(term.left, mostLeft)}px`;
  tip.style.top = `${isBeside ? Math.min(term.top, mostTop) : belowOrAbove}px`;
}

/** Returns what places the open tip again, which a redraw calls. */
export function showTipsIn(root: HTMLElement): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const openTip = (): HTMLElement | null => root.querySelector<HTMLElement>(".sc-tip:popover-open");

  function show(tip: HTMLElement | null): void {
    clearTimeout(timer);
    if (openTip() !== tip) openTip()?.hidePopover();
    if (!tip?.isConnected) return;
    tip.togglePopover(true);
    tip.previousElementSibling?.setAttribute("aria-describedby", tip.id);
    place(tip);
  }
  function onHover(event: PointerEvent): void {
    if (event.pointerType === "touch") return;
    clearTimeout(timer);
    timer = setTimeout(show, HOVER_MS, tipAt(event));
  }
  function onClick(event: MouseEvent): void {
    const button = isElement(event.target) ? event.target.closest("button") : null;
    const page = button?.closest(".sc-tip, .sc-details") ? button.dataset.page : undefined;
    // A button that does something of its own is not covered by a tip.
    show(page || button?.dataset.action ? null : tipAt(event));
    if (isRulesPage(page)) void reporting(() => openRules(page));
  }
  function onKeyDown(event: KeyboardEvent): void {
    const tip = openTip();
    if (event.key !== "Escape" || !tip) return;
    // Foundry would close every window.
    event.stopPropagation();
    if (tip.matches(":focus-within")) tip.parentElement?.querySelector("button")?.focus();
    show(null);
  }
  function follow(): void {
    const tip = openTip();
    if (tip) place(tip);
  }

  root.addEventListener("pointerover", onHover);
  root.addEventListener("pointerleave", onHover);
  root.addEventListener("click", onClick);
  root.addEventListener("keydown", onKeyDown);
  root.addEventListener("focusin", (event) => root.querySelector(":focus-visible") && show(tipAt(event)));
  root.addEventListener("focusout", ({ relatedTarget }) => {
    if (!isElement(relatedTarget) || !root.contains(relatedTarget)) timer = setTimeout(show, HOVER_MS, null);
  });
  root.addEventListener("scroll", follow, { capture: true });
  return follow;
}
