import { usesAid } from "../../data/house-rules.ts";
import type { RequestMessage } from "../../data/messages/request.ts";
import { findUse } from "../../data/messages/use.ts";
import { ruleSetsInPlay } from "../../data/settings.ts";
import { formatSigned, labelText, translate } from "../../platform/i18n.ts";
import { seesDice, seesDifficulty } from "../../play/audience.ts";
import { replyOf, type Reply } from "../../play/requests/replies.ts";
import { tallyGroup } from "../../rules/group.ts";
import { ruleSet, type RuleSetId } from "../../rules/rule-sets.ts";
import { clockTerms } from "../clocks/view.ts";
import { hazardOn, threatText, type HazardView } from "../uses/hazard-view.ts";
import { offerTitle } from "../wording.ts";
import { buttons, judgeView, mayBeRevealed, type Button, type JudgeView } from "./actions-view.ts";
import { checkView } from "./check-view.ts";
import { tagsOf } from "./details-view.ts";
import { blankRow, gatherNotes, askedRow, seenSuccess, type RowView } from "./request-rows.ts";
import { plainResult, type ResultView } from "./result-view.ts";

export interface RequestView {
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

function tallyOf(message: RequestMessage, replies: readonly Reply[]): ResultView | null {
  const { system } = message;
  const { need, visibility } = system;
  const seesAll = visibility === "public" || (game.user.isGM && visibility !== "self");
  if (replies.length < 2 || !usesAid("groupChecks") || !seesAll) return null;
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
    threatText(findUse(system.hazard)?.system.consequences),
  ];
  return facts.flatMap((fact) => fact || []);
}

export function requestCard(message: RequestMessage): RequestView {
  const request = message.system;
  const { rules, closed, hidden } = request;
  const asked = request.targets.map((target) => ({ target, reply: replyOf(message, target) }));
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
