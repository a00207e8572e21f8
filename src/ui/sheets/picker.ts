// A few entries chosen from long lists: a chip for each, and one select that adds another.
// A list is stored as an array of keys, or as a number for each key.
import { deletionOf } from "../../platform/generation.ts";
import { translate } from "../../platform/i18n.ts";
import { reporting } from "../../platform/refusal.ts";
import { valueAt } from "../../platform/value-at.ts";
import { isElement } from "../dom.ts";
import type { Option } from "../options.ts";
import type { Names } from "./names.ts";
import { queued, store } from "./saving.ts";

const TITLES = {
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

export function pickerOf(item: Item.Implementation, names: Names, lists: readonly (keyof typeof TITLES)[]): Picker {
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
  return queued(() => {
    const stored = storedAt(item, list);
    if (!Array.isArray(stored)) return store(item, `system.${list}`, isPicked ? { [key]: 1 } : deletionOf([key]));
    const others = keysIn(stored).filter((other) => other !== key);
    return store(item, `system.${list}`, isPicked ? [...others, key] : others);
  });
}

export const removePicked = (item: Item.Implementation, button: HTMLElement): Promise<unknown> =>
  setPicked(item, button.dataset.entry ?? "", false);

/** Adds what stands in the selects. A sheet that closes calls it too. */
export function addChosen(item: Item.Implementation, sheet: HTMLElement): void {
  for (const select of sheet.querySelectorAll<HTMLSelectElement>("select.sc-picker")) {
    const entry = select.value;
    select.value = "";
    if (entry) void reporting(() => setPicked(item, entry, true));
  }
}

/**
 * What is picked is added at once. But arrows and letters change a closed select with each key,
 * so an entry that is reached that way waits for Enter, or until the select is left.
 */
export function watchPickers(item: Item.Implementation, sheet: HTMLElement): void {
  let isBrowsing = false;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    act: (event: HTMLElementEventMap[Type]) => void,
  ): void =>
    sheet.addEventListener(type, (event) => {
      if (isElement(event.target) && event.target.matches("select.sc-picker")) act(event);
    });
  const settle = (): void => {
    isBrowsing = false;
    addChosen(item, sheet);
  };
  on("keydown", ({ key }) => (key === "Enter" ? settle() : (isBrowsing = true)));
  on("pointerdown", () => (isBrowsing = false));
  on("change", () => isBrowsing || settle());
  on("focusout", settle);
}
