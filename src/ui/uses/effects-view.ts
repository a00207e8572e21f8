// What a use has done to one target, as this viewer may see it.
import { findCreature, type Creature } from "../../data/actors/lookup.ts";
import { hasAmount, kindOf } from "../../data/consequences.ts";
import { hasHiddenToken } from "../../data/messages/participant.ts";
import type { Consequence, UseParticipant, UseMessage } from "../../data/messages/use.ts";
import { labelText, translate } from "../../platform/i18n.ts";
import { readsSheet } from "../../play/audience.ts";
import { isClosedCard } from "../../play/closing.ts";
import { isDefeated } from "../../play/conditions/statuses.ts";
import { goneRefusal } from "../../play/guards.ts";
import { dealtOn } from "../../play/uses/dealt.ts";
import { checksFor, dueOn, landsByHalf, stands, type Due } from "../../play/uses/due.ts";
import { isOpen } from "../cards/result-view.ts";
import { lastingText } from "../conditions/wording.ts";
import { consequenceText, isWound } from "./wording.ts";
import { workingOf, type Working } from "./working.ts";

interface EffectView {
  index: number;
  kind: Consequence["kind"];
  icon: string;
  text: string;
  /** The amount, if it is harm to health that stands. */
  wound: number | null;
  /** The GM has taken it back. */
  isUndone: boolean;
  remark: string;
  working: Working | null;
  mayTakeBack: boolean;
  mayChange: boolean;
  /** For a condition or effect that the GM has taken back. */
  mayGive: boolean;
}

export interface EffectsView {
  effects: EffectView[];
  /** Whether the dice have decided that nothing lands. */
  isSpared: boolean;
  /** Whether this use has taken the last of its health, and it is still down. */
  isFelled: boolean;
  /** What the consequences wait for. */
  status: string;
  fault: string;
  mayApply: boolean;
}

const NO_EFFECTS: EffectsView = {
  effects: [],
  isSpared: false,
  isFelled: false,
  status: "",
  fault: "",
  mayApply: false,
};

/** What it really restored. That would tell how the target stands, so whoever may not know reads "up to". */
function restoredText(consequence: Consequence, { uuid }: UseParticipant, amount: number, applied = amount): string {
  if (!readsSheet(uuid)) return translate("SC.Use.upTo", { text: consequenceText(consequence, amount) });
  if (amount && !applied) return translate("SC.Use.wasFull", { name: labelText(consequence.label) });
  return consequenceText(consequence, applied);
}

function effectsOf(message: UseMessage, target: UseParticipant, { fate, amounts, fault, isHalved }: Due): EffectView[] {
  const actor = findCreature(target.uuid);
  const mayRule = game.user.isGM && actor !== null && !isClosedCard(message, target);
  const landing = typeof fate === "string" || fault ? null : fate;
  return message.system.consequences.flatMap((consequence, index) => {
    const entry = dealtOn(message, target, index);
    const isSet = Boolean(entry?.setByGm);
    const due = landing && (!isHalved || landsByHalf(consequence)) ? amounts?.[index] : undefined;
    const amount = isSet || !amounts || (!actor && entry?.due) ? entry?.due : due;
    // A formula that fails leaves the amount to the GM.
    const isLeftToGm = mayRule && fault !== null && amounts !== null;
    if (amount === undefined && !isLeftToGm) return [];

    const { kind } = consequence;
    const isUndone = isSet && !amount;
    const isCutShort = entry && entry.due === amount && entry.applied < entry.due && readsSheet(target.uuid);
    const isRestoring = kind === "restore" && !isUndone;
    const remarks = [
      message.system.consequences.length > 1 && labelText(consequence.cause),
      consequence.effect && lastingText(consequence),
      isHalved && !isSet && translate("SC.Use.halved"),
      isSet && translate(isUndone ? "SC.Use.takenBack" : "SC.Use.setByGm"),
      isCutShort && !isRestoring && translate("SC.Use.onlyApplied", { amount: entry.applied }),
      isCutShort &&
        isRestoring &&
        entry.applied > 0 &&
        translate("SC.Use.noRoom", { amount: entry.due - entry.applied }),
    ];
    return {
      index,
      kind,
      icon: kindOf(consequence).icon,
      text: isRestoring
        ? restoredText(consequence, target, amount ?? 0, isCutShort ? entry.applied : undefined)
        : consequenceText(consequence, (isUndone ? due : amount) ?? 0),
      wound: isWound(consequence) && !isUndone ? (amount ?? 0) : null,
      isUndone,
      remark: remarks.filter(Boolean).join(" · "),
      working: landing && workingOf(message, target, consequence, landing),
      mayTakeBack: mayRule && Boolean(amount),
      mayChange: mayRule && hasAmount(consequence),
      mayGive: mayRule && !hasAmount(consequence) && !amount,
    };
  });
}

/** A defeat shows on the token for all to see (U8), so the card keeps it only from those who cannot see that token. */
function tellsOfDefeat(message: UseMessage, target: UseParticipant, actor: Creature | null): boolean {
  if (actor && (!isDefeated(actor) || (hasHiddenToken(actor) && !readsSheet(actor.uuid)))) return false;
  return message.system.consequences.some((_, index) => dealtOn(message, target, index)?.felled);
}

/** The world may lose a condition or resource after the card has dealt it. */
function faultText(message: UseMessage, target: UseParticipant, { fault, amounts }: Due): string {
  if (!fault) return "";
  const hasLanded = message.system.consequences.some((_, index) => dealtOn(message, target, index)?.due);
  return hasLanded && !amounts ? translate("SC.Use.outdated") : fault.message;
}

export function effectsOn(message: UseMessage, target: UseParticipant): EffectsView {
  const { system: use } = message;
  const actor = findCreature(target.uuid);
  const checks = checksFor(message, target).filter(({ system }) => !system.voided);
  const isBlind =
    use.against === "none" || target.helpless ? use.visibility === "blind" : checks.some(({ blind }) => blind);
  if (isBlind && use.consequences.length && !use.isVoid) {
    return { ...NO_EFFECTS, status: translate("SC.Use.waitsForReveal") };
  }
  if (!checks.every(isOpen)) return NO_EFFECTS;

  const due = dueOn(message, target);
  const effects = effectsOf(message, target, due);
  const isDecided = stands(message) && checks.some(({ system }) => system.outcome || system.rivalTotal !== null);
  const view = {
    ...NO_EFFECTS,
    effects,
    isSpared: due.fate === "spared" && isDecided && !effects.length,
    isFelled: tellsOfDefeat(message, target, actor),
    fault: faultText(message, target, due),
  };
  if (isClosedCard(message, target)) return view;
  const booked = (due.amounts ?? []).map((amount, index) => ({ amount, entry: dealtOn(message, target, index) }));
  const isUnbooked = booked.some(({ amount, entry }) => !entry && amount > 0);
  // A target that was deleted afterwards changes nothing on the card.
  if (!actor) return isUnbooked ? { ...view, fault: goneRefusal(target).message } : view;
  if (isUnbooked && !use.atOnce) {
    return actor.isOwner ? { ...view, mayApply: true } : { ...view, status: translate("SC.Use.waitsForClick") };
  }
  const isOutstanding =
    isUnbooked || booked.some(({ amount, entry }) => entry && !entry.setByGm && entry.due !== amount);
  const key = actor.hasPlayerOwner ? "SC.Use.waitsForOwner" : "SC.Use.waitsForGm";
  return isOutstanding ? { ...view, status: translate(actor.isOwner ? "SC.Use.applying" : key) } : view;
}
