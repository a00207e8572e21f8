// Until format 3, a world that played only the pool showed training. Now that takes a switch, which such a world gets.
import type { GameSettings } from "../../settings/game-settings.ts";

/** For the settings of a world or a game file of an earlier format. */
export const convertSettings = (settings: GameSettings): GameSettings =>
  // eslint-disable-next-line no-restricted-syntax -- This is about what was stored, whatever the rule sets are today.
  settings.ruleSets === "pool" ? { poolTraining: true, ...settings } : settings;
