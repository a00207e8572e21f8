import { showsOrigin } from "../../../data/actors/in-sight.ts";
import { isOrigin, type Origin } from "../../../data/items/origin.ts";
import { formatSigned } from "../../../platform/i18n.ts";
import { tipOf } from "../../windows/tips.ts";
import { SystemItemSheet, type ItemDetails } from "../item-sheet.ts";
import type { Names } from "../names.ts";
import { pickerOf, type Picker } from "../picker.ts";
import { plainRow, type ItemPresentation, type ItemRow, type RowContext } from "./presentation.ts";

interface OriginDetails extends ItemDetails {
  attributes: { key: string; name: string; added: number }[];
  gifts: Picker;
}

class OriginSheet extends SystemItemSheet {
  protected override details(names: Names): OriginDetails | ItemDetails {
    const { item } = this;
    if (!isOrigin(item)) return super.details(names);
    const { keys, nameOf } = names.attributes;
    return {
      ...super.details(names),
      attributes: keys().map((key) => ({ key, name: nameOf(key), added: item.system.attributes[key] ?? 0 })),
      gifts: pickerOf(item, names, ["skills", "advantages", "powers"]),
    };
  }
}

/** What it adds to values ("Strength +1"), and the advantages and powers that it brings. */
export function originTexts({ system }: Origin, names: Names): { raised: string[]; brought: string[] } {
  const raisedIn = (list: "attributes" | "skills", keys: string[]): string[] =>
    keys.flatMap((key) => {
      const by = system[list][key];
      return by ? `${names[list].nameOf(key)}\u00a0${formatSigned(by)}` : [];
    });
  return {
    raised: [...raisedIn("attributes", names.attributes.keys()), ...raisedIn("skills", Object.keys(system.skills))],
    brought: [...system.advantages.map(names.advantages.nameOf), ...system.powers.map(names.powers.nameOf)],
  };
}

function row(item: Item.Implementation, { names }: RowContext): ItemRow {
  if (!isOrigin(item)) return plainRow(item);
  const { raised, brought } = originTexts(item, names);
  const tip = tipOf(item.displayName, "character", { effect: raised.join(", "), brings: brought.join(", ") });
  return { ...plainRow(item), tip };
}

export const ORIGIN: ItemPresentation = {
  sheet: OriginSheet,
  sheetName: "OriginSheet",
  // It changes values in any world, so whoever edits them must see it.
  listed: (actor) => (showsOrigin(actor) ? "filled" : "editing"),
  needsFillingIn: true,
  row,
};
