// A card cannot be morphed as a window is, since Foundry replaces it whole. This keeps what it can across a redraw:
// the parts that have not changed, open folds, typed text and the focus.
import { isElement, isTag } from "../dom.ts";
import { fieldValue, isEdited, isField, setValue } from "../windows/fields.ts";
import { focusedIn, isFocusLost } from "../windows/focus.ts";
import { keyedElements } from "../windows/keys.ts";

/** Each part's markup as it was drawn, before anybody unfolded it or typed in it. */
const drawnAs = new WeakMap<Element, string>();

export function rememberParts(card: Element): void {
  drawnAs.set(card, [...card.attributes].map(({ name, value }) => `${name}=${value}`).join());
  for (const part of card.children) drawnAs.set(part, part.outerHTML);
}

/** Puts a remembered card into `content`. Only changed parts are replaced, so one answer among sixty draws one row. */
export function renewParts(content: Element, fresh: Element): void {
  const live = content.firstElementChild;
  if (!live || drawnAs.get(live) !== drawnAs.get(fresh)) return content.replaceChildren(fresh);

  const spare = new Map([...live.children].map((part) => [drawnAs.get(part), part]));
  const parts = new Set<Element>();
  for (const part of fresh.children) {
    const same = spare.get(drawnAs.get(part));
    parts.add(same && !parts.has(same) ? same : part);
  }
  for (const part of [...live.children]) if (!parts.has(part)) part.remove();
  let next = live.firstElementChild;
  for (const part of parts) {
    if (part === next) next = part.nextElementSibling;
    else live.insertBefore(part, next);
  }
}

/** Of each subject, the drawing that the user touched last, and its control whose focus is yet to be handed on. */
const touched = new WeakMap<object, { drawing: HTMLElement; focused?: HTMLElement }>();

function twinsIn(fresh: Element, old: Element): Map<Element, Element | undefined> {
  const byKey = new Map([...keyedElements(fresh)].map(([element, key]) => [key, element]));
  return new Map([...keyedElements(old)].map(([element, key]) => [element, byKey.get(key)]));
}

function copyState(twins: Map<Element, Element | undefined>): void {
  for (const [old, twin] of twins) {
    if (twin && isTag(old, "details")) twin.toggleAttribute("open", old.open);
    if (twin && isField(old) && isField(twin) && isEdited(old)) setValue(twin, fieldValue(old));
  }
}

function moveFocus(from: Element, twins: Map<Element, Element | undefined>, fallback: HTMLElement): void {
  const fold = isTag(from, "summary") && from.parentElement;
  const twin = fold ? twins.get(fold)?.querySelector("summary") : twins.get(from);
  if (twin && isElement(twin)) twin.focus({ preventScroll: true });
  if (isFocusLost(fallback.ownerDocument)) fallback.focus({ preventScroll: true });
  if (twin && isTag(twin, "input") && isTag(from, "input") && from.selectionStart !== null) {
    twin.setSelectionRange(from.selectionStart, from.selectionEnd);
  }
}

/**
 * Call it with each new drawing of a subject. Open folds, typed text, caret and focus pass on to it.
 * `renewed` is a drawing that may stay on screen, and take over the new one's parts.
 */
export function keepAcrossRedraws(subject: object, drawing: HTMLElement, renewed: Element | null): void {
  drawing.tabIndex = -1;
  for (const type of ["focusin", "click"]) drawing.addEventListener(type, () => touched.set(subject, { drawing }));
  const last = touched.get(subject);
  if (!last) return;
  const twins = twinsIn(drawing, last.drawing);
  copyState(twins);
  // A card can be drawn twice within a frame, and the first drawing may already have taken the focused control away.
  if (last.drawing.isConnected && last.focused?.isConnected !== false) last.focused = focusedIn(last.drawing);
  // Only by then has Foundry put the new drawing in the old one's place.
  requestAnimationFrame(() => {
    const focused = touched.get(subject)?.focused;
    const shown = !drawing.isConnected && renewed === last.drawing ? last.drawing : drawing;
    if (!focused || focused.isConnected || !shown.isConnected) return;
    copyState(twins);
    if (isFocusLost(drawing.ownerDocument)) moveFocus(focused, twins, shown);
    touched.set(subject, { drawing: shown, focused: focusedIn(shown) });
  });
}
