// A list's rows with what was typed into them: as they stand for a preview, and checked for saving.
import { houseRules } from "../../../data/house-rules.ts";
import { freeKey } from "../../../data/house-rules/succession.ts";
import { readNumber } from "../../../data/limits.ts";
import { translate } from "../../../platform/i18n.ts";
import { orRefusal, Refusal } from "../../../platform/refusal.ts";
import type { Limit } from "../../../rules/limits.ts";
import { formulaName } from "../../../text/formula/parse.ts";
import { toIdentifier } from "../../../text/identifier.ts";
import { parseWholeNumber } from "../../../text/whole-number.ts";
import { rowsOf, type Draft, type Row } from "./draft.ts";
import { nameOf, type List } from "./lists.ts";

export interface TypedRow extends Row {
  /** With everything typed, still as text. A new row has its key as soon as it has a name. */
  typed: Row["entry"];
}

function unsigned(text: string): string {
  const number = parseWholeNumber(text);
  return number === null ? text : String(Math.abs(number));
}

export function typedRows(list: List, draft: Draft): TypedRow[] {
  const world = houseRules();
  const taken = [...list.entries(world), ...(list.retires ? [...world.resources, ...world.derived] : [])].map(
    ({ key }) => key,
  );
  return rowsOf(list, draft).map((row) => {
    const typed = { ...row.entry };
    for (const property of ["name", "key", "successor", ...list.columns.map((column) => column.property)]) {
      const edit = draft.typed[`${row.id}.${property}`];
      if (edit) typed[property] = edit.value.trim();
    }
    for (const { property, ignoresMinus } of list.columns) {
      if (ignoresMinus?.(typed)) typed[property] = unsigned(String(typed[property]));
    }
    if (row.isNew && typed.name) {
      // A key that formulas will show is never numbered in silence: one that is taken is refused on saving.
      typed.key = (list.showsKey && toIdentifier(typed.key || typed.name)) || freeKey(typed.name, taken);
      taken.push(typed.key);
    }
    return { ...row, typed };
  });
}

/** `name` says where the number is missing or wrong. */
export function requireNumber(limit: Limit, typed: string, name: string): number {
  const number = orRefusal(() => readNumber(limit, typed));
  if (number instanceof Refusal) throw new Refusal("SC.HouseRules.badNumber", { name, reason: number.message });
  if (number === null) throw new Refusal("SC.HouseRules.noNumber", { name });
  return number;
}

/** A new row that was left empty is no mistake, and is dropped. */
export function finishedEntries(list: List, draft: Draft): Row["entry"][] {
  const isTouched = ({ id }: Row): boolean => Object.keys(draft.typed).some((name) => name.startsWith(`${id}.`));
  const rows = typedRows(list, draft).filter((row) => !row.isNew || isTouched(row));
  const [names, keys] = [new Set<string>(), new Set<string>()];
  return rows.map(({ typed }) => {
    const name = nameOf(list, typed);
    if (!name) throw new Refusal("SC.HouseRules.unnamed", { list: list.title() });
    if (!typed.retired && names.has(name.toLowerCase())) throw new Refusal("SC.HouseRules.twice", { name });
    if (keys.has(typed.key)) throw new Refusal("SC.Game.keyTaken", { name, key: formulaName(typed.key) });
    if (!typed.retired) names.add(name.toLowerCase());
    keys.add(typed.key);

    const entry = { ...typed };
    for (const { property, label, kind, limit } of list.columns) {
      const text = String(typed[property] ?? "");
      if (limit) entry[property] = requireNumber(limit, text, `${name} (${translate(label)})`);
      if (kind === "tick") entry[property] = text === "true";
    }
    return entry;
  });
}
