// A list's rows with what was typed into them: as they stand for a preview, and checked for saving.
import { houseRules } from "../../../data/house-rules.ts";
import { freeKey } from "../../../data/house-rules/succession.ts";
import { readNumber } from "../../../data/limits.ts";
import { translate } from "../../../platform/i18n.ts";
import { orRefusal, Refusal } from "../../../platform/refusal.ts";
import type { Limit } from "../../../rules/limits.ts";
import { formulaName } from "../../../text/formula/parse.ts";
import { ARMOUR, isArmourName } from "../../../text/formula/words.ts";
import { toIdentifier } from "../../../text/identifier.ts";
import { parseWholeNumber } from "../../../text/whole-number.ts";
import { rowsOf, textOf, type RulesDraft, type DraftRow } from "./draft.ts";
import { DERIVED, LISTS, nameOf, type ListColumn, type List } from "./lists.ts";

export interface TypedRow extends DraftRow {
  /** With everything typed, still as text. A new row has its final key as soon as it has a name. */
  typed: DraftRow["entry"];
}

function unsigned(text: string): string {
  const number = parseWholeNumber(text);
  return number === null ? text : String(Math.abs(number));
}

export function typedRows(list: List, draft: RulesDraft): TypedRow[] {
  const world = houseRules();
  const taken = [...list.entries(world), ...(list.retires ? [...world.resources, ...world.derived] : [])].map(
    ({ key }) => key,
  );
  return rowsOf(list, draft).map((row) => {
    const typed = { ...row.entry };
    for (const [field, { value }] of Object.entries(draft.typed)) {
      const property = field.startsWith(`${row.id}.`) && field.slice(row.id.length + 1);
      if (property && property !== "key") typed[property] = value.trim();
    }
    for (const { property, ignoresMinus } of list.columns) {
      if (ignoresMinus?.(typed)) typed[property] = unsigned(String(typed[property]));
    }
    if (row.isNew && typed.name) {
      const isArmour = list === DERIVED && isArmourName(typed.name) && !taken.includes(ARMOUR);
      const wanted = textOf(draft, `${row.id}.key`) || (isArmour ? ARMOUR : typed.name);
      // A key that the GM sees is never numbered in silence: one that is taken is refused on saving.
      typed.key = (list.showsKey && toIdentifier(wanted)) || freeKey(typed.name, taken);
      taken.push(typed.key);
    }
    return { ...row, typed };
  });
}

/** Wherever this data points at a new row, that row's final key takes the place of its provisional one. */
export function withFinalKeys(data: unknown, draft: RulesDraft): unknown {
  let json = JSON.stringify(data);
  for (const { entry, typed } of LISTS.flatMap((list) => typedRows(list, draft)).filter(({ isNew }) => isNew)) {
    json = json.replaceAll(formulaName(entry.key), formulaName(typed.key)).replaceAll(entry.key, typed.key);
  }
  return JSON.parse(json);
}

/** `name` says where the number is missing or wrong. */
export function requireNumberAt(limit: Limit, typed: string, name: string): number {
  const number = orRefusal(() => readNumber(limit, typed));
  if (number instanceof Refusal) throw new Refusal("SC.HouseRules.badNumber", { name, reason: number.message });
  if (number === null) throw new Refusal("SC.HouseRules.noNumber", { name });
  return number;
}

/** What a field's text is stored as. */
export function storedValue({ kind, limit }: ListColumn, text: string, name: string): unknown {
  if (limit) return requireNumberAt(limit, text, name);
  return kind === "checkbox" ? text === "true" : text;
}

/** A new row that was left empty, and that nothing points at, is no mistake and is dropped. */
export function finishedEntries(list: List, draft: RulesDraft): DraftRow["entry"][] {
  const edits = JSON.stringify([draft.typed, Object.values(draft.patches)]);
  // The names of its own fields hold its provisional key too.
  const isTouched = ({ entry }: DraftRow): boolean => edits.includes(entry.key);
  const rows = typedRows(list, draft).filter((row) => !row.isNew || isTouched(row));
  const [names, keys] = [new Set<string>(), new Set<string>()];
  return rows.map(({ typed }) => {
    const name = nameOf(list, typed);
    if (!name) throw new Refusal("SC.HouseRules.unnamed", { list: translate(`SC.HouseRules.${list.names}.title`) });
    if (!typed.retired && names.has(name.toLowerCase())) throw new Refusal("SC.HouseRules.twice", { name });
    if (keys.has(typed.key)) throw new Refusal("SC.Game.keyTaken", { name, key: typed.key });
    if (!typed.retired) names.add(name.toLowerCase());
    keys.add(typed.key);

    const entry = { ...typed };
    for (const column of list.columns) {
      const { property, label } = column;
      entry[property] = storedValue(column, String(typed[property] ?? ""), `${name} (${translate(label)})`);
    }
    return list.stored?.(entry) ?? entry;
  });
}
