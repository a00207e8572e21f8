import { moneyText, usesMoney } from "../data/money.ts";
import { translate } from "../platform/i18n.ts";

/** For `partials/price.hbs`. */
export interface PriceTag {
  amount: number;
  label: string;
}

/** None for what is free, and none in a world without money. */
export const priceTag = (amount: number): PriceTag | undefined =>
  amount && usesMoney() ? { amount, label: translate("SC.Money.priceOf", { sum: moneyText(amount) }) } : undefined;
