// The row from which gear or a power is used, on a sheet or in any other window: `{{> sc-action}}`.
import { offeredUse } from "../../data/actors/in-sight.ts";
import { isCreature, type Creature } from "../../data/actors/lookup.ts";
import { isUsedUp, quantityOf } from "../../data/items/gear.ts";
import { difficultyFormulaOf, rolledBy, type Use } from "../../data/items/use.ts";
import { userRolls } from "../../data/messages/use.ts";
import { ruleSetsInPlay } from "../../data/settings.ts";
import { formatNumber, translate } from "../../platform/i18n.ts";
import { orRefusal, Refusal, unlessRefused } from "../../platform/refusal.ts";
import { composerFor, type Composer } from "../../play/checks/compose.ts";
import { ammunitionOf, costOf, difficultyOf } from "../../play/uses/terms.ts";
import { keysIn } from "../../play/uses/values.ts";
import { ruleSet, type RuleSetId } from "../../rules/rule-sets.ts";
import { faceOf, type RollFace } from "../wording.ts";
import { factsOf, type UseFact } from "./deals.ts";

interface UseButton extends Partial<RollFace> {
  /** Blank where nobody rolls. */
  rules: RuleSetId | "";
  icon: string;
  text: string;
  label: string;
}

export interface ActionRow {
  id: string;
  uuid: string;
  img: string;
  name: string;
  facts: UseFact[];
  isResisted: boolean;
  /** Its user cannot pay for it now. */
  isShort: boolean;
  /** "×3" for gear that is used up, or blank. */
  left: string;
  /** Empty for whoever does not own its user. */
  uses: UseButton[];
}

/** Blank where the world plays no other rule set to tell it from. */
export const rulesName = (rules: RuleSetId): string =>
  ruleSetsInPlay().length > 1 ? translate(`SC.Rules.${rules}`) : "";

/** Blank where the use has no difficulty, or where that depends on the target. */
export function fixedDifficulty(use: Use, rules: RuleSetId, user: Creature): string {
  const hasOne = use.against === "difficulty" || use.against === "resisted";
  if (!hasOne || keysIn(difficultyFormulaOf(use, rules)).target.length) return "";
  const difficulty = unlessRefused(() => difficultyOf(use, rules, user, null));
  return typeof difficulty === "number" ? formatNumber(difficulty) : "";
}

const useLabel = (name: string, dice: string): string =>
  translate(dice ? "SC.Use.useWith" : "SC.Use.useNamed", { name, dice });

function rollButton(
  { displayName: name }: Item.Implementation,
  use: Use,
  rules: RuleSetId,
  compose: Composer,
): UseButton {
  const { icon, valuesGive } = ruleSet(rules);
  // A use that cannot be rolled keeps its button, and the click says why.
  const check = unlessRefused(() =>
    compose({ ...rolledBy(use, rules), rules }, { opposed: use.against === "opposed" }),
  );
  const face = check ? faceOf(check) : { text: "", aside: "", note: "" };
  const { text } = face;
  const label = useLabel(name, `${rulesName(rules)} ${text}`.trim());
  return { ...face, rules, icon: text && valuesGive === "dice" ? "" : icon, label };
}

/** Where only the targets roll, it shows what they must reach. */
function resistedButton({ displayName: name, actor }: Item.Implementation, use: Use, rules: RuleSetId): UseButton {
  const difficulty = isCreature(actor) ? fixedDifficulty(use, rules, actor) : "";
  const facts = [rulesName(rules), difficulty && translate("SC.Use.resistedAt", { difficulty })];
  const label = useLabel(name, facts.filter(Boolean).join(" · "));
  return { rules, icon: ruleSet(rules).icon, text: difficulty, label };
}

function buttonsOf(item: Item.Implementation, use: Use, compose: Composer): UseButton[] {
  if (userRolls(use)) return ruleSetsInPlay().map((rules) => rollButton(item, use, rules, compose));
  if (use.against !== "none") return ruleSetsInPlay().map((rules) => resistedButton(item, use, rules));
  return [{ rules: "", icon: "", text: translate("SC.Use.use"), label: useLabel(item.displayName, "") }];
}

/** Null for an item with no use on offer. One `compose` serves all rows of an actor, and saves time. */
export function actionRow(item: Item.Implementation, user: Creature, compose = composerFor(user)): ActionRow | null {
  const use = offeredUse(item);
  if (!use) return null;
  return {
    id: item.id ?? "",
    uuid: item.uuid ?? "",
    img: item.img ?? "",
    name: item.displayName,
    facts: factsOf(item, user, "brief", { withStock: true }),
    isResisted: use.against === "resisted",
    isShort: isUsedUp(item) || orRefusal(() => [costOf(use, user), ammunitionOf(use, user)]) instanceof Refusal,
    left: use.usesUp ? `×${quantityOf(item)}` : "",
    uses: user.isOwner && !user.pack ? buttonsOf(item, use, compose) : [],
  };
}
