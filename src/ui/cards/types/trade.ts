import { findCreature } from "../../../data/actors/lookup.ts";
import { tradeOf, type Trade } from "../../../data/actors/trade.ts";
import { asTrade, type TradeMessage } from "../../../data/messages/trade.ts";
import { translate } from "../../../platform/i18n.ts";
import { requireLiving } from "../../../play/guards.ts";
import { party } from "../../../play/party.ts";
import { openTrade } from "../../openers.ts";
import { takeBackLine, tradeLines, type TradeLine } from "../../trade/lines.ts";
import { TRADE_ICONS } from "../../trade/switch.ts";
import { defineCard } from "../card-type.ts";

interface OpeningView {
  name: string;
  img: string;
  trade: Trade;
  icon: string;
  isOpen: boolean;
  lines: TradeLine[];
  /** Those that do not fit, behind a fold. */
  earlier: TradeLine[];
}

const MOST_LINES = 4;

function view({ id, system: { trader, trade } }: TradeMessage): OpeningView {
  const lines = tradeLines(({ card }) => card === id);
  return {
    name: trader.name,
    img: trader.img,
    trade,
    icon: TRADE_ICONS[trade],
    isOpen: tradeOf(findCreature(trader.uuid)) === trade,
    lines: lines.slice(0, MOST_LINES),
    earlier: lines.slice(MOST_LINES),
  };
}

export const TRADE_CARD = defineCard({
  recognise: asTrade,
  template: "cards/trade",
  view,
  text: ({ name, trade, lines, earlier }) => [
    translate("SC.Sheet.title", { type: translate(`SC.Trade.Kind.${trade}`), name }),
    ...[...lines, ...earlier].reverse().map(({ text, remark }) => (remark ? `${text} (${remark})` : text)),
  ],
  actions: {
    visit: ({ system }) => openTrade(requireLiving(system.trader)),
    takeBack: (_message, button) => takeBackLine(button),
  },
  dependsOn: ({ system }) =>
    [system.trader, ...party(), ...game.actors.filter(({ hasPlayerOwner }) => hasPlayerOwner)].map(({ uuid }) => uuid),
});
