// What has changed hands, as a trader's card and window tell it.
import { allCreatures } from "../../data/actors/lookup.ts";
import { moneyText } from "../../data/money.ts";
import { formatList, translate } from "../../platform/i18n.ts";
import { party } from "../../play/party.ts";
import { isAgreed, ordersOf, type Order } from "../../play/trade/orders.ts";
import { goodsText } from "../../play/trade/parts.ts";
import { takeBack } from "../../play/trade/trade.ts";

/** For `{{> sc-trade-lines}}`. */
export interface TradeLine {
  id: string;
  customer: string;
  text: string;
  /** Blank for one that stands. */
  remark: string;
  isTakenBack: boolean;
  mayTakeBack: boolean;
}

function lineOf(order: Order, all: Order[]): TradeLine {
  const { id, kind, customer, receivers, price, receipt, answer } = order;
  const isTakenBack = all.some((each) => each.returns && each.receipt.deed === receipt.deed && isAgreed(each));
  const remark = isTakenBack ? "takenBack" : !answer && "waiting";
  const text = translate(`SC.Trade.Line.${kind === "buy" && !price ? "take" : kind}`, {
    name: customer.name,
    goods: goodsText(order),
    price: price && moneyText(price),
    names: formatList(receivers.map(({ name }) => name)),
  });
  return {
    id,
    customer: customer.uuid,
    text,
    remark: remark ? translate(`SC.Trade.Line.${remark}`) : "",
    isTakenBack,
    mayTakeBack: game.user.isGM && !remark,
  };
}

/** Newest first. What the GM has done for an NPC is not for players to see. */
export function tradeLines(isWanted: (order: Order) => boolean): TradeLine[] {
  const members = party();
  const customers = allCreatures().filter((actor) => game.user.isGM || actor.hasPlayerOwner || members.includes(actor));
  const orders = customers.flatMap(ordersOf).filter(isWanted);
  return orders
    .filter(({ returns, objection }) => !returns && !objection)
    .sort((a, b) => b.receipt.at - a.receipt.at)
    .map((order) => lineOf(order, orders));
}

export const takeBackLine = ({ dataset: { customer = "", order = "" } }: HTMLElement): Promise<void> =>
  takeBack(customer, order);
