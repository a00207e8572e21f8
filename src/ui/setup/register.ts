// What the system adds to Foundry's settings window, and the welcome in a new world.
import { isFromNewerVersion } from "../../data/format.ts";
import { isSettingInPlay } from "../../data/in-play.ts";
import { gameSettings } from "../../data/settings/game-settings.ts";
import { PLACES, SETTING_KEYS, SETTINGS } from "../../data/settings/table.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { openHouseRules, openTour, openWelcome } from "../openers.ts";
import { registerRulesSheet } from "../rules-journal.ts";
import { fieldsOf, setValue } from "../windows/fields.ts";
import { menuOpening } from "../windows/on-demand.ts";
import { registerCompendia } from "./compendia.ts";

/** Foundry's settings window lists a setting by its `config`, which it reads each time that it opens. */
function listSettingsInPlay(): void {
  for (const key of SETTING_KEYS) {
    const registered = game.settings.settings.get(`${SYSTEM_ID}.${key}`);
    if (registered) registered.config = PLACES[SETTINGS[key].place].listed && isSettingInPlay(key);
  }
}

/**
 * Foundry's settings window writes back every field that differs from the stored value, so one that was opened before
 * an import would undo it. Its fields of ours therefore follow the settings.
 */
function keepSettingsFormCurrent(): void {
  let before = new Map(Object.entries(gameSettings()));
  Hooks.on("schicksal-chance.settingsChange", () => {
    const now = new Map(Object.entries(gameSettings()));
    const form = foundry.applications.instances.get("settings-config");
    const fields = form?.rendered ? fieldsOf(form.element) : [];
    for (const [key, value] of now) {
      const field = fields.find(({ name }) => name === `${SYSTEM_ID}.${key}`);
      if (field && value !== before.get(key)) setValue(field, String(value));
    }
    before = now;
  });
}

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
