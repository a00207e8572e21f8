import { isFromNewerVersion } from "../../data/format.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { openHouseRules, openTour, openWelcome } from "../openers.ts";
import { registerRulesSheet } from "../rules-journal.ts";
import { menuOpening } from "../windows/on-demand.ts";
import { registerCompendia } from "./compendia.ts";
import { keepSettingsFormCurrent, listSettingsInPlay } from "./settings-form.ts";

function welcomeOnce(): void {
  if (game.users.activeGM?.isSelf && !game.settings.get(SYSTEM_ID, "welcomed") && !isFromNewerVersion()) {
    void openWelcome();
  }
}

export function registerSetup(): void {
  game.settings.registerMenu(SYSTEM_ID, "houseRulesMenu", {
    name: "SC.HouseRules.name",
    label: "SC.HouseRules.label",
    hint: "SC.HouseRules.hint",
    icon: "fa-solid fa-scroll",
    type: menuOpening(openHouseRules),
    restricted: true,
  });
  game.settings.registerMenu(SYSTEM_ID, "tour", {
    name: "SC.Tour.name",
    label: "SC.Welcome.tour.name",
    hint: "SC.Welcome.tour.hint",
    icon: "fa-solid fa-compass",
    type: menuOpening(openTour),
    restricted: false,
  });
  game.settings.registerMenu(SYSTEM_ID, "welcome", {
    name: "SC.Welcome.title",
    label: "SC.Welcome.reopen",
    hint: "SC.Welcome.reopenHint",
    icon: "fa-solid fa-dice",
    type: menuOpening(openWelcome),
    restricted: true,
  });
  keepSettingsFormCurrent();
  Hooks.once("ready", listSettingsInPlay);
  Hooks.on("schicksal-chance.settingsChange", listSettingsInPlay);

  registerCompendia();
  registerRulesSheet();
  Hooks.once("ready", welcomeOnce);
}
