import { catalogue, isShipped, knownItem, loadCatalogue } from "../../data/catalogue.ts";
import { HouseRules, houseRules, setHouseRules } from "../../data/house-rules.ts";
import { workingSteps } from "../../data/house-rules/formulas.ts";
import { requireSound } from "../../data/house-rules/soundness.ts";
import { succeeding } from "../../data/house-rules/succession.ts";
import { parseOrRefuse } from "../../data/limits.ts";
import { setting } from "../../data/settings.ts";
import { GameSettings, setGameSettings } from "../../data/settings/game-settings.ts";
import { isSameJson } from "../../text/same-json.ts";
import { requireGm } from "../guards.ts";
import { creaturesAmong } from "../party.ts";
import type { Game } from "./export.ts";
import { identifierIn, itemChanges, storeItems, type ItemChange } from "./items.ts";
import { requireAttributeKeys } from "./misnamed.ts";
import { giveUses, oldGearFor } from "./old-gear.ts";

/** The identifiers of the skills that the world would know with this game. The catalogue must be loaded. */
export function skillsWith({ houseRules: rules, settings, items }: Game): string[] {
  const hasStock = settings.stockLists ?? setting("stockLists");
  const listed = [...catalogue("skill").values()].filter((entry) => hasStock || !isShipped(entry));
  const owned = creaturesAmong(game.actors).flatMap(({ system }) => Object.keys(system.bonuses.skills));
  // The stock lists may be off now and on then, and the catalogue lists only what is on offer now.
  const read = workingSteps(rules).flatMap(({ formula }) => (formula && "keys" in formula ? formula.keys : []));
  return [
    ...listed.map(({ identifier }) => identifier),
    ...owned,
    ...items.filter(({ type }) => type === "skill").map(identifierIn),
    ...read.filter((key) => hasStock && knownItem("skill", key)),
  ];
}

export interface Plan {
  rules: HouseRules;
  settings: GameSettings;
  items: ItemChange[];
}

/** All that making this the world's game would write, or a refusal. The catalogue must be loaded. */
export function planFor(wanted: Game): Plan {
  const rules = succeeding(houseRules(), parseOrRefuse(HouseRules, wanted.houseRules));
  const settings = parseOrRefuse(GameSettings, wanted.settings);
  requireSound(rules, houseRules(), skillsWith({ ...wanted, houseRules: rules }));
  requireAttributeKeys(rules, wanted.items);
  return { rules, settings, items: itemChanges(wanted.items) };
}

/** Everything is checked before the first write. Settings that are left out keep their value. */
export async function storeGame(wanted: Game): Promise<void> {
  requireGm();
  await loadCatalogue();
  const { rules, settings, items } = planFor(wanted);
  // First, since old gear is looked for only while the rules are about to change.
  await giveUses(await oldGearFor(rules));
  if (!isSameJson(rules, houseRules())) await setHouseRules(rules);
  await setGameSettings(settings);
  await storeItems(items);
}
