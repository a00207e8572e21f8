// Shops and loot (M2).
import { valueAt } from "../../platform/value-at.ts";
import { usesMoney } from "../money.ts";

export const TRADES = ["closed", "shop", "loot"] as const;
export type Trade = (typeof TRADES)[number];

/** Only an NPC is ever open. A shop is closed while money is off, or it would give its wares away. */
export function tradeOf(actor: unknown): Trade {
  const stored = TRADES.find((trade) => trade === valueAt(actor, "system.trade")) ?? "closed";
  return stored === "shop" && !usesMoney() ? "closed" : stored;
}
