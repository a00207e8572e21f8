import Handlebars, { type HelperOptions } from "handlebars";
import { isObject, type Data } from "../../shared/data.ts";
import { BooleanField, NumberField, type DataField } from "../core/fields.ts";
import { i18n } from "../core/i18n.ts";
import { unavailable } from "../core/strict.ts";
import { html, Markup } from "./dom.ts";

const safe = (markup: Markup) => new Handlebars.SafeString(String(markup));
const attributes = (values: Data) =>
  Object.entries(values).map(
    ([name, value]) => (value ?? false) !== false && html` ${name}="${value === true ? "" : value}"`,
  );

export function selectOptions(
  choices: unknown,
  { selected, blank, localize, sort, valueAttr, labelAttr }: Data,
): Markup {
  const chosen = (Array.isArray(selected) || selected instanceof Set ? [...selected] : [selected]).map(String);
  const options = Object.entries(choices as Data).map(([key, entry]) => {
    const details = isObject(entry) ? entry : { label: entry };
    const label = String(details[String(labelAttr ?? "label")]);
    const value = valueAttr || Array.isArray(choices) ? (details[String(valueAttr ?? "value")] ?? key) : key;
    return {
      value: String(value),
      label: localize ? i18n.localize(label) : label,
      group: details.group,
      disabled: details.disabled,
    };
  });
  if (sort) options.sort((a, b) => a.label.localeCompare(b.label, i18n.lang));
  if (typeof blank === "string")
    options.unshift({ value: "", label: localize ? i18n.localize(blank) : blank, group: undefined, disabled: false });
  const groups = [...new Set(options.map(({ group }) => group))].map((group) => {
    const members = options
      .filter((option) => option.group === group)
      .map(
        ({ value, label, disabled }) =>
          html`<option${attributes({ value, selected: chosen.includes(value), disabled })}>${label}</option>`,
      );
    return group
      ? html`<optgroup label="${localize ? i18n.localize(String(group)) : group}">${members}</optgroup>`
      : members;
  });
  return html`${groups}`;
}

function formInput(field: DataField, config: Data): Markup {
  const {
    name = field.fieldPath,
    value = field.getInitialValue(),
    id,
    disabled,
    readonly,
    placeholder,
    autofocus,
  } = config;
  const aria = Object.fromEntries(Object.entries(Object(config.aria)).map(([key, text]) => [`aria-${key}`, text]));
  const common = attributes({ name, id, disabled, readonly, placeholder, autofocus, ...aria });
  const choices =
    config.options ?? config.choices ?? (typeof field.choices === "function" ? field.choices() : field.choices);
  if (choices) {
    const labelled = Array.isArray(choices)
      ? choices.map((entry) => (isObject(entry) ? entry : { value: entry, label: entry }))
      : choices;
    const blank = config.blank ?? (field.required && !Reflect.get(field, "blank") ? undefined : "");
    return html`<select${common}${field instanceof NumberField && new Markup(' data-dtype="Number"')}>${selectOptions(labelled, { ...config, blank, selected: value })}</select>`;
  }
  if (field instanceof BooleanField) return html`<input type="checkbox" ${common} ${Boolean(value) && "checked"} />`;
  if (field instanceof NumberField) {
    return html`<input
      type="number"
      ${common}
      ${attributes({ value, min: field.min, max: field.max, step: field.step ?? (field.integer ? 1 : "any") })}
    />`;
  }
  return typeof (value ?? "") === "string"
    ? html`<input type="text" ${common} value="${value}" />`
    : unavailable(`An input for ${field.fieldPath}`);
}

export function formGroup(field: DataField, config: Data): Markup {
  const id = config.id ?? (config.rootId ? `${config.rootId}-${config.name ?? field.fieldPath}` : undefined);
  const input = formInput(field, { ...config, id });
  const [label, hint] = [config.label ?? field.label, config.hint ?? field.hint].map((text) =>
    config.localize ? i18n.localize(String(text)) : text,
  );
  return html`<div class="form-group ${Boolean(config.stacked) && "stacked"} ${config.classes}"><label${attributes({ for: id })}>${label}</label><div class="form-fields">${input}</div>${Boolean(hint) && html`<p class="hint">${hint}</p>`}</div>`;
}

/** Helpers that both generations have. Handlebars itself throws on any other. */
export function registerHelpers(): void {
  Handlebars.registerHelper({
    localize: (key: unknown, { hash }: HelperOptions) =>
      Object.keys(hash).length > 0 ? i18n.format(String(key), hash) : i18n.localize(String(key ?? "")),
    concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    selectOptions: (choices: unknown, { hash }: HelperOptions) => safe(selectOptions(choices, hash)),
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  });
}
