// What one click would otherwise do for good.
import type { CheckMessage } from "../../data/messages/check-index.ts";
import { reroll } from "../../play/reroll.ts";
import { amend } from "../../play/rulings.ts";
import { confirms } from "../windows/confirm.ts";
import { actionsOf } from "./actions-view.ts";

/** It goes by the odds that this user may see, so the question gives no hidden difficulty away. */
export async function rerollUnlessHopeless(message: CheckMessage): Promise<void> {
  const offer = actionsOf(message).reroll;
  const isHopeless = offer && !offer.free && offer.isHopeless;
  if (!isHopeless || (await confirms("SC.Confirm.reroll", "SC.Confirm.hopeless"))) await reroll(message);
}

export async function voidIfConfirmed(message: CheckMessage): Promise<void> {
  const { name } = message.system.actor;
  if (await confirms("SC.Ruling.void", "SC.Confirm.void", { name })) await amend(message, { kind: "void" });
}
