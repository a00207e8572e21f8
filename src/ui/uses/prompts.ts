// What a use's card asks before it acts.
import type { Creature } from "../../data/actors/lookup.ts";
import { loadCatalogue } from "../../data/catalogue.ts";
import { requireNumber } from "../../data/limits.ts";
import type { UseParticipant, UseMessage } from "../../data/messages/use.ts";
import { labelText } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { answerUse, occasionOfUse, rollsOnOffer } from "../../play/uses/answers.ts";
import { dealtOn } from "../../play/uses/dealt.ts";
import { dueOn } from "../../play/uses/due.ts";
import { setConsequence, voidCheck } from "../../play/uses/rulings.ts";
import { showRollDialog } from "../rolling/roll-dialog.ts";
import { confirms } from "../windows/confirm.ts";
import { ask } from "../windows/prompt.ts";
import { hazardText } from "./hazard-view.ts";

/** A hazard may have no name. */
const nameOf = ({ system }: UseMessage): string => labelText(system.item) || hazardText(system.consequences);

export function promptAmount(message: UseMessage, target: UseParticipant, index: number): void {
  const amountNow = (): number => dealtOn(message, target, index)?.due ?? dueOn(message, target).amounts?.[index] ?? 0;
  ask({
    heading: "SC.Use.change",
    about: `${message.id} ${target.uuid} ${index}`,
    subject: nameOf(message),
    detail: target.name,
    fields: () => [{ name: "amount", label: "SC.Use.amount", hint: "SC.Use.amountHint", value: amountNow() }],
    button: "SC.Prompt.rule",
    answer: async (entries) => {
      await setConsequence(message, target, index, requireNumber("count", entries.text("amount")));
    },
  });
}

export async function voidUseIfConfirmed(message: UseMessage): Promise<void> {
  const name = nameOf(message);
  if (await confirms("SC.Ruling.voidUse", "SC.Use.confirmVoid", { name })) await voidCheck(message);
}

export async function openDefenceDialog(message: UseMessage, actor: Creature): Promise<void> {
  await loadCatalogue();
  const offers = rollsOnOffer(message, actor).map(({ options }) => options);
  const [options] = offers;
  if (!options) throw new Refusal("SC.Refusal.nothingToRoll");
  const isDefence = message.system.against === "opposed" && message.system.user.uuid !== actor.uuid;
  showRollDialog(message.id, {
    kind: "asked",
    actor,
    options,
    traits: offers.length > 1 ? offers : undefined,
    occasion: occasionOfUse(message, actor),
    rival: () => (isDefence ? message.system.check : undefined),
    roll: (chosen) => answerUse(message, actor, chosen),
  });
}
