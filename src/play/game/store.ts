import { catalogue, loadCatalogue, knownItem } from "../../data/catalogue.ts";
import { HouseRules, houseRules, setHouseRules } from "../../data/house-rules.ts";
import { FormulaNames, type NamedKey } from "../../data/house-rules/formula-names.ts";
import { withKeyedFormulas } from "../../data/house-rules/formulas.ts";
import { requireSound } from "../../data/house-rules/soundness.ts";
import { succeeding } from "../../data/house-rules/succession.ts";
import { parseOrRefuse } from "../../data/limits.ts";
import { GameSettings, setGameSettings } from "../../data/settings/game-settings.ts";
import { isSameJson } from "../../text/same-json.ts";
import { conditionOf, defeatStatus, liftConditions } from "../conditions/statuses.ts";
import { requireGm } from "../guards.ts";
import { creaturesAmong } from "../party.ts";
import type { Game, GameItem } from "./export.ts";
import { identifierIn, itemChanges, storeItems, type ItemChange } from "./items.ts";
import { complete, oldGearFor, unpricedGearFor } from "./old-gear.ts";
import { keepMaxima } from "./unhurt.ts";
import { Refusal } from "../../platform/refusal.ts";
import { valueAt } from "../../platform/value-at.ts";

export const skillsNamedIn = (items: readonly GameItem[]): NamedKey[] =>
  items.filter(({ type }) => type === "skill").map((item) => ({ key: identifierIn(item), name: item.name }));

/** The identifiers of the skills that the world would know with this game. The catalogue must be loaded. */
export function skillsWith({ settings, items }: Pick<Game, "settings" | "items">): string[] {
  const owned = creaturesAmong(game.actors).flatMap(({ system }) => Object.keys(system.bonuses.skills));
  return [...catalogue("skill", settings.stockLists).keys(), ...owned, ...skillsNamedIn(items).map(({ key }) => key)];
}

/** A file that was edited by hand may name an attribute where its key belongs, and would then roll without it. */
function requireAttributeKeys(rules: HouseRules, items: readonly GameItem[]): void {
  const keys = rules.attributes.map(({ key }) => key);
  const skills = items.filter(({ type }) => type === "skill");
  const { trait } = rules.initiative;
  const isSkill = knownItem("skill", trait) || skills.some((skill) => identifierIn(skill) === trait);
  const given = [
    ...(isSkill || trait === houseRules().initiative.trait ? [] : [trait]),
    ...items.flatMap((item) => [valueAt(item, "system.attribute"), valueAt(item, "system.use.attribute")]),
  ];
  for (const name of new Set(given)) {
    if (typeof name !== "string" || !name || keys.includes(name)) continue;
    const key = new FormulaNames(rules).keyOf(name);
    if (key && keys.includes(key)) throw new Refusal("SC.GameFile.attributeByName", { name, key });
  }
}

export interface GamePlan {
  rules: HouseRules;
  settings: GameSettings;
  items: ItemChange[];
}

/** All that making this the world's game would write, or a refusal. The catalogue must be loaded. */
export function planFor(wanted: Game): GamePlan {
  const typed = succeeding(houseRules(), parseOrRefuse(HouseRules, wanted.houseRules));
  const names = new FormulaNames(typed, skillsNamedIn(wanted.items));
  const rules = withKeyedFormulas(typed, (text) => names.stored(text));
  const settings = parseOrRefuse(GameSettings, wanted.settings);
  requireSound(rules, houseRules(), skillsWith(wanted));
  requireAttributeKeys(rules, wanted.items);
  return { rules, settings, items: itemChanges(wanted.items, names) };
}

/** Everything is checked before the first write. Settings that are left out keep their value. */
export async function storeGame(wanted: Game): Promise<void> {
  requireGm();
  await loadCatalogue();
  const { rules, settings, items } = planFor(wanted);
  // First, since old gear is looked for only while the rules are about to change.
  await complete([...(await oldGearFor(rules)), ...(await unpricedGearFor(rules))]);
  await keepMaxima(rules);
  const former = houseRules().conditions.map(({ key }) => key);
  if (!isSameJson(rules, houseRules())) await setHouseRules(rules);
  await setGameSettings(settings);
  await storeItems(items);
  await liftConditions(former.filter((key) => !conditionOf(key) && key !== defeatStatus()));
}
