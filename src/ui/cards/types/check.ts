import { asCheck, checksOf, type CheckMessage } from "../../../data/messages/check-index.ts";
import { hidesDifficulty } from "../../../data/settings.ts";
import { reopenTask } from "../../../play/checks/attempt-rule.ts";
import { occasionToRetry, optionsToRetry } from "../../../play/checks/check.ts";
import { reroll } from "../../../play/checks/revise.ts";
import type { Ruling } from "../../../play/checks/ruling-kinds.ts";
import { requireLiving } from "../../../play/guards.ts";
import { endsOffers } from "../../../play/checks/offer.ts";
import { revealCheck, ruleOn } from "../../../play/checks/rulings.ts";
import { voidCheck } from "../../../play/uses/rulings.ts";
import { rollPrepared } from "../../rolling/start.ts";
import { hazardLine } from "../../uses/hazard-view.ts";
import { confirms } from "../../windows/confirm.ts";
import { type Actions, defineCard, judged } from "../card-type.ts";
import { checkCard } from "../check-view.ts";
import { promptCorrection, promptCost, promptNote, promptReopen } from "../prompts.ts";
import { checkLines } from "../text.ts";

const ruling =
  (amendment: Ruling) =>
  (message: CheckMessage): Promise<void> =>
    ruleOn(message, amendment);

async function voidIfConfirmed(message: CheckMessage): Promise<void> {
  const { name } = message.system.actor;
  if (await confirms("SC.Ruling.void", "SC.Confirm.void", { name })) await voidCheck(message);
}

const ACTIONS: Actions<CheckMessage> = {
  reroll: (message) => reroll(message),
  retry: (message) =>
    rollPrepared(requireLiving(message.system.actor), optionsToRetry(message), occasionToRetry(message)),
  judge: (message, button) => {
    const hidden = message.system.hidden || hidesDifficulty(message.system.rules);
    return ruleOn(message, { kind: "correct", difficulty: judged(button), hidden });
  },
  reveal: revealCheck,
  correct: promptCorrection,
  cost: promptCost,
  note: promptNote,
  reopen: ({ system }) => promptReopen([requireLiving(system.actor)], system.task.id),
  reopenNow: ({ system }) => reopenTask(requireLiving(system.actor), system.task.id),
  confirm: ruling({ kind: "earns", earns: true }),
  earns: ruling({ kind: "earns", earns: true }),
  earnsNothing: ruling({ kind: "earns", earns: false }),
  showDifficulty: ruling({ kind: "showDifficulty" }),
  undoReroll: ruling({ kind: "undoReroll" }),
  freeReroll: ruling({ kind: "freeReroll" }),
  void: voidIfConfirmed,
};

/**
 * A long log holds many checks of one actor. Only those that may still offer something follow that actor.
 * The others follow the later check that ended their offer to reroll, since voiding that one reopens it.
 */
function dependsOn(message: CheckMessage): string[] {
  const { actor, task, freeReroll, hazard } = message.system;
  if (hazard) return [actor.uuid, hazard];
  const checks = checksOf(actor.uuid);
  const next = checks.slice(checks.lastIndexOf(message) + 1).find(endsOffers);
  return !next || freeReroll || task.id ? [actor.uuid] : [next.id];
}

export const CHECK_CARD = defineCard({
  recognise: asCheck,
  template: "cards/check",
  view: checkCard,
  text: (view) => [...checkLines(view), hazardLine(view.hazard)],
  actions: ACTIONS,
  dependsOn,
});
