import { findCreature } from "../../../data/actors/lookup.ts";
import { answerOf, type CheckMessage, latestCheckOf } from "../../../data/messages/check-index.ts";
import { isRollerUnseenBy, isUnseenBy } from "../../../data/messages/concealment.ts";
import { asOpposed, type OpposedMessage } from "../../../data/messages/opposed.ts";
import type { Participant } from "../../../data/messages/participant.ts";
import { throwOf } from "../../../platform/dice-so-nice.ts";
import { formatPercent, labelText, translate, translateCount } from "../../../platform/i18n.ts";
import { unlessRefused } from "../../../platform/refusal.ts";
import { systemPath } from "../../../platform/system.ts";
import { seesDice, seesVerdict, showsOdds } from "../../../play/audience.ts";
import { bestOffered } from "../../../play/checks/best.ts";
import { goneRefusal } from "../../../play/guards.ts";
import {
  answerChallenge,
  isAnswered,
  mayWithdraw,
  sideOptions,
  withdrawChallenge,
} from "../../../play/requests/opposed.ts";
import { revealGroup } from "../../../play/checks/rulings.ts";
import { type CheckInputs, prospectsOf } from "../../../rules/check.ts";
import { contestOdds } from "../../../rules/odds.ts";
import { isSuccess } from "../../../rules/outcome.ts";
import type { RuleSetId } from "../../../rules/rule-sets.ts";
import { likelyAnswer } from "../../rolling/opponents.ts";
import { openSideDialog } from "../../rolling/start.ts";
import { formulaText, offerTitle } from "../../wording.ts";
import { type Button, buttons } from "../actions-view.ts";
import { type Actions, actorOf, defineCard, gathering } from "../card-type.ts";
import { checkView, type CheckView } from "../check-view.ts";
import { detailsOf, type DetailsView } from "../details-view.ts";
import { unseenText } from "../request-rows.ts";
import { isOpen, plainResult, type ResultView } from "../result-view.ts";
import { line, resultLine } from "../text.ts";

interface SideView extends Participant {
  title: string;
  check: CheckView | null;
  details: DetailsView | null;
  /** Why it has no roll. */
  note: string;
  mayAnswer: boolean;
  /** What one click rolls for an NPC. Blank where the dialog asks. */
  proposal: string;
}

interface OddsView {
  first: string;
  tie: string;
  second: string;
  /** Where the tie begins and ends on the bar, in per cent. */
  from: number;
  to: number;
}

interface OpposedView {
  rules: RuleSetId;
  task: string;
  sides: SideView[];
  verdict: ResultView;
  odds: OddsView | null;
  unseen: string;
  tools: Button[];
}

/** A side's numbers, if the viewer has seen its dice or can read its sheet. */
function knownInputs(message: OpposedMessage, uuid: string): CheckInputs | null {
  const answer = answerOf(message.id, uuid);
  if (answer) return seesDice(answer) ? answer.system : null;
  const actor = findCreature(uuid);
  if (!actor?.testUserPermission(game.user, "OBSERVER")) return null;
  // Refused while the side has yet to choose what it rolls.
  return unlessRefused(() => bestOffered(actor, sideOptions(message, actor), { opposed: true }).check) ?? null;
}

function oddsOf(message: OpposedMessage): OddsView | null {
  const [a, b] = message.system.sides.map(({ uuid }) => knownInputs(message, uuid));
  if (!a || !b) return null;
  const odds = contestOdds(prospectsOf(a), prospectsOf(b));
  const percent = (share: number): string => formatPercent(Math.min(1, share));
  return {
    first: percent(odds.a),
    tie: percent(odds.tie),
    second: percent(odds.b),
    from: Math.round(odds.a * 100),
    to: Math.round((odds.a + odds.tie) * 100),
  };
}

function verdictOf(message: OpposedMessage, answers: CheckMessage[], sides: SideView[]): ResultView {
  if (!isAnswered(message)) {
    return message.system.closed
      ? plainResult("ban", "SC.Opposed.withdrawn")
      : plainResult("hourglass-half", "SC.Opposed.open");
  }
  const shown = answers.filter((answer) => !isRollerUnseenBy(answer, game.user));
  if (!shown.every((answer) => seesVerdict(answer))) return plainResult("eye-slash", "SC.Card.blind");
  if (answers.some(({ system }) => system.isDamaged)) return plainResult("triangle-exclamation", "SC.Card.damaged");
  if (!shown.every(isOpen)) return plainResult("dice", "SC.Card.rolling");
  const winner = answers.find(({ system }) => isSuccess(system.outcome))?.system;
  if (!winner) return plainResult("equals", "SC.Opposed.standOff");
  const key = winner.outcome === "criticalSuccess" ? "SC.Opposed.winsCritically" : "SC.Opposed.wins";
  return {
    total: "",
    tone: winner.outcome ?? "",
    icon: "trophy",
    verdict: translate(key, { name: sides.find(({ uuid }) => uuid === winner.actor.uuid)?.name ?? "" }),
    remark: winner.levels > 0 ? translateCount("SC.Card.levels", winner.levels) : "",
  };
}

/** What is left of a side whose token is hidden. */
const UNSEEN = {
  img: systemPath("art/default/npc-token.svg"),
  title: "",
  check: null,
  details: null,
  note: "",
  mayAnswer: false,
  proposal: "",
};

function sideOf(message: OpposedMessage, side: OpposedMessage["system"]["sides"][number]): SideView {
  const { uuid, name, img } = side;
  if (isUnseenBy(side, game.user)) return { ...UNSEEN, uuid, name: translate("SC.Opposed.unseen") };
  const answer = answerOf(message.id, uuid);
  const check = answer ? checkView(answer) : null;
  const actor = findCreature(uuid);
  const showsDice = answer && seesDice(answer) && !answer.system.isDamaged && !throwOf(answer.id);
  const wasVoided = !answer && latestCheckOf(message.id, uuid)?.system.voided;
  const voidNote = wasVoided ? translate("SC.Obstacle.void") : "";
  const mayAnswer = !answer && !message.system.closed && Boolean(actor?.isOwner);
  const proposal = actor && mayAnswer && !actor.hasPlayerOwner ? likelyAnswer(message, actor)?.check : undefined;
  return {
    uuid,
    name,
    img,
    check,
    title: check ? check.title : offerTitle(side),
    details: showsDice ? detailsOf(answer) : null,
    note: actor || answer ? voidNote : goneRefusal(side).message,
    mayAnswer,
    proposal: proposal ? `${labelText(proposal.title)} ${formulaText(proposal)}` : "",
  };
}

function opposedCard(message: OpposedMessage): OpposedView {
  const { rules, task, sides } = message.system;
  const answers = sides.flatMap(({ uuid }) => answerOf(message.id, uuid) ?? []);
  const views = sides.map((side) => sideOf(message, side));
  return {
    rules,
    task,
    sides: views,
    verdict: verdictOf(message, answers, views),
    unseen: unseenText(sides),
    odds: showsOdds() ? oddsOf(message) : null,
    tools: buttons([
      [game.user.isGM && answers.some(({ blind }) => blind), "reveal", "eye"],
      [mayWithdraw(message), "withdraw", "ban"],
    ]),
  };
}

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
