// The settings that belong to a world's game, and so travel in its file.
import * as v from "valibot";
import { setSetting, setting } from "./store.ts";
import { PLACES, SETTING_KEYS, SETTINGS, type SettingValues } from "./table.ts";

export const GAME_SETTING_KEYS = SETTING_KEYS.filter((key) => PLACES[SETTINGS[key].place].inGame);

export type GameSettings = Partial<SettingValues>;

export const GameSettings: v.GenericSchema<unknown, GameSettings> = v.object(
  Object.fromEntries(GAME_SETTING_KEYS.map((key) => [key, v.optional(SETTINGS[key].schema)])),
);

export const gameSettings = (): GameSettings => Object.fromEntries(GAME_SETTING_KEYS.map((key) => [key, setting(key)]));

const HOUSE_RULE_KEYS = SETTING_KEYS.filter((key) => SETTINGS[key].place === "houseRule");

/** The switches of a campaign, as a new world has them. */
export const stockSwitches = (): GameSettings =>
  Object.fromEntries(HOUSE_RULE_KEYS.map((key) => [key, SETTINGS[key].initial]));

export const hasSwitchedHouseRule = (): boolean =>
  HOUSE_RULE_KEYS.some((key) => setting(key) !== SETTINGS[key].initial);

/** Those that are left out keep their value. */
export async function setGameSettings(settings: GameSettings): Promise<void> {
  for (const key of GAME_SETTING_KEYS) {
    const value = settings[key];
    if (value !== undefined && value !== setting(key)) await setSetting(key, value);
  }
}
