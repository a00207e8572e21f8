import { formulaNames } from "../../../data/house-rules/formula-names.ts";
import { translate } from "../../../platform/i18n.ts";
import { abbreviate } from "../../../text/abbreviate.ts";
import type { DraftContext } from "./context.ts";
import { MONEY_ROW } from "./draft.ts";
import { typedRows, type TypedRow } from "./entries.ts";
import { listColumns, isPlayed, labelOf, nameOf, successorChoices } from "./lists.ts";
import type { ListColumn, Context, List } from "./lists.ts";
import { scopeOf, rowSummary } from "./summaries.ts";
import type { Results } from "./trial.ts";
import type { ButtonView, FieldView, PanelView, ListRowView } from "./view-types.ts";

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

/** The control for a column or a single field that holds this in the world. */
export function controlOf(column: ListColumn, stored: unknown, context: Context): Omit<FieldView, "name"> {
  const { kind, limit } = column;
  const value = String(stored ?? "");
  const choices = column.choices?.(context);
  // An imported file may name what this world does not have.
  const isOffered = !choices || choices.some((choice) => choice.value === value);
  return {
    label: labelOf(column, context),
    // In the saved world's words, so that a renaming in the draft does not look like another GM's change.
    value: kind === "formula" ? formulaNames().typed(value) : value,
    isFormula: kind === "formula",
    look: limit ? "number" : kind,
    choices: isOffered ? choices : [{ value, label: context.names.nameOf(value) }, ...choices],
    checkbox: kind === "checkbox" ? { checked: stored === true } : undefined,
  };
}

function keyField({ id, isNew, typed }: TypedRow): FieldView {
  const field = { name: `${id}.key`, label: translate("SC.HouseRules.key"), look: "key" };
  return isNew ? { ...field, placeholder: typed.name && typed.key } : { ...field, value: typed.key, isFixed: true };
}

export function listPanel(list: List, context: DraftContext, results: Results): PanelView {
  const rows = typedRows(list, context.draft).filter(({ id }) => id !== MONEY_ROW);
  const unnamed = translate(`SC.HouseRules.${list.names}.new`);
  const named = rows.filter(({ typed }) => nameOf(list, typed) && !typed.retired);
  const short = abbreviate(named.map(({ typed }) => nameOf(list, typed)));

  const views = rows.map((row): ListRowView => {
    const { id, entry, typed } = row;
    const name = nameOf(list, typed) || unnamed;
    const stock = nameOf(list, { key: entry.key, name: "" });
    const spoken = (field: FieldView): FieldView => ({
      ...field,
      spoken: translate("SC.HouseRules.fieldOf", { field: field.label, name }),
    });
    const placeOf = ({ property }: ListColumn): string =>
      list.showsKey ? typed.key : `${list.id}.${typed.key}.${property}`;
    const columns = (areDetails: boolean): FieldView[] =>
      listColumns(list, context)
        .filter(({ isDetail = false }) => isDetail === areDetails && !entry.retired)
        .filter(({ applies, about }) => isPlayed(about, context) && (applies?.(typed) ?? true))
        .map((column) => ({
          ...controlOf(column, entry[column.property], context),
          name: `${id}.${column.property}`,
          result: column.kind === "formula" ? results.get(placeOf(column)) : undefined,
          placeholder:
            column.kind === "short" ? short[named.indexOf(row)] : column.placeholder && translate(column.placeholder),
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
      choices: successorChoices(context.entriesOf(list)),
      look: "question",
    });
    return {
      id,
      retired: entry.retired === true,
      img: typeof entry.img === "string" ? entry.img : undefined,
      fields: [
        ...[nameField, ...(list.showsKey ? [keyField(row)] : []), ...columns(false)].map(spoken),
        ...(entry.retired && "successor" in entry ? [successor()] : []),
      ],
      details: columns(true).map(spoken),
      summary: rowSummary(list, typed, context),
      scope: scopeOf(list, entry, context),
      buttons: buttonsOf(list, rows, row, name),
    };
  });
  return {
    id: list.id,
    title: list.title(context),
    hint: translate(`SC.HouseRules.${list.names}.hint`),
    list: { id: list.id, add: translate(`SC.HouseRules.${list.names}.add`), rows: views },
  };
}
