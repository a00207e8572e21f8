import { findCreatures } from "../../../data/actors/lookup.ts";
import { usesAid } from "../../../data/house-rules.ts";
import { asRequest, type RequestMessage } from "../../../data/messages/request.ts";
import { findUse } from "../../../data/messages/use.ts";
import { ruleSetsInPlay } from "../../../data/settings.ts";
import { formatSigned, labelText, translate } from "../../../platform/i18n.ts";
import { seenAmong, seesDice, seesDifficulty } from "../../../play/audience.ts";
import { answerRequest, closeRequest, judgeRequest, showRequestDifficulty } from "../../../play/requests/requests.ts";
import { rollOpponent } from "../../../play/requests/opponent.ts";
import { type Reply, replyOf, taskOfRequest } from "../../../play/requests/replies.ts";
import { revealGroup } from "../../../play/checks/rulings.ts";
import { tallyGroup } from "../../../rules/group.ts";
import { ruleSet, type RuleSetId } from "../../../rules/rule-sets.ts";
import { clockTerms } from "../../clocks/view.ts";
import { openAnswerDialog } from "../../rolling/start.ts";
import { hazardLine, hazardOn, type HazardView, threatText } from "../../uses/hazard-view.ts";
import { offerTitle } from "../../wording.ts";
import { type Button, buttons, judgeView, type JudgeView, mayBeRevealed } from "../actions-view.ts";
import { type Actions, actorOf, defineCard, gathering, judged, traitOf } from "../card-type.ts";
import { checkView } from "../check-view.ts";
import { tagsOf } from "../details-view.ts";
import { promptReopen } from "../prompts.ts";
import { askedRow, blankRow, gatherNotes, mayReopen, type RowView, seenSuccess, unseenText } from "../request-rows.ts";
import { plainResult, type ResultView } from "../result-view.ts";
import { line, resultLine } from "../text.ts";

interface RequestView {
  id: string;
  rules: RuleSetId;
  /** False where the world plays nothing else. */
  namesRules: boolean;
  title: string;
  task: string;
  facts: string[];
  /** The opponent whose roll is the difficulty, if the viewer may see it, then those who were asked. */
  rows: (RowView & { hazard?: HazardView | null })[];
  notes: string[];
  tally: ResultView | null;
  judge: JudgeView | null;
  isJudged: boolean;
  tools: Button[];
}

/** Null for a viewer who is not shown every row. */
function tallyOf(message: RequestMessage, replies: readonly Reply[]): ResultView | null {
  const { system } = message;
  const { need, visibility } = system;
  const seesAll = visibility === "public" || (game.user.isGM && visibility !== "self");
  if (replies.length < Math.max(2, system.targets.length) || !usesAid("groupChecks") || !seesAll) return null;
  const tally = tallyGroup(
    need,
    replies.map((reply) => seenSuccess(message, reply)),
  );
  if (!tally) return null;
  const count = translate("SC.Request.tally", { successes: tally.successes, count: replies.length });
  const remark = `${count} · ${translate(`SC.Need.${need}`)}`;
  if (tally.succeeded === null) {
    const isOver = system.closed && replies.some(({ state }) => state === "missed" || state === "unable");
    const open = plainResult("hourglass-half", "SC.Request.undecided");
    return { ...(isOver ? plainResult("minus", "SC.Request.noVerdict") : open), remark };
  }
  const tone = tally.succeeded ? "success" : "failure";
  return { ...plainResult(tally.succeeded ? "check" : "xmark", `SC.Request.group.${tone}`), tone, remark };
}

function opponentRows({ system }: RequestMessage): RowView[] {
  const { opponentCheck, opponent } = system;
  const rolled = opponentCheck ?? system.voidedOpponentCheck;
  if (!rolled || !seesDifficulty(system) || !seesDice(rolled)) return [];
  const check = checkView(rolled);
  if (!opponentCheck) return [{ ...blankRow(opponent), result: check.result }];
  const remark = translate("SC.Asked.setsDifficulty");
  const result = check.open ? { ...check.result, icon: "bullseye", verdict: check.title, remark } : check.result;
  return [{ ...blankRow(opponent), check, result }];
}

function factsOf({ system }: RequestMessage, isDifficultyInRow: boolean): string[] {
  const { rules, currentDifficulty: difficulty, modifier, edge, visibility } = system;
  const tellsDifficulty = difficulty !== null && seesDifficulty(system) && !isDifficultyInRow;
  const facts = [
    tellsDifficulty && translate("SC.Request.difficulty", { difficulty }),
    ...system.declared.map((condition) => translate("SC.Asked.declared", { condition: labelText(condition) })),
    modifier !== 0 &&
      translate(modifier > 0 ? "SC.Request.bonus" : "SC.Request.penalty", { modifier: formatSigned(modifier) }),
    edge && ruleSet(rules).has.edge && translate(`SC.Edge.${edge}`),
    visibility !== "public" && translate(`SC.Visibility.${visibility}`),
    ...tagsOf(system).map((tag) => translate(tag)),
    ...clockTerms(system),
    unseenText([system.opponent, ...system.targets]),
    threatText(findUse(system.hazard)?.system.consequences),
  ];
  return facts.flatMap((fact) => fact || []);
}

function requestCard(message: RequestMessage): RequestView {
  const request = message.system;
  const { rules, closed, hidden } = request;
  const asked = seenAmong(request.targets).map((target) => ({ target, reply: replyOf(message, target) }));
  const replies = asked.map(({ reply }) => reply);
  const { rows, notes } = gatherNotes(asked.map(({ target, reply }) => askedRow(message, target, reply)));
  const opponent = opponentRows(message);
  const isJudged = request.currentDifficulty !== null;
  const { isGM } = game.user;
  return {
    id: message.id,
    rules,
    namesRules: ruleSetsInPlay().some((other) => other !== rules),
    title: offerTitle(request),
    task: request.task,
    facts: factsOf(message, opponent.length > 0),
    rows: [...opponent, ...rows.map((row) => ({ ...row, hazard: hazardOn(request.hazard, row.uuid) }))],
    notes,
    tally: tallyOf(message, replies),
    judge: isGM && !request.opponentCheck ? judgeView(rules) : null,
    isJudged,
    tools: buttons([
      [isGM && request.opponent.uuid && !isJudged, "rollOpponent", "dice"],
      [rows.filter(({ mayReopen }) => mayReopen).length > 1, "reopenAll", "door-open"],
      [isGM && hidden && isJudged, "showDifficulty", "bullseye"],
      [isGM && mayBeRevealed(message), "reveal", "eye"],
      [isGM && !closed && replies.some(({ state }) => state === "due"), "close", "lock"],
    ]),
  };
}

const ACTIONS: Actions<RequestMessage> = {
  answer: (message, button) => answerRequest(message, actorOf(message.system.targets, button), traitOf(button)),
  rollOpponent,
  answerWithDialog: (message, button) => openAnswerDialog(message, actorOf(message.system.targets, button)),
  reopen: (message, button) => promptReopen([actorOf(message.system.targets, button)], taskOfRequest(message)),
  reopenAll: (message) => {
    const asked = findCreatures(message.system.targets);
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
