// A few entries chosen from long lists: a chip for each, and one select that adds another.
// A list is stored as an array of keys, or as a number for each key.
import { deletionOf } from "../../platform/generation.ts";
import { translate } from "../../platform/i18n.ts";
import { Refusal, reporting } from "../../platform/refusal.ts";
import { valueAt } from "../../platform/value-at.ts";
import type { Names, Option } from "./names.ts";
import { inTurn, store } from "./saving.ts";

const TITLES: Record<keyof Names, string> = {
  attributes: "SC.Term.attributes",
  domains: "SC.Term.domains",
  skills: "SC.Term.skills",
  advantages: "SC.Sheet.List.advantage.title",
  powers: "SC.Sheet.List.power.title",
};

interface Chip {
  /** `<list>.<key>`, below `system`. */
  entry: string;
  name: string;
  hasAmount: boolean;
  amount: unknown;
}

export interface Picker {
  chosen: { list: string; title: string; chips: Chip[] }[];
  offered: { title: string; options: Option[] }[];
}

const storedAt = (item: Item.Implementation, list: string): unknown => valueAt(item._source, `system.${list}`);

const keysIn = (stored: unknown): string[] => (Array.isArray(stored) ? stored.map(String) : Object.keys(stored ?? {}));

export function pickerOf(item: Item.Implementation, names: Names, lists: readonly (keyof Names)[]): Picker {
  const picker: Picker = { chosen: [], offered: [] };
  for (const list of lists) {
    const { keys, nameOf } = names[list];
    const title = translate(TITLES[list]);
    const stored = storedAt(item, list);
    const taken = keysIn(stored);
    const chips = taken.map((key) => ({
      entry: `${list}.${key}`,
      name: nameOf(key),
      hasAmount: !Array.isArray(stored),
      amount: valueAt(stored, key),
    }));
    const options = keys().flatMap((key) =>
      taken.includes(key) ? [] : { value: `${list}.${key}`, label: nameOf(key) },
    );
    if (chips.length) picker.chosen.push({ list, title, chips });
    if (options.length) picker.offered.push({ title, options });
  }
  return picker;
}

/** Changes its own entry and leaves the rest of the list alone, whoever has added to it meanwhile. */
function setPicked(item: Item.Implementation, entry: string, isPicked: boolean): Promise<unknown> {
  const dot = entry.lastIndexOf(".");
  const [list, key] = [entry.slice(0, dot), entry.slice(dot + 1)];
  return inTurn(() => {
    const stored = storedAt(item, list);
    if (!Array.isArray(stored)) return store(item, `system.${list}`, isPicked ? { [key]: 1 } : deletionOf([key]));
    const others = keysIn(stored).filter((other) => other !== key);
    return store(item, `system.${list}`, isPicked ? [...others, key] : others);
  });
}

export function addPicked(item: Item.Implementation, button: HTMLElement): Promise<unknown> {
  const select = button.parentElement?.querySelector("select");
  if (!select?.value) throw new Refusal("SC.Sheet.Picker.nothingChosen");
  const entry = select.value;
  select.value = "";
  return setPicked(item, entry, true);
}

export const removePicked = (item: Item.Implementation, button: HTMLElement): Promise<unknown> =>
  setPicked(item, button.dataset.entry ?? "", false);

/** Closing a sheet keeps what was chosen and not yet added. */
export function addChosen(item: Item.Implementation, sheet: HTMLElement): void {
  for (const { value } of sheet.querySelectorAll<HTMLSelectElement>(".sc-picker select")) {
    if (value) void reporting(() => setPicked(item, value, true));
  }
}
