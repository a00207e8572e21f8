import { ITEM_TYPES } from "../../data/items/types.ts";
import { pinName, SYSTEM_ID } from "../../platform/system.ts";
import { CharacterSheet, NpcSheet } from "./actor-sheets.ts";
import { CreatureSheet } from "./creature-sheet.ts";
import { SystemItemSheet } from "./item-sheet.ts";
import { PRESENTATIONS } from "./items/types.ts";

const SHEETS = { CreatureSheet, CharacterSheet, NpcSheet, SystemItemSheet };

export function registerSheets(): void {
  for (const [name, sheet] of Object.entries(SHEETS)) pinName(sheet, name);

  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "SC.Sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, CharacterSheet, { ...options, types: ["character"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, NpcSheet, { ...options, types: ["npc"] });
  for (const type of ITEM_TYPES) {
    const { sheet, sheetName } = PRESENTATIONS[type];
    pinName(sheet, sheetName);
    DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, sheet, { ...options, types: [type] });
  }

  // A purchase or an approval changes what an item's sheet shows, with no update of the item.
  Hooks.on("updateActor", (actor) => {
    for (const open of foundry.applications.instances.values()) {
      if (open instanceof SystemItemSheet && open.item.actor === actor) void open.render();
    }
  });
  Hooks.on("schicksal-chance.settingsChange", () => {
    for (const open of foundry.applications.instances.values()) {
      if (open.options.classes.includes("sc-sheet")) void open.render();
    }
  });
}
