import { findCreature } from "../../../data/actors/lookup.ts";
import { asRequest, type RequestMessage } from "../../../data/messages/request.ts";
import { translate } from "../../../platform/i18n.ts";
import { answerRequest, closeRequest, judgeRequest, showRequestDifficulty } from "../../../play/requests/requests.ts";
import { rollOpponent } from "../../../play/requests/opponent.ts";
import { taskOfRequest } from "../../../play/requests/replies.ts";
import { revealGroup } from "../../../play/checks/rulings.ts";
import { openAnswerDialog } from "../../rolling/start.ts";
import { hazardLine } from "../../uses/hazard-view.ts";
import { actorOf, judged, traitOf } from "../actions.ts";
import { defineCard, gathering, type Actions } from "../card-type.ts";
import { promptReopen } from "../prompts.ts";
import { requestCard, type RequestView } from "../request-card.ts";
import { mayReopen } from "../request-rows.ts";
import { line, resultLine } from "../text.ts";

const ACTIONS: Actions<RequestMessage> = {
  answer: (message, button) => answerRequest(message, actorOf(message.system.targets, button), traitOf(button)),
  rollOpponent,
  answerWithDialog: (message, button) => openAnswerDialog(message, actorOf(message.system.targets, button)),
  reopen: (message, button) => promptReopen([actorOf(message.system.targets, button)], taskOfRequest(message)),
  reopenAll: (message) => {
    const asked = message.system.targets.flatMap(({ uuid }) => findCreature(uuid) ?? []);
    promptReopen(
      asked.filter((actor) => mayReopen(message, actor)),
      taskOfRequest(message),
    );
  },
  judge: (message, button) => judgeRequest(message, judged(button)),
  showDifficulty: showRequestDifficulty,
  reveal: ({ id }) => revealGroup(id),
  close: closeRequest,
};

const text = ({ title, task, facts, rows, tally }: RequestView): string[] => [
  line(translate("TYPES.ChatMessage.request"), title, task, ...facts),
  ...rows.map(({ name, result, status, note, hazard = null }) =>
    line(name, result ? resultLine(result) : status || note, hazardLine(hazard)),
  ),
  tally ? resultLine(tally) : "",
];

const GATHERING = gathering(({ system }: RequestMessage) => [...system.targets, system.opponent]);

export const REQUEST_CARD = defineCard({
  recognise: asRequest,
  template: "cards/request",
  view: (message) => (message.system.targets.length ? requestCard(message) : null),
  text,
  actions: ACTIONS,
  ...GATHERING,
  dependsOn: (message) => [...GATHERING.dependsOn(message), message.system.hazard].filter(Boolean),
});
