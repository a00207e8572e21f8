// A file that was edited by hand may name an attribute where its key belongs, and would then roll without it.
import { knownItem } from "../../data/catalogue.ts";
import { houseRules, type HouseRules } from "../../data/house-rules.ts";
import { FormulaNames } from "../../data/house-rules/formula-names.ts";
import { Refusal } from "../../platform/refusal.ts";
import { valueAt } from "../../platform/value-at.ts";
import { identifierIn } from "./items.ts";
import type { GameItem } from "./export.ts";

export function requireAttributeKeys(rules: HouseRules, items: readonly GameItem[]): void {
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
