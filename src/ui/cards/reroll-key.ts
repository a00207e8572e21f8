import { allChecks } from "../../data/messages/check-index.ts";
import { bindAltKey } from "../../platform/keyboard.ts";
import { Refusal } from "../../platform/refusal.ts";
import { endsOffers } from "../../play/offer.ts";
import { isRolling } from "./result-view.ts";
import { rerollUnlessHopeless } from "./second-thoughts.ts";

async function rerollLatest(): Promise<void> {
  const latest = allChecks().findLast((check) => check.isAuthor && endsOffers(check));
  if (!latest) throw new Refusal("SC.Card.nothingToReroll");
  // Until the dice have landed, a reroll or its refusal would tell the verdict.
  if (!isRolling(latest)) await rerollUnlessHopeless(latest);
}

/** Without a mouse, the chat log is many tab stops away from a sheet. */
export function registerRerollKey(): void {
  bindAltKey("reroll", "SC.Card.rerollKey", "KeyR", rerollLatest);
}
