import { CheckData } from "./check.ts";
import { EveningData } from "./evening.ts";
import { InitiativeData } from "./initiative.ts";
import { ShownItemData } from "./item.ts";
import { MobData } from "./mob.ts";
import { OpposedData } from "./opposed.ts";
import { RequestData } from "./request.ts";
import { RestData } from "./rest.ts";
import { TradeData } from "./trade.ts";
import { UseData } from "./use.ts";

/** What each type of card stores. The compiler asks `ui/cards/types/` for the rest of a type that is named here. */
export const CARD_MODELS = {
  check: CheckData,
  request: RequestData,
  opposed: OpposedData,
  use: UseData,
  mob: MobData,
  initiative: InitiativeData,
  item: ShownItemData,
  evening: EveningData,
  trade: TradeData,
  rest: RestData,
};

export type CardName = keyof typeof CARD_MODELS;

export const isCardName = (type: string): type is CardName => Object.hasOwn(CARD_MODELS, type);
