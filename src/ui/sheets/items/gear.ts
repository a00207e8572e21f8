import { usesAid } from "../../../data/house-rules.ts";
import { GearData } from "../../../data/items/gear.ts";
import { ownValueAt } from "../../../data/own-value.ts";
import { offeredUse } from "../../uses/in-sight.ts";
import { UsableSheet, type UsableDetails } from "../../uses/usable-sheet.ts";
import { effectsOf } from "../effects.ts";
import type { Names } from "../names.ts";
import { plainRow, type ItemPresentation, type Row, type RowContext } from "./presentation.ts";
import { usableRow, type UsableRow } from "./usable.ts";

interface GearDetails extends UsableDetails {
  quantity: unknown;
  canBeEquipped: boolean;
}

interface GearRow extends UsableRow {
  quantity: number;
  isUsedUp: boolean;
  canBeEquipped: boolean;
  equipped: boolean;
}

/** Only effects ask whether it is equipped, so a rope has no such switch. */
const canBeEquipped = (item: Item.Implementation): boolean => effectsOf(item).length > 0;

class GearSheet extends UsableSheet {
  protected override details(names: Names): GearDetails {
    const { item } = this;
    const hasUse = offeredUse(item) !== null;
    return {
      ...super.details(names),
      quantity: ownValueAt(item, "system.quantity"),
      canBeEquipped: canBeEquipped(item),
      showsIdentifier: game.user.isGM && (hasUse || canBeEquipped(item)),
    };
  }
}

function row(item: Item.Implementation, context: RowContext): GearRow | Row {
  if (!(item.system instanceof GearData)) return plainRow(item);
  const { equipped, ownQuantity, use } = item.system;
  return {
    ...usableRow(item, context),
    quantity: ownQuantity,
    isUsedUp: use.usesUp,
    canBeEquipped: canBeEquipped(item),
    equipped,
  };
}

export const GEAR: ItemPresentation = {
  sheet: GearSheet,
  sheetName: "GearSheet",
  listed: () => (usesAid("gear") ? "always" : "never"),
  needsFillingIn: false,
  row,
};
