// How a type of item shows on an actor's sheet. Its data is described in `data/items/`.
import type { Creature } from "../../../data/actors/lookup.ts";
import type { Composer } from "../../../play/checks/compose.ts";
import type { Tip } from "../../windows/tips.ts";
import type { SystemItemSheet } from "../item-sheet.ts";
import type { Names } from "../names.ts";

/** What every row has. A type adds to it what its own template in `sheets/rows/` needs. */
export interface ItemRow {
  id: string;
  img: string;
  name: string;
  /** The search looks here too. */
  subtitle: string;
  fromOrigin: boolean;
  /** How it explains itself during play. */
  tip?: Tip;
}

/** What is worked out once for all rows of a sheet. */
export interface RowContext {
  actor: Creature;
  names: Names;
  compose: Composer;
}

export interface Group<Member> {
  key: string;
  /** Blank: it has no heading. */
  title: string;
  members: Member[];
}

export interface ItemPresentation {
  sheet: typeof SystemItemSheet;
  /** Foundry stores it, so it must outlast the minifier. */
  sheetName: string;
  /**
   * `always` has its list even while that is empty; `filled` once there is something in it, or while editing;
   * `editing` only while editing, and if there is something in it.
   */
  listed(actor: Creature): "always" | "filled" | "editing" | "never";
  /** Whether a home-made one does nothing until its sheet is filled in. */
  needsFillingIn: boolean;
  row(item: Item.Implementation, context: RowContext): ItemRow;
  /** Splits a long list. */
  groups?(items: Item.Implementation[], context: RowContext): Group<Item.Implementation>[];
  /** Whether a long list keeps it folded away during play. */
  isIdle?(item: Item.Implementation, context: RowContext): boolean;
}

export const plainRow = (item: Item.Implementation): ItemRow => ({
  id: item.id ?? "",
  img: item.img ?? "",
  name: item.displayName,
  subtitle: "",
  fromOrigin: item.model?.fromOrigin ?? false,
});
