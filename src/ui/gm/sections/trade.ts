// Who is open as a shop or as loot, and who on the viewed scene could be.
import { allCreatures, type Creature } from "../../../data/actors/lookup.ts";
import { tradeOf } from "../../../data/actors/trade.ts";
import { countedName, quantityOf } from "../../../data/items/gear.ts";
import { participantOf, type Participant } from "../../../data/messages/participant.ts";
import { moneyText, usesMoney } from "../../../data/money.ts";
import { isDefeated } from "../../../play/conditions/statuses.ts";
import { moneyOf } from "../../../play/money/ledger.ts";
import { creaturesAmong } from "../../../play/party.ts";
import { waresOf } from "../../../play/trade/parts.ts";
import { switchTrade, tradeButtons, type TradeButton } from "../../trade/switch.ts";
import { openTrade } from "../../trade/window.ts";
import { npcsOnScene } from "../scene.ts";
import { actorOfRow, pageOf, type Page, type Screen, type ScreenSection } from "./section.ts";

interface TraderRow extends Participant {
  holdings: string;
  isDefeated: boolean;
  isOpen: boolean;
  buttons: TradeButton[];
}

const isOpen = (actor: Creature): boolean => tradeOf(actor) !== "closed";

/** What opening it would put on offer, and its money. */
function holdingsOf(actor: Creature): string[] {
  const money = usesMoney() && moneyOf(actor) > 0 ? [moneyText(moneyOf(actor))] : [];
  const gear = waresOf(actor).map((item) => countedName(item.displayName, quantityOf(item)));
  return [...money, ...gear];
}

/** The fallen come first. Opening one does not move its row, so that the next click meets what it was aimed at. */
function view(screen: Screen): Page<TraderRow> | null {
  if (screen.tab !== "trade") return null;
  const here = npcsOnScene()
    .filter((actor) => isOpen(actor) || holdingsOf(actor).length)
    .sort((a, b) => Number(isDefeated(b)) - Number(isDefeated(a)));
  return pageOf(creaturesAmong([...here, ...allCreatures().filter(isOpen)]), screen, (actor) => ({
    ...participantOf(actor),
    holdings: holdingsOf(actor).join(", "),
    isDefeated: isDefeated(actor),
    isOpen: isOpen(actor),
    buttons: tradeButtons(actor),
  }));
}

export const TRADE: ScreenSection<Page<TraderRow> | null> = {
  id: "trade",
  view,
  actions: {
    switchTrade: ({ row, button }) => switchTrade(actorOfRow(row), button),
    visit: ({ row }) => openTrade(actorOfRow(row)),
  },
};
