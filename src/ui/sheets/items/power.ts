import { showsPowers } from "../../../data/actors/in-sight.ts";
import { UsableSheet } from "../../uses/usable-sheet.ts";
import { plainRow, type ItemPresentation } from "./presentation.ts";

class PowerSheet extends UsableSheet {
  protected override readonly isMadeForUse = true;
}

export const POWER: ItemPresentation = {
  sheet: PowerSheet,
  sheetName: "PowerSheet",
  listed: (actor) => (showsPowers(actor) ? "filled" : "never"),
  needsFillingIn: true,
  row: plainRow,
};
