// The GM opens an NPC as a shop or as loot (M2).
import type { Creature } from "../../data/actors/lookup.ts";
import { tradeOf, type Trade } from "../../data/actors/trade.ts";
import { hasHarmRules } from "../../data/house-rules.ts";
import { guiseOf, traderOf } from "../../data/messages/trade.ts";
import { usesMoney } from "../../data/money.ts";
import { Refusal } from "../../platform/refusal.ts";
import { requireCreature, requireGm } from "../guards.ts";
import { creaturesAmong } from "../party.ts";

/** A shop needs money. Loot only needs somebody to fall. */
export const tradesInPlay = (): Trade[] => (usesMoney() ? ["shop", "loot"] : hasHarmRules() ? ["loot"] : []);

/** Each unlinked token has gear of its own, so an actor in the sidebar stands for those on the scene in view. */
export function tradersBehind(actor: Creature): Creature[] {
  const tokens = game.scenes.current?.tokens.filter(({ actorLink, actorId }) => !actorLink && actorId === actor.id);
  const isItself = actor.isToken || tradeOf(actor) !== "closed" || !tokens?.length;
  return isItself ? [actor] : creaturesAmong(tokens.map((token) => token.actor));
}

/** Opening posts a card. */
export async function setTrade(npc: Actor.Implementation, trade: Trade): Promise<void> {
  requireGm();
  const [trader, ...others] = tradersBehind(requireCreature(npc));
  if (!trader || others.length) throw new Refusal("SC.Trade.whichToken", { name: npc.name });
  if (tradeOf(trader) === trade) return;
  // The typings know only the fields that all creatures have.
  const changes: object = { system: { trade } };
  await trader.update(changes);
  if (tradeOf(trader) !== trade) throw new Refusal("SC.Refusal.notSaved");
  if (trade === "closed") return;
  const participant = traderOf(trader);
  await ChatMessage.implementation.create({
    type: "trade",
    speaker: { alias: participant.name },
    system: { trader: participant, isGuise: Boolean(guiseOf(trader)), trade },
  });
}
