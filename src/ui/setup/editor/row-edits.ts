// What the buttons of a row do.
import { Refusal } from "../../../platform/refusal.ts";
import { addRow, moveRow, patchRow, removeRow, rowsOf, type RulesDraft } from "./draft.ts";
import { ATTRIBUTES, LISTS } from "./lists.ts";
import { keysInScope } from "./summaries.ts";

export interface RowEdit {
  list?: string;
  row?: string;
  edit?: string;
  /** For a scope: `<scope>:<key>`. */
  value?: string;
}

/** Changes the draft, and returns the id of the row concerned. */
export function editRow(draft: RulesDraft, { list: listId, row: id = "", edit, value = "" }: RowEdit): string {
  const list = LISTS.find((known) => known.id === listId);
  if (!list) return id;
  if (edit === "add") return addRow(list, draft);
  const rows = rowsOf(list, draft);
  const row = rows.find((known) => known.id === id);
  if (!row) return id;

  if (edit === "up" || edit === "down") moveRow(list, draft, id, edit === "up" ? -1 : 1);
  if (edit === "remove") removeRow(draft, row);
  if (edit === "bringBack") patchRow(draft, id, { retired: false });
  if (edit === "retire") {
    const isLast = list === ATTRIBUTES && rows.every((other) => other === row || other.entry.retired);
    if (isLast) throw new Refusal("SC.HouseRules.lastAttribute");
    patchRow(draft, id, { retired: true });
  }
  if (edit === "widen" || edit === "narrow") {
    const [scope = "", key = ""] = value.split(/:(.*)/);
    const others = keysInScope(row.entry, scope).filter((listed) => listed !== key);
    patchRow(draft, id, { [scope]: edit === "widen" ? [...others, key] : others });
  }
  return id;
}
