// Where a character stands in its creation, as the sheet, the window's last step and the GM screen put it.
import { isCharacter, type Character, type Creature } from "../../data/actors/lookup.ts";
import { houseRules } from "../../data/house-rules.ts";
import { formatList, translate, translateCount } from "../../platform/i18n.ts";
import { notify } from "../../platform/refusal.ts";
import { approve, handBack } from "../../play/creation/approval.ts";
import { joinParty } from "../../play/creation/newcomers.ts";
import { reviewOf, stageOf, type Stage } from "../../play/creation/review.ts";
import { requireCharacter, requireLiving } from "../../play/guards.ts";
import { BUDGETS } from "../../rules/creation.ts";
import { confirms } from "../windows/confirm.ts";
import { ask } from "../windows/prompt.ts";
import { canSpend } from "./making.ts";

export interface Progress {
  stage: Stage;
  faults: string[];
  /** Blank once all is spent. */
  unspent: string;
  /** What the GM asked for on handing it back. */
  reason: string;
  canApprove: boolean;
}

export function progressOf(actor: Character): Progress {
  const { faults = [], budgets } = reviewOf(actor) ?? {};
  const unspent = BUDGETS.flatMap((id) => {
    // Money that is left goes into the purse, so it is not wasted.
    if (id === "money") return [];
    const left = budgets?.[id].left ?? 0;
    return left > 0 && canSpend(actor, id) ? translateCount(`SC.Creation.Unspent.${id}`, left) : [];
  });
  const reason = actor.system.handBackReason;
  return { stage: stageOf(actor), faults, unspent: formatList(unspent), reason, canApprove: game.user.isGM };
}

export const isInCreation = (actor: unknown): actor is Character =>
  houseRules().creation !== null && isCharacter(actor) && !actor.system.approved;

export const progressOnSheet = (actor: Creature): Progress | null => (isInCreation(actor) ? progressOf(actor) : null);

/** To overrule a limit takes a second look. */
export async function approveAsking(creature: Creature): Promise<void> {
  const actor = requireCharacter(creature);
  const { faults } = progressOf(actor);
  const placeholders = { name: actor.name, faults: faults.join(" ") };
  if (faults.length && !(await confirms("SC.Creation.overrule", "SC.Creation.overruleQuestion", placeholders))) return;
  await approve(actor);
  if (await joinParty(actor)) notify("info", translate("SC.Creation.News.joined", { name: actor.name }));
}

/** For a campaign that was under way before it had limits. */
export async function approveAllAsking(actors: readonly Character[]): Promise<void> {
  const names = formatList(actors.map(({ name }) => name));
  if (!(await confirms("SC.Creation.approveAll", "SC.Creation.approveAllQuestion", { names }))) return;
  for (const actor of actors) await approve(actor);
}

export function handBackAsking({ uuid, name }: Creature): void {
  ask({
    heading: "SC.Creation.handBack",
    about: uuid,
    subject: name,
    fields: [{ name: "reason", label: "SC.Creation.Reason.label", hint: "SC.Creation.Reason.hint" }],
    button: "SC.Creation.handBack",
    answer: (typed) => handBack(requireCharacter(requireLiving({ uuid, name })), typed.text("reason")),
  });
}
