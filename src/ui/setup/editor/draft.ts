// What a GM has edited and not saved. It holds only the edits, which are laid over the world's rules as they are at
// that moment, so saving undoes nothing that another GM has done meanwhile.
import * as v from "valibot";
import { houseRules, MONEY } from "../../../data/house-rules.ts";
import { usesMoney } from "../../../data/money.ts";
import { SYSTEM_ID } from "../../../platform/system.ts";
import { RESOURCES, type ListEntry, type List } from "./lists.ts";

const RulesDraft = v.object({
  /** By field: what was typed, and the world's value that it was typed over. */
  typed: v.record(v.string(), v.object({ value: v.string(), before: v.string() })),
  /** By list: the ids of its rows, once one has been added or moved. */
  order: v.record(v.string(), v.array(v.string())),
  /** By row: what its buttons have changed. */
  patches: v.record(v.string(), v.record(v.string(), v.unknown())),
});
export type RulesDraft = v.InferOutput<typeof RulesDraft>;

export interface DraftRow {
  /** The list and the key, or a made-up id for a new row. Its fields are named `<id>.<property>`. */
  id: string;
  isNew: boolean;
  /** Before anything typed. A new row has a provisional key, by which the rest of the draft points at it. */
  entry: ListEntry;
}

/** No key starts with this. */
const NEW = "+";

export const emptyDraft = (): RulesDraft => ({ typed: {}, order: {}, patches: {} });

export const hasEdits = (draft: RulesDraft): boolean => Object.values(draft).some((part) => Object.keys(part).length);

const storageKey = (): string => `${SYSTEM_ID}.houseRules.${game.user.id}`;

/** A draft outlasts its window and a reload. */
export function keepDraft(draft: RulesDraft): void {
  if (hasEdits(draft)) sessionStorage.setItem(storageKey(), JSON.stringify(draft));
  else sessionStorage.removeItem(storageKey());
}

export function keptDraft(): RulesDraft {
  return v.parse(
    v.fallback(v.pipe(v.string(), v.parseJson(), RulesDraft), emptyDraft),
    sessionStorage.getItem(storageKey()),
  );
}

export const textOf = ({ typed }: RulesDraft, name: string, stored = ""): string => typed[name]?.value.trim() ?? stored;

export const isOn = (draft: RulesDraft, name: string, stored: boolean): boolean =>
  textOf(draft, name, String(stored)) === "true";

export const hasMoney = (draft: RulesDraft): boolean => isOn(draft, MONEY, usesMoney());

/** Money is a resource, but has a switch in place of a row in their list. Switched off, it is retired. */
export const MONEY_ROW = `${RESOURCES.id}.${MONEY}`;

export function rowsOf(list: List, draft: RulesDraft): DraftRow[] {
  const rows = listedRows(list, draft);
  if (list !== RESOURCES) return rows;
  const stored = rows.find(({ id }) => id === MONEY_ROW);
  const entry = { key: MONEY, name: "", ...stored?.entry, retired: !hasMoney(draft) };
  const money = stored || hasMoney(draft) ? [{ id: MONEY_ROW, isNew: false, entry }] : [];
  return [...rows.filter((row) => row !== stored), ...money];
}

function listedRows(list: List, { order, patches }: RulesDraft): DraftRow[] {
  const stored = new Map(list.entries(houseRules()).map((entry) => [`${list.id}.${entry.key}`, entry]));
  return [...new Set([...(order[list.id] ?? []), ...stored.keys()])].flatMap((id) => {
    const isNew = id.startsWith(`${list.id}.${NEW}`);
    const entry = isNew ? { key: id.slice(id.indexOf(NEW) + 1), name: "", ...list.blank } : stored.get(id);
    const { isRemoved, ...patch } = patches[id] ?? {};
    return entry && !isRemoved ? { id, isNew, entry: { ...entry, ...patch } } : [];
  });
}

export function patchRow(draft: RulesDraft, id: string, patch: Record<string, unknown>): void {
  draft.patches[id] = { ...draft.patches[id], ...patch };
}

/** What the GM has said about lines and columns of the pasted skills. It is kept like a row's patch. */
export const skillChoicesOf = ({ patches }: RulesDraft): Map<string, string> =>
  new Map(Object.entries(patches.skills ?? {}).flatMap(([id, role]) => (role ? [[id, String(role)]] : [])));

/** Returns the new row's id. */
export function addRow(list: List, draft: RulesDraft): string {
  const id = `${list.id}.${NEW}new${foundry.utils.randomID(8).toLowerCase()}`;
  draft.order[list.id] = [...rowsOf(list, draft).map((row) => row.id), id];
  return id;
}

export function moveRow(list: List, draft: RulesDraft, id: string, by: number): void {
  const ids = rowsOf(list, draft).map((row) => row.id);
  const from = ids.indexOf(id);
  if (from >= 0) draft.order[list.id] = ids.toSpliced(from, 1).toSpliced(Math.max(0, from + by), 0, id);
}

/** Whatever pointed at a row that was never saved lets go of it. */
export function removeRow(draft: RulesDraft, { id, isNew, entry }: DraftRow): void {
  patchRow(draft, id, { isRemoved: true });
  for (const patch of isNew ? Object.values(draft.patches) : []) {
    for (const [property, keys] of Object.entries(patch)) {
      if (Array.isArray(keys)) patch[property] = keys.filter((key) => key !== entry.key);
    }
  }
}
