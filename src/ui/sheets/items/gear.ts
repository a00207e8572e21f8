import { offeredUse } from "../../../data/actors/in-sight.ts";
import { usesAid } from "../../../data/house-rules.ts";
import { GearData } from "../../../data/items/gear.ts";
import { moneyName, usesMoney } from "../../../data/money.ts";
import { translate } from "../../../platform/i18n.ts";
import { valueAt } from "../../../platform/value-at.ts";
import { tradesInPlay } from "../../../play/trade/traders.ts";
import { UsableSheet, type UsableDetails } from "../../uses/usable-sheet.ts";
import { priceTag, type PriceTag } from "../../wording.ts";
import { effectsOf } from "../effects.ts";
import type { Names } from "../names.ts";
import { plainRow, type Group, type ItemPresentation, type ItemRow } from "./presentation.ts";

interface GearDetails extends UsableDetails {
  quantity: unknown;
  /** The name of the world's money. Blank: it has none. */
  unit: string;
  canBeHidden: boolean;
  canBeEquipped: boolean;
}

interface GearRow extends ItemRow {
  quantity: number;
  price: PriceTag | undefined;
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
      quantity: valueAt(item._source, "system.quantity"),
      unit: usesMoney() ? moneyName() : "",
      canBeEquipped: canBeEquipped(item),
      canBeHidden: item.actor?.type === "npc" && tradesInPlay().length > 0,
      showsIdentifier: game.user.isGM && (hasUse || canBeEquipped(item)),
    };
  }
}

function row(item: Item.Implementation): GearRow | ItemRow {
  if (!(item.system instanceof GearData)) return plainRow(item);
  const { equipped, quantity, price } = item.system;
  return {
    ...plainRow(item),
    quantity,
    price: priceTag(price),
    canBeEquipped: canBeEquipped(item),
    equipped,
  };
}

const KINDS = ["usable", "worn", "supplies", "others"] as const;

export function gearKind(item: Item.Implementation): (typeof KINDS)[number] {
  const use = offeredUse(item);
  if (use) return use.usesUp ? "supplies" : "usable";
  return canBeEquipped(item) ? "worn" : "others";
}

const groups = (items: Item.Implementation[]): Group<Item.Implementation>[] =>
  KINDS.map((key) => ({
    key,
    title: translate(`SC.Sheet.List.${key}`),
    members: items.filter((item) => gearKind(item) === key),
  }));

export const GEAR: ItemPresentation = {
  sheet: GearSheet,
  sheetName: "GearSheet",
  listed: () => (usesAid("gear") ? "always" : "never"),
  needsFillingIn: false,
  row,
  groups,
};
