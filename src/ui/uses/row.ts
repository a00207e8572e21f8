// The buttons with which gear or a power is used from its row on a sheet.
import { isCreature, type Creature } from "../../data/actors/lookup.ts";
import { resourceLabel } from "../../data/house-rules.ts";
import { difficultyFormulaOf, rolledBy, type Use } from "../../data/items/use.ts";
import { userRolls } from "../../data/messages/use.ts";
import { ruleSetsInPlay } from "../../data/settings.ts";
import { formatNumber, labelText, translate } from "../../platform/i18n.ts";
import { orRefusal, Refusal } from "../../platform/refusal.ts";
import type { Composer } from "../../play/compose.ts";
import { difficultyOf } from "../../play/uses/terms.ts";
import { keysIn } from "../../play/uses/values.ts";
import { ruleSet, type RuleSetId } from "../../rules/rule-sets.ts";
import { faceOf, type RollFace } from "../roll-face.ts";
import { offeredUse } from "./in-sight.ts";

export interface UseButton extends Partial<RollFace> {
  /** Blank where nobody rolls. */
  rules: RuleSetId | "";
  icon: string;
  text: string;
  label: string;
}

/** Blank where the use has no difficulty, or where that depends on the target. */
export function fixedDifficulty(use: Use, rules: RuleSetId, user: Creature): string {
  const hasOne = use.against === "difficulty" || use.against === "resisted";
  if (!hasOne || keysIn(difficultyFormulaOf(use, rules)).target.length) return "";
  const difficulty = orRefusal(() => difficultyOf(use, rules, user, null));
  return typeof difficulty === "number" ? formatNumber(difficulty) : "";
}

function rollButton(
  { displayName: name }: Item.Implementation,
  use: Use,
  rules: RuleSetId,
  compose: Composer,
): UseButton {
  const { icon, valuesGive } = ruleSet(rules);
  // A use that cannot be rolled keeps its button, and the click says why.
  const check = orRefusal(() => compose({ ...rolledBy(use, rules), rules }, { opposed: use.against === "opposed" }));
  const face = check instanceof Refusal ? { text: "", aside: "", note: "" } : faceOf(check);
  const { text } = face;
  const label = translate("SC.Use.useWith", { name, dice: `${translate(`SC.Rules.${rules}`)} ${text}`.trim() });
  return { ...face, rules, icon: text && valuesGive === "dice" ? "" : icon, label };
}

/** Where only the targets roll, it shows what they must reach. */
function resistedButton({ displayName: name, actor }: Item.Implementation, use: Use, rules: RuleSetId): UseButton {
  const difficulty = isCreature(actor) ? fixedDifficulty(use, rules, actor) : "";
  const facts = [translate(`SC.Rules.${rules}`), difficulty && translate("SC.Use.resistedAt", { difficulty })];
  const label = translate("SC.Use.useWith", { name, dice: facts.filter(Boolean).join(" · ") });
  return { rules, icon: ruleSet(rules).icon, text: difficulty, label };
}

/** "3 Mana", or blank for a use that is free. */
export function costText(item: Item.Implementation): string {
  const cost = offeredUse(item)?.cost;
  return cost?.amount ? `${formatNumber(cost.amount)} ${labelText(resourceLabel(cost.resource))}` : "";
}

export function useButtons(item: Item.Implementation, compose: Composer): UseButton[] {
  const use = offeredUse(item);
  const name = item.displayName;
  if (!use) return [];
  if (userRolls(use)) return ruleSetsInPlay().map((rules) => rollButton(item, use, rules, compose));
  if (use.against !== "none") return ruleSetsInPlay().map((rules) => resistedButton(item, use, rules));
  return [{ rules: "", icon: "", text: translate("SC.Use.use"), label: translate("SC.Use.useNamed", { name }) }];
}
