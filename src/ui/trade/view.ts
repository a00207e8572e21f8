// What the window of a shop or of loot is drawn from. For a player it holds nothing of the trader but what is on offer.
import { offeredUse } from "../../data/actors/in-sight.ts";
import type { Creature } from "../../data/actors/lookup.ts";
import { tradeOf, type Trade } from "../../data/actors/trade.ts";
import { houseRules } from "../../data/house-rules.ts";
import { GearData } from "../../data/items/gear.ts";
import { participantOf, type Participant } from "../../data/messages/participant.ts";
import { traderOf } from "../../data/messages/trade.ts";
import { fewestSold, moneyName, moneyText, usesMoney } from "../../data/money.ts";
import { compareText, translate } from "../../platform/i18n.ts";
import { systemPath } from "../../platform/system.ts";
import { moneyOf } from "../../play/money/ledger.ts";
import { creaturesAmong, party } from "../../play/party.ts";
import { priceFor } from "../../play/trade/parts.ts";
import { parseWholeNumber } from "../../text/whole-number.ts";
import { bearerFacts, type Details } from "../sheets/details.ts";
import { dealtBy } from "../uses/deals.ts";
import { tradeLines, type TradeLine } from "./lines.ts";
import { TRADE_ICONS, tradeButtons, type TradeButton } from "./switch.ts";

type Counter = "buy" | "sell" | "take";

/** What the user has chosen in the window. */
interface Visit {
  customer: Creature | undefined;
  isSelling: boolean;
  /** What is typed as the quantity in the row with this key. */
  typed(key: string): string;
  unfolded: Map<string, Details>;
}

interface Ware {
  /** The item's id, or `PURSE`. */
  key: string;
  name: string;
  img: string;
  left: number;
  /** What one click moves, unless another number is typed. */
  proposed: number;
  /** What it does in the customer's hands. */
  facts: string;
  /** For as many as are typed. */
  price?: { amount: number; text: string; isTooHigh: boolean };
  /** For the GM, who can type another: the price of one piece. */
  priceTag?: { each: number };
  canShare: boolean;
  isGear: boolean;
  isHidden: boolean;
  details?: Details;
}

export interface TradeView extends Participant {
  trade: Trade;
  icon: string;
  counter: Counter | null;
  buttons: TradeButton[];
  /** For a GM: what the shop can pay with. */
  till: string;
  customers: (Participant & { isChosen: boolean })[];
  customer: (Participant & { purse: string }) | undefined;
  share: number;
  wares: Ware[];
  canHide: boolean;
  lines: TradeLine[];
}

export const PURSE = "money";

/** Whom this user can trade for. */
export function customersOf(trader: string): Creature[] {
  const played = game.actors.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return creaturesAmong([...party(), ...played]).filter((actor) => actor.isOwner && actor.uuid !== trader);
}

const canShare = (counter: Counter, left: number): boolean =>
  counter === "take" && party().length > 1 && left >= party().length;

function factsFor(item: Item.Implementation, customer: Creature): string {
  const dealt = offeredUse(item) ? dealtBy(item, customer, "brief").map(({ text }) => text) : [];
  return [...dealt, ...bearerFacts(item, customer)].join(" · ");
}

function wareOf(item: Item.Implementation, counter: Counter, visit: Visit): Ware[] {
  const { system, displayName: name } = item;
  if (!(system instanceof GearData) || system.quantity <= 0) return [];
  const [key, left, { customer }] = [item.id ?? "", system.quantity, visit];
  if (counter === "sell" ? !priceFor(counter, item, left) : system.hidden && !game.user.isGM) return [];
  const proposed = { buy: 1, sell: fewestSold(system.price), take: left }[counter];
  const pieces = Math.min(left, Math.max(1, parseWholeNumber(visit.typed(key)) ?? proposed));
  const amount = priceFor(counter, item, pieces);
  const isTooHigh = counter === "buy" && customer !== undefined && amount > moneyOf(customer);
  const text = amount || counter === "sell" ? moneyText(amount) : translate("SC.Trade.free");
  return [
    {
      key,
      name,
      img: item.img ?? "",
      left,
      proposed,
      facts: customer ? factsFor(item, customer) : "",
      price: counter === "take" ? undefined : { amount, text, isTooHigh },
      priceTag: counter === "buy" && game.user.isGM ? { each: system.price } : undefined,
      canShare: canShare(counter, left),
      isGear: true,
      isHidden: counter !== "sell" && system.hidden,
      details: visit.unfolded.get(key),
    },
  ];
}

function coinsOf(body: Creature): Ware[] {
  const left = usesMoney() ? moneyOf(body) : 0;
  if (left <= 0) return [];
  const row = { key: PURSE, name: moneyName(), img: systemPath("art/gear/coins.svg"), left, proposed: left };
  return [{ ...row, facts: "", canShare: canShare("take", left), isGear: false, isHidden: false }];
}

function waresAt(trader: Creature, counter: Counter, visit: Visit): Ware[] {
  const items = (counter === "sell" ? visit.customer : trader)?.items.contents ?? [];
  const gear = items.flatMap((item) => wareOf(item, counter, visit)).sort((a, b) => compareText(a.name, b.name));
  return counter === "take" ? [...coinsOf(trader), ...gear] : gear;
}

export function tradeView(trader: Creature, visit: Visit): TradeView {
  const [trade, { customer }, { isGM }] = [tradeOf(trader), visit, game.user];
  const counter = ({ closed: null, loot: "take", shop: visit.isSelling ? "sell" : "buy" } as const)[trade];
  const customers = customersOf(trader.uuid).map((each) => ({ ...participantOf(each), isChosen: each === customer }));
  const purseOf = (actor: Creature): string => (usesMoney() ? moneyText(moneyOf(actor)) : "");
  return {
    ...traderOf(trader),
    trade,
    icon: TRADE_ICONS[trade],
    counter,
    buttons: tradeButtons(trader),
    till: isGM && trade === "shop" ? purseOf(trader) : "",
    customers: customers.length > 1 ? customers : [],
    customer: customer && { ...participantOf(customer), purse: purseOf(customer) },
    share: houseRules().shopShare,
    wares: counter ? waresAt(trader, counter, visit) : [],
    canHide: isGM && counter !== "sell",
    lines: tradeLines((order) => order.trader.uuid === trader.uuid),
  };
}
