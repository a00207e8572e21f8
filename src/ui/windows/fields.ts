// A field's default is what the world says, and its value what the user says. Where they differ, it is edited.
import { translate } from "../../platform/i18n.ts";
import { notify } from "../../platform/refusal.ts";
import { isTag } from "../dom.ts";

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const FIELDS = "input:not([type=file]), select, textarea";

export const isField = (element: Element): element is Field => element.matches(FIELDS);

export const isCheckable = (field: Element): field is HTMLInputElement & { type: "checkbox" | "radio" } =>
  field.matches("[type=checkbox], [type=radio]");

/** The fields in an element, or the element itself. */
export const fieldsOf = (root: Element): Field[] => [root, ...root.querySelectorAll(FIELDS)].filter(isField);

export const fieldValue = (field: Field): string => (isCheckable(field) ? String(field.checked) : field.value);

export function defaultOf(field: Field): string {
  if (isCheckable(field)) return String(field.defaultChecked);
  if (!isTag(field, "select")) return field.defaultValue;
  const options = [...field.options];
  const fallback = field.size > 1 ? undefined : options.find(({ disabled }) => !disabled);
  return (options.findLast(({ defaultSelected }) => defaultSelected) ?? fallback)?.value ?? "";
}

export const isEdited = (field: Field): boolean => fieldValue(field) !== defaultOf(field);

/** A list that no longer offers the value stays as it is. */
export function setValue(field: Field, value: string): void {
  if (fieldValue(field) === value) return;
  if (isCheckable(field)) field.checked = value === "true";
  else if (!isTag(field, "select") || [...field.options].some((option) => option.value === value)) field.value = value;
}

/** Drops what was typed, so that the fields follow the next redraw. */
export function forgetEdits(root: Element): void {
  for (const field of fieldsOf(root)) setValue(field, defaultOf(field));
}

const saves = new WeakMap<Field, object>();

export const isSaving = (field: Field): boolean => saves.has(field);

/**
 * Holds the fields still while `save` writes them and redraws. Then they show what is stored, also after a refusal,
 * unless the user has typed on.
 */
export async function whileSaving(root: Element, save: () => Promise<unknown>): Promise<void> {
  const sent = new Map(fieldsOf(root).map((field) => [field, fieldValue(field)]));
  for (const field of sent.keys()) saves.set(field, sent);
  try {
    await save();
  } finally {
    for (const [field, value] of sent) {
      if (saves.get(field) !== sent) continue;
      saves.delete(field);
      if (fieldValue(field) === value) forgetEdits(field);
    }
  }
}

export const openEditorsIn = (root: Element): Element[] =>
  [...root.querySelectorAll("prose-mirror")].filter((editor) => Reflect.get(editor, "open"));

function labelOf(field: Field): string {
  const label = field.labels?.[0];
  return (field.ariaLabel ?? (label?.firstElementChild ?? label)?.textContent ?? field.name).trim();
}

/** Says that the stored value has changed under an edit, so that nobody replaces what they have not seen. */
export function tellOvertaken(field: Field): void {
  const stored = defaultOf(field);
  const option = isTag(field, "select") ? [...field.options].find(({ value }) => value === stored) : undefined;
  const value = option?.text ?? stored;
  notify("warn", translate(value ? "SC.Window.overtaken" : "SC.Window.emptied", { field: labelOf(field), value }));
}
