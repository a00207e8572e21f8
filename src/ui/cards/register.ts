import { findCreature } from "../../data/actors/lookup.ts";
import { allChecks } from "../../data/messages/check-index.ts";
import { asUse } from "../../data/messages/use.ts";
import { bindAltKey } from "../../platform/keyboard.ts";
import { Refusal } from "../../platform/refusal.ts";
import { seesDice } from "../../play/audience.ts";
import { hasDice, isHopeless } from "../../play/checks/offer.ts";
import { reroll } from "../../play/checks/revise.ts";
import { actionsOf } from "./actions-view.ts";
import { addAnnouncer } from "./news.ts";
import { keepCardsCurrent } from "./refresh.ts";
import { isOpen, isRolling } from "./result-view.ts";
import { cardOf } from "./types/index.ts";

/** The newest check whose card offers this user a reroll, whoever rolled it. With none, the newest says why not. */
async function rerollLatest(): Promise<void> {
  const own = allChecks().filter(
    (check) =>
      hasDice(check) && (check.isAuthor || (seesDice(check) && findCreature(check.system.actor.uuid)?.isOwner)),
  );
  const latest = own.findLast((check) => isRolling(check) || actionsOf(check).reroll) ?? own.at(-1);
  if (!latest) throw new Refusal("SC.Card.nothingToReroll");
  // Until the dice have landed, a reroll or its refusal would tell the verdict.
  if (isRolling(latest)) return;
  if (isOpen(latest) && isHopeless(latest)) throw new Refusal("SC.Obstacle.hopeless");
  await reroll(latest);
}

/** Without a mouse, the chat log is many tab stops away from a sheet. */
export function registerRerollKey(): void {
  bindAltKey("reroll", "SC.Card.rerollKey", "KeyR", rerollLatest);
}

export function registerCards(): void {
  keepCardsCurrent();
  Hooks.once("ready", addAnnouncer);
  Hooks.once("diceSoNiceReady", (dice3d) => {
    // Play goes on without the colours.
    import("./dice-colours.ts").then(({ addDiceColours }) => addDiceColours(dice3d)).catch(console.warn);
  });
  Hooks.on("preCreateChatMessage", (message) => {
    // A mob rings once for all its attacks.
    if (cardOf(message)?.rings && !asUse(message)?.system.mob)
      message.updateSource({ sound: CONFIG.sounds.notification });
  });
}
