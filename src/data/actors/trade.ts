// Shops and loot (M2).
import { valueAt } from "../../platform/value-at.ts";

export const TRADES = ["closed", "shop", "loot"] as const;
export type Trade = (typeof TRADES)[number];

/** Only an NPC is ever open. */
export const tradeOf = (actor: unknown): Trade =>
  TRADES.find((trade) => trade === valueAt(actor, "system.trade")) ?? "closed";
