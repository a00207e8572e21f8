// What a use does in its owner's hands, in words and numbers instead of formulas.
import type { Creature } from "../../data/actors/lookup.ts";
import type { Use } from "../../data/items/use.ts";
import { targetsRoll, userRolls } from "../../data/messages/use.ts";
import { ruleSetsInPlay } from "../../data/settings.ts";
import { formatNumber, translate } from "../../platform/i18n.ts";
import { orRefusal, Refusal } from "../../platform/refusal.ts";
import { plainAmountOf } from "../../play/uses/outlook.ts";
import { consequencesOf } from "../../play/uses/terms.ts";
import { consequenceText } from "../../play/uses/wording.ts";
import type { Names } from "../sheets/names.ts";
import { costText, fixedDifficulty } from "./row.ts";

export interface SummaryLine {
  /** A translation key. */
  label: string;
  facts: string[];
}

/** Amounts are those of a bare success, with a target's values at 0. One whose formula fails is left out. */
export function consequenceTexts(use: Use, user: Creature): string[] {
  return consequencesOf(use).flatMap((consequence) => {
    const { kind, formula } = consequence;
    const mean = kind === "condition" ? 0 : orRefusal(() => plainAmountOf(formula, { user, target: null }));
    if (mean instanceof Refusal) return [];
    const what = consequenceText(consequence, formatNumber(Math.round(mean)));
    return /\D/.test(formula.trim()) ? translate("SC.Use.Summary.about", { what }) : what;
  });
}

function difficultyTexts(use: Use, user: Creature): string[] {
  return ruleSetsInPlay().flatMap((rules) => {
    const difficulty = fixedDifficulty(use, rules, user);
    return difficulty ? `${translate(`SC.Rules.${rules}`)}\u00a0${difficulty}` : [];
  });
}

export function summaryOf(item: Item.Implementation, use: Use, user: Creature, names: Names): SummaryLine[] {
  const { attributes, skills } = names;
  const defences = use.defence.map((key) => (attributes.keys().includes(key) ? attributes : skills).nameOf(key));
  const lines = {
    rolled: userRolls(use) ? [skills.nameOf(use.skill), attributes.nameOf(use.attribute)] : [],
    defence: targetsRoll(use) ? defences : [],
    difficulty: difficultyTexts(use, user),
    cost: [costText(item), use.usesUp ? translate("SC.Use.Summary.piece") : ""],
    consequences: consequenceTexts(use, user),
  };
  return Object.entries(lines)
    .map(([key, facts]) => ({ label: `SC.Use.Summary.${key}`, facts: facts.filter(Boolean) }))
    .filter(({ facts }) => facts.length);
}
