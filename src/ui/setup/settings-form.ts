import { isSettingInPlay } from "../../data/in-play.ts";
import { gameSettings } from "../../data/settings/game-settings.ts";
import { PLACES, SETTING_KEYS, SETTINGS } from "../../data/settings/table.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { fieldsOf, setValue } from "../windows/fields.ts";

/** Foundry's settings window lists a setting by its `config`, which it reads each time that it opens. */
export function listSettingsInPlay(): void {
  for (const key of SETTING_KEYS) {
    const registered = game.settings.settings.get(`${SYSTEM_ID}.${key}`);
    if (registered) registered.config = PLACES[SETTINGS[key].place].listed && isSettingInPlay(key);
  }
}

/**
 * Foundry's settings window writes back every field that differs from the stored value, so one that was opened before
 * an import would undo it. Its fields of ours therefore follow the settings.
 */
export function keepSettingsFormCurrent(): void {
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
