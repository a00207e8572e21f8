// Foundry redraws by replacing, which would take away the field being typed in, an open editor and the button
// under a pressed mouse whenever anyone changes the world. Our windows change only what differs.
import { Idiomorph } from "idiomorph";
import { isElement, isTag } from "../dom.ts";
import {
  defaultOf,
  fieldsOf,
  isEdited,
  isSaving,
  isCheckable,
  openEditorsIn,
  setValue,
  tellOvertaken,
  fieldValue,
} from "./fields.ts";
import { keepFocus } from "./focus.ts";
import { isWaiting, WAITING_ATTRIBUTES } from "./gestures.ts";
import { keyedElements } from "./keys.ts";

/** Idiomorph pairs elements by their ids. */
export function giveIds(root: Element, prefix: string): void {
  for (const [element, key] of keyedElements(root)) {
    if (!element.hasAttribute("id")) element.setAttribute("id", prefix + key);
  }
}

/**
 * Foundry's own elements, such as its editor, build their insides themselves and cannot be cloned. So what stands
 * in a `[data-version]` is taken out before the morph, and put in whole afterwards if its version is a new one.
 */
function setAsideSealed(fresh: Element): (live: Element) => void {
  const sealed = [...fresh.querySelectorAll<HTMLElement>("[data-version]")].map((holder) => {
    const { id, dataset, childNodes } = holder;
    const kept = { id, version: dataset.version, content: [...childNodes] };
    holder.replaceChildren();
    return kept;
  });
  return (live) => {
    for (const { id, version, content } of sealed) {
      const holder = live.querySelector<HTMLElement>(`#${CSS.escape(id)}`);
      if (!holder || openEditorsIn(holder).length) continue;
      if (holder.dataset.version !== version || !holder.hasChildNodes()) holder.replaceChildren(...content);
      holder.dataset.version = version;
    }
  };
}

/** Makes `live` look like `fresh`, and keeps edits, caret, focus, folds and scroll. Both have been given ids. */
export function morph(live: Element, fresh: Element): void {
  const edits = fieldsOf(live)
    .filter((field) => isEdited(field) || isSaving(field))
    .map((field) => ({ field, value: fieldValue(field), before: defaultOf(field) }));
  const typedIn = new Set<Element>(edits.map(({ field }) => field).filter((field) => !isCheckable(field)));
  const restoreFocus = keepFocus(live);
  const restoreSealed = setAsideSealed(fresh);

  const beforeNodeMorphed = (old: Node, next: Node): boolean => {
    if (!isElement(old) || !isElement(next)) return true;
    if (typedIn.has(old) && isTag(old, "input") && isTag(next, "input")) old.defaultValue = next.defaultValue;
    return !old.hasAttribute("data-version") && !old.isEqualNode(next);
  };
  const beforeAttributeUpdated = (name: string, element: Element): boolean => {
    if (name === "value") return !typedIn.has(element);
    if (name === "open") return !element.hasChildNodes();
    return !(WAITING_ATTRIBUTES.includes(name) && isWaiting(element));
  };
  void Idiomorph.morph(live, fresh, { restoreFocus: false, callbacks: { beforeNodeMorphed, beforeAttributeUpdated } });

  restoreSealed(live);
  for (const { field, value, before } of edits) {
    setValue(field, value);
    const isOvertaken = field.isConnected && defaultOf(field) !== before && isEdited(field);
    if (isOvertaken && !isSaving(field) && !isCheckable(field)) tellOvertaken(field);
  }
  restoreFocus();
}
