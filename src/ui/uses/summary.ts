// What a use does in its owner's hands, in words and numbers instead of formulas.
import type { Creature } from "../../data/actors/lookup.ts";
import type { Use } from "../../data/items/use.ts";
import { targetsRoll, userRolls } from "../../data/messages/use.ts";
import { ruleSetsInPlay } from "../../data/settings.ts";
import { translate } from "../../platform/i18n.ts";
import { traitName, type Names } from "../sheets/names.ts";
import { areaText, costTexts, dealtBy } from "./deals.ts";
import { fixedDifficulty, rulesName } from "./row.ts";

export interface SummaryLine {
  /** A translation key. */
  label: string;
  facts: string[];
}

function difficultyTexts(use: Use, user: Creature): string[] {
  return ruleSetsInPlay().flatMap((rules) => {
    const difficulty = fixedDifficulty(use, rules, user);
    return difficulty ? `${rulesName(rules)}\u00a0${difficulty}`.trim() : [];
  });
}

export function useSummary(item: Item.Implementation, use: Use, user: Creature, names: Names): SummaryLine[] {
  const { attributes, skills } = names;

  const lines = {
    rolled: userRolls(use) ? [skills.nameOf(use.skill), attributes.nameOf(use.attribute)] : [],
    defence: targetsRoll(use) ? use.defence.map((key) => traitName(names, key)) : [],
    difficulty: difficultyTexts(use, user),
    cost: [...costTexts(use, user), use.usesUp ? translate("SC.Use.Summary.piece") : ""],
    consequences: [...dealtBy(item, user).map(({ text }) => text), areaText(use)],
  };
  return Object.entries(lines)
    .map(([key, facts]) => ({ label: `SC.Use.Summary.${key}`, facts: facts.filter(Boolean) }))
    .filter(({ facts }) => facts.length);
}
