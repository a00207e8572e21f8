import { showsOrigin } from "../../../data/actors/in-sight.ts";
import { isOrigin } from "../../../data/items/origin.ts";
import { formatSigned } from "../../../platform/i18n.ts";
import { tipOf } from "../../windows/tips.ts";
import { SystemItemSheet, type ItemDetails } from "../item-sheet.ts";
import type { Names } from "../names.ts";
import { pickerOf, type Picker } from "../picker.ts";
import { plainRow, type ItemPresentation, type Row, type RowContext } from "./presentation.ts";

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

function row(item: Item.Implementation, { names }: RowContext): Row {
  if (!isOrigin(item)) return plainRow(item);
  const { system } = item;
  const raised = (["attributes", "skills"] as const).flatMap((list) =>
    Object.entries(system[list]).flatMap(([key, by]) =>
      by ? `${names[list].nameOf(key)}\u00a0${formatSigned(by)}` : [],
    ),
  );
  const brought = (["advantages", "powers"] as const).flatMap((list) => system[list].map(names[list].nameOf));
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
