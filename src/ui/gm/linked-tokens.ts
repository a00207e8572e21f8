import { translate } from "../../platform/i18n.ts";
import { notify } from "../../platform/refusal.ts";

/** A named NPC who is placed twice looks like two, and one blow then wounds both. */
export function warnOfSecondToken(token: TokenDocument.Implementation, userId: string): void {
  if (userId !== game.user.id || !token.actorLink || token.actor?.type !== "npc") return;
  const same = token.parent?.tokens.filter(({ actorLink, actorId }) => actorLink && actorId === token.actorId) ?? [];
  if (same.length > 1) notify("info", translate("SC.Screen.secondToken", { name: token.name }));
}
