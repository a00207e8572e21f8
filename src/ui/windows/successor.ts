// For what Foundry replaces whole and we cannot morph: a chat card.
import { isElement, isTag } from "../dom.ts";
import { isEdited, isField, setValue, fieldValue } from "./fields.ts";
import { focusedIn, isFocusLost } from "./focus.ts";
import { keyedElements } from "./keys.ts";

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
