import { asOpposed, type OpposedMessage } from "../../../data/messages/opposed.ts";
import { translate } from "../../../platform/i18n.ts";
import { answerChallenge, withdrawChallenge } from "../../../play/requests/opposed.ts";
import { revealGroup } from "../../../play/checks/rulings.ts";
import { likelyAnswer } from "../../rolling/opponents.ts";
import { openSideDialog } from "../../rolling/start.ts";
import { actorOf } from "../actions.ts";
import { defineCard, gathering, type Actions } from "../card-type.ts";
import { opposedCard, type OpposedView } from "../opposed-card.ts";
import { line, resultLine } from "../text.ts";

const ACTIONS: Actions<OpposedMessage> = {
  answer: (message, button) => openSideDialog(message, actorOf(message.system.sides, button)),
  answerAtOnce: (message, button) => {
    const actor = actorOf(message.system.sides, button);
    return answerChallenge(message, actor, likelyAnswer(message, actor)?.options);
  },
  reveal: ({ id }) => revealGroup(id),
  withdraw: withdrawChallenge,
};

const text = ({ task, sides, verdict }: OpposedView): string[] => [
  line(translate("TYPES.ChatMessage.opposed"), task),
  ...sides.map(({ name, title, check }) => line(name, title, check?.result.total)),
  resultLine(verdict),
];

export const OPPOSED_CARD = defineCard({
  recognise: asOpposed,
  template: "cards/opposed",
  view: (message) => (message.system.sides.length === 2 ? opposedCard(message) : null),
  text,
  actions: ACTIONS,
  ...gathering(({ system }: OpposedMessage) => system.sides),
});
