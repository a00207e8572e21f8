import { isCardName, type CardName } from "../../../data/messages/models.ts";
import type { Card, CardReader } from "../card-type.ts";
import { CHECK_CARD } from "./check.ts";
import { EVENING_CARD } from "./evening.ts";
import { INITIATIVE_CARD } from "./initiative.ts";
import { ITEM_CARD } from "./item.ts";
import { MOB_CARD } from "./mob.ts";
import { OPPOSED_CARD } from "./opposed.ts";
import { REQUEST_CARD } from "./request.ts";
import { REST_CARD } from "./rest.ts";
import { TRADE_CARD } from "./trade.ts";
import { USE_CARD } from "./use.ts";

const CARD_TYPES: Record<CardName, CardReader> = {
  check: CHECK_CARD,
  request: REQUEST_CARD,
  opposed: OPPOSED_CARD,
  use: USE_CARD,
  mob: MOB_CARD,
  initiative: INITIATIVE_CARD,
  item: ITEM_CARD,
  evening: EVENING_CARD,
  trade: TRADE_CARD,
  rest: REST_CARD,
};

export function cardOf(message: { type: string } | undefined): Card | undefined {
  return message && isCardName(message.type) ? CARD_TYPES[message.type](message) : undefined;
}
