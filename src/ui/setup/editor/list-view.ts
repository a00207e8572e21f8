import { catalogue } from "../../../data/catalogue.ts";
import { compareText, labelText, translate } from "../../../platform/i18n.ts";
import { RULE_SET_IDS } from "../../../rules/rule-sets.ts";
import { abbreviate } from "../../../text/abbreviate.ts";
import { formulaName } from "../../../text/formula/parse.ts";
import type { Draft } from "./draft.ts";
import { typedRows, type TypedRow } from "./entries.ts";
import {
  ATTRIBUTES,
  choicesAmong,
  DOMAINS,
  nameOf,
  successorChoices,
  type Column,
  type Entry,
  type List,
} from "./lists.ts";
import { namedEntries, type Results } from "./trial.ts";
import type { ButtonView, Choice, FieldView, PanelView, RowView } from "./view-types.ts";

const SCOPES = ["attributes", "domains", "skills"];

export const skillChoices = (): Choice[] =>
  [...catalogue("skill").values()]
    .map(({ identifier, label }) => ({ value: identifier, label: labelText(label) }))
    .sort((a, b) => compareText(a.label, b.label));

/** Values are `<scope>:<key>`. */
function scopeChoices(draft: Draft): Choice[] {
  const lists = [ATTRIBUTES, DOMAINS].map((list) => choicesAmong(list, namedEntries(list, draft)));
  return [...lists, skillChoices()].flatMap((choices, index) =>
    choices.map(({ value, label }) => ({
      value: `${SCOPES[index]}:${value}`,
      label,
      group: translate(`SC.Term.${SCOPES[index]}`),
    })),
  );
}

export function keysIn(entry: Entry, scope: string): string[] {
  const keys = entry[scope];
  return Array.isArray(keys) ? keys.map(String) : [];
}

function scopeOf(entry: Entry, choices: Choice[]): NonNullable<RowView["scope"]> {
  const values = SCOPES.flatMap((scope) =>
    keysIn(entry, scope).map((key) => ({ value: `${scope}:${key}`, label: key })),
  );
  const chosen = values.map((unknown) => choices.find(({ value }) => value === unknown.value) ?? unknown);
  return {
    chosen: chosen.map((choice) => ({ ...choice, remove: translate("SC.HouseRules.remove", { name: choice.label }) })),
    choices: choices.filter((choice) => !chosen.includes(choice)),
  };
}

/** "Hinders · d20 2 · Dice pool 3 · Combat" */
function summaryOf(entry: Entry, scope: RowView["scope"]): string {
  if (!scope) return "";
  const sizes = RULE_SET_IDS.filter((id) => Number(entry[id])).map(
    (id) => `${translate(`SC.Rules.${id}`)} ${entry[id]}`,
  );
  if (!sizes.length && String(entry.edge) !== "true") return translate("SC.HouseRules.noShift");
  const where = scope.chosen.map(({ label }) => label).join(", ") || translate("SC.HouseRules.everyCheck");
  return [translate(`SC.HouseRules.Kind.${entry.kind}`), ...sizes, where].join(" · ");
}

function buttonsOf(list: List, rows: TypedRow[], row: TypedRow, name: string): ButtonView[] {
  const button = (edit: string, icon: string, key: string): ButtonView => ({
    edit,
    icon,
    label: translate(key, { name }),
  });
  if (row.entry.retired) return [button("bringBack", "rotate-left", "SC.HouseRules.bringBack")];
  const moves = [
    { ...button("up", "chevron-up", "SC.HouseRules.up"), disabled: row === rows[0] },
    { ...button("down", "chevron-down", "SC.HouseRules.down"), disabled: row === rows.at(-1) },
  ];
  const retires = list.retires && !row.isNew;
  const last = retires
    ? button("retire", "box-archive", "SC.HouseRules.retire")
    : button("remove", "xmark", "SC.HouseRules.remove");
  return list.isSorted ? [last] : [...moves, last];
}

function columnField({ id, entry, typed }: TypedRow, column: Column, results: Results): FieldView {
  const { property, kind, limit, choices } = column;
  return {
    name: `${id}.${property}`,
    label: translate(column.label),
    value: String(entry[property] ?? ""),
    look: limit ? "number" : kind,
    choices: choices?.(),
    tick: kind === "tick" ? { checked: entry[property] === true } : undefined,
    result: kind === "formula" ? results.get(typed.key) : undefined,
  };
}

function keyField({ id, isNew, typed }: TypedRow): FieldView {
  const key = typed.key && formulaName(typed.key);
  const field = { name: `${id}.key`, label: translate("SC.HouseRules.key"), look: "key" };
  return isNew ? { ...field, placeholder: key } : { ...field, value: key, isFixed: true };
}

export function listPanel(list: List, draft: Draft, results: Results): PanelView {
  const rows = typedRows(list, draft);
  const unnamed = translate(`SC.HouseRules.${list.names}.new`);
  const choices = list.hasScope ? scopeChoices(draft) : undefined;
  const named = rows.filter(({ typed }) => typed.key && !typed.retired);
  const short = abbreviate(named.map(({ typed }) => nameOf(list, typed)));

  const views = rows.map((row): RowView => {
    const { id, entry, typed } = row;
    const name = nameOf(list, typed) || unnamed;
    const stock = nameOf(list, { key: entry.key, name: "" });
    const spoken = (field: FieldView): FieldView => ({
      ...field,
      spoken: translate("SC.HouseRules.fieldOf", { field: field.label, name }),
    });
    const columns = (areDetails: boolean): FieldView[] =>
      list.columns
        .filter(({ isDetail = false }) => isDetail === areDetails && !entry.retired)
        .filter(({ applies }) => applies?.(typed) ?? true)
        .map((column) => ({
          ...columnField(row, column, results),
          placeholder: column.kind === "short" ? short[named.indexOf(row)] : "",
        }));
    const nameField: FieldView = {
      name: `${id}.name`,
      label: translate("SC.Term.name"),
      value: entry.name,
      placeholder: stock || unnamed,
      look: stock ? "stock" : "name",
    };
    const successor = (): FieldView => ({
      name: `${id}.successor`,
      label: translate("SC.HouseRules.successorOf", { name }),
      value: String(entry.successor),
      choices: successorChoices(named.map((other) => other.typed)),
      look: "question",
    });
    const scope = choices && scopeOf(entry, choices);
    return {
      id,
      retired: entry.retired === true,
      img: typeof entry.img === "string" ? entry.img : undefined,
      fields: [
        ...[nameField, ...(list.showsKey ? [keyField(row)] : []), ...columns(false)].map(spoken),
        ...(entry.retired && "successor" in entry ? [successor()] : []),
      ],
      details: columns(true).map(spoken),
      summary: summaryOf(typed, scope),
      scope,
      buttons: buttonsOf(list, rows, row, name),
    };
  });
  return {
    id: list.id,
    title: list.title(),
    hint: translate(`SC.HouseRules.${list.names}.hint`),
    list: { id: list.id, add: translate(`SC.HouseRules.${list.names}.add`), rows: views },
  };
}
