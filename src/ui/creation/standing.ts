// Where a character stands in its creation, as the sheet, the window's last step and the GM screen put it.
import { isCharacter, type Character, type Creature } from "../../data/actors/lookup.ts";
import { houseRules } from "../../data/house-rules.ts";
import { formatList, translateCount } from "../../platform/i18n.ts";
import { approve } from "../../play/creation/approval.ts";
import { reviewOf, stageOf, type Stage } from "../../play/creation/review.ts";
import { requireCharacter } from "../../play/guards.ts";
import { BUDGETS } from "../../rules/creation.ts";
import { confirms } from "../confirm.ts";
import { canSpend } from "./offer.ts";

export interface Standing {
  stage: Stage;
  faults: string[];
  /** Blank once all is spent. */
  unspent: string;
  canApprove: boolean;
}

export function standingOf(actor: Character): Standing {
  const { faults = [], budgets } = reviewOf(actor) ?? {};
  const unspent = BUDGETS.flatMap((id) => {
    const left = budgets?.[id].left ?? 0;
    return left > 0 && canSpend(actor, id) ? translateCount(`SC.Creation.Unspent.${id}`, left) : [];
  });
  return { stage: stageOf(actor), faults, unspent: formatList(unspent), canApprove: game.user.isGM };
}

export const isInCreation = (actor: unknown): actor is Character =>
  houseRules().creation !== null && isCharacter(actor) && !actor.system.approved;

export const standingOnSheet = (actor: Creature): Standing | null => (isInCreation(actor) ? standingOf(actor) : null);

/** To overrule a limit takes a second look. */
export async function approveAsking(creature: Creature): Promise<void> {
  const actor = requireCharacter(creature);
  const { faults } = standingOf(actor);
  const placeholders = { name: actor.name, faults: faults.join(" ") };
  if (faults.length && !(await confirms("SC.Creation.overrule", "SC.Creation.overruleQuestion", placeholders))) return;
  await approve(actor);
}
