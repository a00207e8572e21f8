// The games that the system itself proposes.
import { houseRules, stockHouseRules } from "../../data/house-rules.ts";
import { EXAMPLE_SETTINGS, withExampleRules } from "../../data/house-rules/example.ts";
import { stockSwitches } from "../../data/settings/game-settings.ts";
import type { Game } from "./export.ts";

export const exampleGame = (): Game => ({
  houseRules: withExampleRules(houseRules()),
  settings: EXAMPLE_SETTINGS,
  items: [],
});

export const stockGame = (): Game => ({ houseRules: stockHouseRules(), settings: stockSwitches(), items: [] });

/** The world's own lists, without anything that a campaign adds to the two texts. */
export function plainGame(): Game {
  const { attributes, domains, ladders, aidsOff, initiative } = houseRules();
  return {
    houseRules: { ...stockHouseRules(), attributes, domains, ladders, aidsOff, initiative },
    settings: Object.fromEntries(Object.keys(EXAMPLE_SETTINGS).map((key) => [key, false])),
    items: [],
  };
}
