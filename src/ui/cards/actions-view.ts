// What this viewer can do with a check.
import { attemptAt } from "../../data/actors/attempts.ts";
import { findCreature } from "../../data/actors/lookup.ts";
import { ladder } from "../../data/house-rules.ts";
import type { CheckMessage } from "../../data/messages/check-index.ts";
import { awaitsConfirmation, standingTry } from "../../data/messages/check-result.ts";
import { findUse, isMoot } from "../../data/messages/use.ts";
import { chanceInPlay, ruleSetsInPlay } from "../../data/settings.ts";
import { formatPercent, labelText, translate } from "../../platform/i18n.ts";
import { maySeeOdds, seesDifficulty, seesGroup, showsOdds } from "../../play/audience.ts";
import { isClosedCard } from "../../play/closing.ts";
import { goneRefusal } from "../../play/guards.ts";
import { balanceFor, isHopeless, rerollObstacle } from "../../play/checks/offer.ts";
import { isHiddenDifficulty } from "../../play/checks/rulings.ts";
import { successOddsOf } from "../../rules/check.ts";
import { isFailure } from "../../rules/outcome.ts";
import type { RuleSetId } from "../../rules/rule-sets.ts";

/** `action` names the handler, and the label below `SC.Ruling`. */
export interface Button {
  action: string;
  icon: string;
}

export interface JudgeView {
  rungs: { difficulty: number; name: string }[];
}

export interface ActionsView {
  reroll: { free: boolean; balance: number; odds: string; hasEarned: boolean } | null;
  obstacle: string;
  retry: boolean;
  /** Rulings that the GM is likely to want now. */
  urgent: Button[];
  tools: Button[];
}

export const buttons = (candidates: [offered: unknown, action: string, icon: string][]): Button[] =>
  candidates.flatMap(([offered, action, icon]) => (offered ? { action, icon } : []));

/** Of a request or use: whether it is private in a way that the GM can lift. */
export const mayBeRevealed = ({ system: { visibility } }: { system: { visibility: string } }): boolean =>
  visibility !== "public" && visibility !== "self";

export function judgeView(rules: RuleSetId): JudgeView {
  const rungs = ladder(rules);
  return { rungs: rungs.map(({ difficulty, label }) => ({ difficulty, name: labelText(label) })) };
}

function offerOf(message: CheckMessage): Pick<ActionsView, "reroll" | "obstacle"> {
  const check = message.system;
  const none = { reroll: null, obstacle: "" };
  if (!check.freeReroll && (!isFailure(check.outcome) || check.chance === "off")) return none;
  const actor = findCreature(check.actor.uuid);
  if (!actor && (message.isAuthor || game.user.isGM)) return { ...none, obstacle: goneRefusal(check.actor).message };
  if (!actor?.isOwner) return none;
  const obstacle = rerollObstacle(actor, message, game.user) ?? (isHopeless(message) && "hopeless");
  if (obstacle) return { ...none, obstacle: translate(`SC.Obstacle.${obstacle}`) };

  const isKnown = check.outcome !== null && seesDifficulty(check) && maySeeOdds();
  const odds = isKnown && showsOdds() ? formatPercent(successOddsOf(check, check.rivalScore)) : "";
  return {
    ...none,
    reroll: {
      free: check.freeReroll,
      balance: balanceFor(actor, message),
      odds,
      hasEarned: check.points.credited > 0,
    },
  };
}

export function actionsOf(message: CheckMessage): ActionsView {
  const check = message.system;
  const isClosed = isClosedCard(message);
  if (isMoot(message)) {
    // Voiding it as well takes back the points that it earned or cost.
    const mayVoid = game.user.isGM && !check.voided && !isClosed && findCreature(check.actor.uuid);
    const tools = buttons([[mayVoid, "void", "ban"]]);
    return { reroll: null, obstacle: "", retry: false, urgent: [], tools };
  }
  const actor = findCreature(check.actor.uuid);
  const attempt = check.task.id ? attemptAt(actor, check.task.id) : undefined;
  const isOnRecord = attempt?.check === message.id && !check.opposed;
  const alone = !seesGroup(message);
  const retry = Boolean(
    isOnRecord && attempt.reopened && actor?.isOwner && alone && ruleSetsInPlay().includes(check.rules),
  );
  // A use says once for all its rows that it is closed.
  const closed = { reroll: null, obstacle: findUse(check.group) && !alone ? "" : translate("SC.Card.closed") };
  const view = { ...(isClosed ? closed : offerOf(message)), retry, urgent: [], tools: [] };
  if (!game.user.isGM || check.voided) return view;
  const mayReveal = message.whisper.length && !isHiddenDifficulty(message);
  if (isClosed) {
    const tools = buttons([
      [mayReveal, "reveal", "eye"],
      [isOnRecord, "reopen", "door-open"],
    ]);
    return { ...view, tools };
  }

  const failed = isFailure(check.outcome);
  const rolled = !check.automatic;
  const unconfirmed = awaitsConfirmation(check);
  return {
    ...view,
    urgent: buttons([
      [message.blind && alone, "reveal", "eye"],
      [failed && unconfirmed, "confirm", "check"],
      [failed && !check.hasCost && !check.task.reopened && !check.opposed, "cost", "scale-unbalanced"],
      [failed && !check.hasCost && isOnRecord && !attempt.reopened, "reopenNow", "door-open"],
      [check.critical && !check.note, "note", "feather"],
    ]),
    tools: buttons([
      [rolled, "correct", "pen"],
      [check.hidden && check.difficulty !== null && alone, "showDifficulty", "bullseye"],
      [mayReveal && !(message.blind && alone), "reveal", "eye"],
      [failed && check.hasCost, "cost", "scale-unbalanced"],
      [check.note, "note", "feather"],
      [standingTry(check) > 0, "undoReroll", "rotate-left"],
      [rolled && !check.freeReroll && chanceInPlay(), "freeReroll", "gift"],
      [isOnRecord, "reopen", "door-open"],
      [rolled && check.chance.startsWith("earns") && check.chance !== "earnsNothing", "earnsNothing", "diamond"],
      [check.chance === "earnsNothing", "earns", "diamond"],
      [true, "void", "ban"],
    ]),
  };
}
