import { showsOrigin } from "../../../data/actors/in-sight.ts";
import { isOrigin } from "../../../data/items/origin.ts";
import { SystemItemSheet, type ItemDetails } from "../item-sheet.ts";
import type { Names } from "../names.ts";
import { pickerOf, type Picker } from "../picker.ts";
import { plainRow, type ItemPresentation } from "./presentation.ts";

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

export const ORIGIN: ItemPresentation = {
  sheet: OriginSheet,
  sheetName: "OriginSheet",
  // It changes values in any world, so whoever edits them must see it.
  listed: (actor) => (showsOrigin(actor) ? "filled" : "editing"),
  needsFillingIn: true,
  row: plainRow,
};
