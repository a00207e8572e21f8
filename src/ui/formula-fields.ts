// Fields that hold a formula (`data-formula`), and the list beside them whose names a click puts in.
import type { FormulaNames } from "../data/house-rules/formula-names.ts";
import { translate } from "../platform/i18n.ts";
import { isElement } from "./dom.ts";

/** One part of `templates/sheets/formula-names.hbs`. With a title, it starts folded. */
export interface NameGroup {
  title: string;
  words: string[];
}

/** `title` is a translation key, or blank. */
export function nameGroup(title: string, names: FormulaNames, keys: string[], { isTargets = false } = {}): NameGroup {
  return { title: title && translate(title), words: keys.map((key) => names.wordFor({ key, isTargets })) };
}

export const formulaFieldsIn = (root: Element): HTMLInputElement[] => [
  ...root.querySelectorAll<HTMLInputElement>("input[data-formula]"),
];

/** By window, the formula that had the caret last. */
const lastEdited = new WeakMap<Element, EventTarget>();

export function watchFormulaFields(root: HTMLElement): void {
  root.addEventListener("focusin", ({ target }) => {
    if (isElement(target) && target.matches("[data-formula]")) lastEdited.set(root, target);
  });
  // The field keeps its focus, or a sheet would save and redraw it in the middle of the click.
  root.addEventListener("mousedown", (event) => {
    if (isElement(event.target) && event.target.closest("[data-action=insertName]")) event.preventDefault();
  });
}

/** An action. The name goes to the caret, or else to the end of the last formula in the list's panel. */
export function insertName(this: { element: HTMLElement }, _event: Event, button: HTMLElement): void {
  const inSight = formulaFieldsIn(this.element).filter((field) => field.checkVisibility());
  const edited = inSight.find((field) => field === lastEdited.get(this.element));
  const field = edited ?? inSight.findLast((each) => button.closest(".sc-panel")?.contains(each));
  if (!field) return;
  const { length } = field.value;
  const [start, end] = edited ? [field.selectionStart ?? length, field.selectionEnd ?? length] : [length, length];
  const before = field.value.slice(0, start);
  const plus = /[\p{L}\p{N})]\s*$/u.test(before) ? `${before.endsWith(" ") ? "" : " "}+ ` : "";
  field.setRangeText(`${plus}${button.dataset.key}`, before.endsWith("@") ? start - 1 : start, end, "end");
  field.focus();
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}
