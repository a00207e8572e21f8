import { asUse, participantsOf, type UseParticipant, type UseMessage } from "../../../data/messages/use.ts";
import { translate } from "../../../platform/i18n.ts";
import { Refusal, reporting } from "../../../platform/refusal.ts";
import { revealGroup } from "../../../play/checks/rulings.ts";
import { answerUse } from "../../../play/uses/answers.ts";
import { applyConsequences, setConsequence } from "../../../play/uses/rulings.ts";
import { useCard, type UseView } from "../../uses/card-view.ts";
import { effectsOn } from "../../uses/effects-view.ts";
import { openDefenceDialog, promptAmount, voidUseIfConfirmed } from "../../uses/prompts.ts";
import { type Actions, actorOf, defineCard, gathering, traitOf } from "../card-type.ts";
import { line, resultLine } from "../text.ts";

function targetOf({ system }: UseMessage, button: HTMLElement): UseParticipant {
  const target = system.targets.find(({ uuid }) => uuid === button.dataset.uuid);
  if (!target) throw new Refusal("SC.Card.damaged");
  return target;
}

const setTo =
  (amount: number) =>
  (message: UseMessage, button: HTMLElement): Promise<void> =>
    setConsequence(message, targetOf(message, button), Number(button.dataset.index), amount);

/** For each target that this user may apply it to. One refusal does not stop the rest. */
export function applyAll(message: UseMessage): Promise<unknown> {
  const waiting = message.system.targets.filter((target) => effectsOn(message, target).mayApply);
  return Promise.all(waiting.map((target) => reporting(() => applyConsequences(message, target))));
}

const ACTIONS: Actions<UseMessage> = {
  answer: (message, button) => answerUse(message, actorOf(participantsOf(message), button), traitOf(button)),
  answerWithDialog: (message, button) => openDefenceDialog(message, actorOf(participantsOf(message), button)),
  apply: (message, button) => applyConsequences(message, targetOf(message, button)),
  applyAll,
  takeBack: setTo(0),
  give: setTo(1),
  change: (message, button) => promptAmount(message, targetOf(message, button), Number(button.dataset.index)),
  reveal: ({ id }) => revealGroup(id),
  voidUse: voidUseIfConfirmed,
};

export const useLines = ({ title, subtitle, facts, rows, notice }: UseView): string[] => [
  line(title, subtitle, ...facts, notice),
  ...rows.map(({ name, result, status, outcome }) =>
    line(
      name,
      result ? resultLine(result) : status,
      ...(outcome?.effects ?? []).map((effect) => line(effect.text, effect.remark)),
      outcome?.isSpared ? translate("SC.Use.spared") : "",
      outcome?.isFelled ? translate("SC.Use.felled", { name }) : "",
      outcome?.status,
      outcome?.fault,
    ),
  ),
];

export const USE_CARD = defineCard({
  recognise: asUse,
  template: "cards/use",
  view: (message) => (message.system.user.uuid || message.system.hazard ? useCard(message) : null),
  text: useLines,
  actions: ACTIONS,
  ...gathering(participantsOf),
});
