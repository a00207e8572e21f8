import { tradeOf } from "../../data/actors/trade.ts";

/** A token on the canvas. Anybody may double-click a shop or loot, whose sheet then leads to its wares. */
export class TradingToken extends foundry.canvas.placeables.Token {
  protected override _canView(...args: Parameters<foundry.canvas.placeables.Token["_canView"]>): boolean {
    return super._canView(...args) || tradeOf(this.actor) !== "closed";
  }
}

export function registerTradingToken(): void {
  CONFIG.Token.objectClass = TradingToken;
}
