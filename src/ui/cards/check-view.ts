import { latestCheckOf, type CheckMessage } from "../../data/messages/check-index.ts";
import { findCreature } from "../../data/actors/lookup.ts";
import { participantOf, type Participant } from "../../data/messages/participant.ts";
import { labelText } from "../../platform/i18n.ts";
import { seesDice, seesMakeup } from "../../play/audience.ts";
import { isClosedCard } from "../../play/closing.ts";
import { hazardOn, type HazardView } from "../uses/hazard-view.ts";
import { formulaText } from "../wording.ts";
import { actionsOf, judgeView, type ActionsView, type JudgeView } from "./actions-view.ts";
import { detailsOf, pointsOf, storyOf, type DetailsView, type Note } from "./details-view.ts";
import { isOpen, resultView, type ResultView } from "./result-view.ts";

export interface CheckView {
  id: string;
  /** Blank for those who may not know what was rolled. */
  title: string;
  formula: string;
  task: string;
  result: ResultView;
  open: { details: DetailsView | null; story: Note[]; points: string[]; actions: ActionsView } | null;
}

/** A check as this viewer may see it. What they may not see is not in here, so no template can leak it. */
export function checkView(message: CheckMessage): CheckView {
  const check = message.system;
  const knowsWhat = seesDice(message) || message.isAuthor;
  const knowsHow = seesMakeup(message);
  return {
    id: message.id,
    title: knowsWhat ? labelText(check.title) : "",
    formula: knowsWhat && knowsHow && !check.automatic ? formulaText(check) : "",
    task: knowsWhat ? check.task.name : "",
    result: resultView(message),
    open: isOpen(message)
      ? {
          details: knowsHow ? detailsOf(message) : null,
          story: storyOf(message),
          points: pointsOf(message),
          actions: actionsOf(message),
        }
      : null,
  };
}

/** A check with a card to itself. */
export interface CheckCardView extends CheckView {
  /** Like the title, these three are blank for those who may not know what was rolled. */
  name: string;
  img: string;
  rules: string;
  judge: JudgeView | null;
  hazard: HazardView | null;
}

/** A card that had no room for its picture borrows today's, unless that belongs to another name. */
function pictureOf({ uuid, name, img }: Participant): string {
  const actor = img ? null : findCreature(uuid);
  const today = actor && participantOf(actor);
  return today?.name.startsWith(name.replace(/…$/, "")) ? today.img : img;
}

export function checkCard(message: CheckMessage): CheckCardView {
  const { actor, rules, difficulty, automatic, opposed, voided } = message.system;
  const view = checkView(message);
  const awaitsJudgement = difficulty === null && !automatic && !opposed && !voided;
  const judge =
    game.user.isGM && awaitsJudgement && isOpen(message) && !isClosedCard(message) ? judgeView(rules) : null;
  if (!view.title) return { ...view, name: "", img: "", rules: "", judge, hazard: null };
  const isDeciding = latestCheckOf(message.system.hazard, actor.uuid) === message;
  const hazard = isDeciding ? hazardOn(message.system.hazard, actor.uuid) : null;
  return { ...view, name: actor.name, img: pictureOf(actor), rules, judge, hazard };
}
