// One card for the whole exchange: the user's roll, each target's defence, and what came of it.
import { findCreature, type Creature } from "../../data/actors/lookup.ts";
import { answerOf, latestCheckOf } from "../../data/messages/check-index.ts";
import { isMoot, targetsRoll, userRolls, type UseParticipant, type UseMessage } from "../../data/messages/use.ts";
import { costText } from "../../data/money.ts";
import { formatList, labelText, translate } from "../../platform/i18n.ts";
import { seenAmong, seesDifficulty, seesMakeup, seesValues } from "../../play/audience.ts";
import { isClosedCard } from "../../play/closing.ts";
import { goneRefusal } from "../../play/guards.ts";
import { awaits, rollsOnOffer } from "../../play/uses/answers.ts";
import { paymentOf, paymentOfPart } from "../../play/uses/payment.ts";
import type { RuleSetId } from "../../rules/rule-sets.ts";
import { buttons, mayBeRevealed, type Button, type JudgeView } from "../cards/actions-view.ts";
import { checkCard } from "../cards/check-view.ts";
import { blankRow, isCrowded, offerOf, unseenText, withCheck, type RowView } from "../cards/request-rows.ts";
import { plainResult } from "../cards/result-view.ts";
import { effectsOn, type EffectsView } from "./effects-view.ts";
import { asLine, type LineView } from "./line-view.ts";

interface UseRowView extends RowView {
  /** For a GM, where the check has no difficulty yet. */
  judge: JudgeView | null;
  /** Null for the user's own roll. */
  outcome: EffectsView | null;
  /** Only for one of many targets. */
  line?: LineView;
}

export interface UseView {
  id: string;
  rules: RuleSetId;
  title: string;
  img: string;
  subtitle: string;
  facts: string[];
  rows: UseRowView[];
  /** Why nothing follows from it. */
  notice: string;
  isClosed: boolean;
  tools: Button[];
}

/** With more targets than this, the banner counts them. */
const NAMED_TARGETS = 3;

/** What everyone but its owners reads of an actor that has yet to roll. */
export const waitingText = ({ hasPlayerOwner }: Creature): string =>
  translate(hasPlayerOwner ? "SC.Use.waitsForRoll" : "SC.Use.waitsForGmsRoll");

function dueRow(row: RowView, message: UseMessage, actor: Creature): RowView {
  if (!actor.isOwner) return { ...row, status: waitingText(actor) };
  // With no list to choose from, every attribute is on offer, and all but the best wait in the dialog.
  const most = message.system.defence.length && !row.isFolded ? undefined : 1;
  const offers = rollsOnOffer(message, actor).slice(0, most).map(offerOf);
  return row.isFolded
    ? { ...row, mayAnswer: true, status: offers[0]?.text ?? "" }
    : { ...row, mayAnswer: true, offers };
}

function rollingRow(message: UseMessage, participant: UseParticipant): Omit<UseRowView, "outcome"> {
  const { id, system: use } = message;
  const actor = findCreature(participant.uuid);
  const blank = {
    ...blankRow(participant),
    isFolded: isCrowded(seenAmong(use.targets).length) && participant !== use.user,
  };
  const isDue = actor !== null && awaits(message, participant.uuid);
  const row = isDue ? dueRow(blank, message, actor) : blank;
  const check = answerOf(id, participant.uuid) ?? latestCheckOf(id, participant.uuid);
  if (!check) return { ...row, status: use.closed ? translate("SC.Request.unanswered") : row.status, judge: null };
  const rolled = withCheck(row, check, participant.difficulty);
  if (rolled.result && isMoot(check) && !check.system.voided) {
    rolled.result = plainResult("ban", "SC.Use.moot", rolled.result.total);
  }
  // An NPC's roll has nothing that a player could unfold.
  if (rolled.check && !seesMakeup(check) && !rolled.check.open?.story.length) rolled.check.open = null;
  return { ...rolled, note: rolled.note || (isDue && !actor.isOwner ? row.status : ""), judge: checkCard(check).judge };
}

function rowsOf(message: UseMessage): UseRowView[] {
  const { system: use } = message;
  const seen = seenAmong(use.targets);
  const targets = seen.map((target): UseRowView => {
    const status = target.helpless ? translate("SC.Use.helpless") : "";
    const isRolling = targetsRoll(use) && !target.helpless;
    const row = isRolling ? rollingRow(message, target) : { ...blankRow(target), status, judge: null };
    const effects = effectsOn(message, target);
    // "Parried" and "Resisted" already say that nothing lands.
    const outcome = { ...effects, isSpared: effects.isSpared && !row.result?.tone };
    return { ...(isCrowded(seen.length) || use.hazard ? asLine(row, outcome) : row), outcome };
  });
  if (!userRolls(use)) return targets;
  const own = rollingRow(message, use.user);
  const isGone = !own.check && !findCreature(use.user.uuid);
  return [{ ...own, note: isGone ? goneRefusal(use.user).message : own.note, outcome: null }, ...targets];
}

function factsOf(message: UseMessage): string[] {
  const { cost, usesUp, ammunition, user, against, visibility, round } = message.system;
  const targets = seenAmong(message.system.targets);
  const difficulties = new Set(targets.map(({ difficulty }) => difficulty));
  const [difficulty = null] = difficulties.size === 1 && seesDifficulty(message.system) ? difficulties : [];
  const price = { cost: costText(cost, cost.label) };
  const facts = [
    round > 0 && translate("SC.Conditions.turnOf", { round }),
    cost.amount > 0 && seesValues(user.uuid) && translate(`SC.Use.cost.${paymentOf(message)}`, price),
    usesUp && seesValues(user.uuid) && translate(`SC.Use.piece.${paymentOfPart(message, "piece")}`),
    ammunition.id &&
      seesValues(user.uuid) &&
      translate(`SC.Use.ammunition.${paymentOfPart(message, "ammunition")}`, { item: labelText(ammunition.label) }),
    against === "resisted" &&
      translate(difficulty === null ? "SC.Use.resisted" : "SC.Use.resistedAt", { difficulty: difficulty ?? "" }),
    visibility !== "public" && translate(`SC.Visibility.${visibility}`),
    unseenText(targets),
  ];
  return facts.flatMap((fact) => fact || []);
}

function subtitleOf(message: UseMessage): string {
  const [{ user, hazard }, targets] = [message.system, seenAmong(message.system.targets)];
  if (hazard) return "";
  if (targets.every(({ uuid }) => uuid === user.uuid)) return user.name;
  const many = translate("SC.Use.targets", { count: targets.length });
  const target = targets.length > NAMED_TARGETS ? many : formatList(targets.map(({ name }) => name));
  return translate("SC.Use.onTarget", { user: user.name, target });
}

export function useCard(message: UseMessage): UseView {
  const { id, system: use } = message;
  const { isGM } = game.user;
  const [rows, isClosed] = [rowsOf(message), isClosedCard(message)];
  return {
    id,
    rules: use.rules,
    title: labelText(use.item),
    img: use.item.img,
    subtitle: subtitleOf(message),
    facts: factsOf(message),
    rows,
    notice: use.voided ? translate(use.round ? "SC.Use.takenBack" : "SC.Card.voided") : "",
    isClosed,
    tools: buttons([
      [rows.some(({ line, outcome }) => line && outcome?.mayApply), "applyAll", "check"],
      [isGM && mayBeRevealed(message), "reveal", "eye"],
      [isGM && !use.isVoid && !use.check && !isClosed && (!use.hazard || rows.length > 1), "voidUse", "ban"],
    ]),
  };
}
