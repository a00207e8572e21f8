// The GM's buttons that open and close a shop or loot, wherever they stand.
import type { Creature } from "../../data/actors/lookup.ts";
import { tradeOf, TRADES, type Trade } from "../../data/actors/trade.ts";
import { setTrade, tradersBehind, tradesInPlay } from "../../play/trade/traders.ts";

export const TRADE_ICONS: Record<Trade, string> = { closed: "lock", shop: "store", loot: "sack-dollar" };

/** For `{{> sc-trade-switch}}`. */
export interface TradeButton {
  trade: Trade;
  icon: string;
  isOn: boolean;
}

export function tradeButtons(npc: Creature): TradeButton[] {
  if (!game.user.isGM || npc.pack) return [];
  const [trader, ...others] = tradersBehind(npc);
  const now = others.length ? "closed" : tradeOf(trader);
  return TRADES.filter((trade) => trade !== "closed" && (trade === now || tradesInPlay().includes(trade))).map(
    (trade) => ({ trade, icon: TRADE_ICONS[trade], isOn: trade === now }),
  );
}

/** It does what the button showed, so two GMs who both open do not close it again. */
export function switchTrade(npc: Creature, button: HTMLElement): Promise<void> {
  const wasOn = button.getAttribute("aria-pressed") === "true";
  return setTrade(npc, TRADES.find((trade) => !wasOn && trade === button.dataset.trade) ?? "closed");
}
