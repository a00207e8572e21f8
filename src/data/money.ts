// Money (M1) is the resource with the key `money`. It has no maximum, and nothing refills it.
import { formatNumber, labelText, translate, translateCount } from "../platform/i18n.ts";
import {
  houseRules,
  type HouseRules,
  keysInPlay,
  MONEY,
  resourceKeys,
  resourceLabel,
  resourceName,
} from "./house-rules.ts";

export const usesMoney = ({ resources }: HouseRules = houseRules()): boolean => keysInPlay(resources).includes(MONEY);

/** The resources from which a cost can be paid. */
export const payableKeys = (): string[] => [...resourceKeys(), ...(usesMoney() ? [MONEY] : [])];

/** The unit, as the GM has named it. */
export const moneyName = (): string => resourceName(MONEY);

/** "12 silver". The GM's own name stands as it was typed, and may be a plural: hence "1× crowns". */
export function moneyText(amount: number): string {
  const { key, name: unit } = resourceLabel(MONEY);
  if (key) return translateCount("SC.Money.stockAmount", amount);
  return translate(amount === 1 ? "SC.Money.single" : "SC.Money.amount", { amount: formatNumber(amount), unit });
}

/** What a use takes of a resource: "3 Mana", or a sum of money. */
export const costText = (
  { resource, amount }: { resource: string; amount: number },
  label = resourceLabel(resource),
): string => (resource === MONEY ? moneyText(amount) : `${formatNumber(amount)}\u00a0${labelText(label)}`);

/** What a shop pays for goods of this price. */
export const shopPays = (price: number): number => Math.floor((price * houseRules().shopShare) / 100);

/** The fewest pieces of this price for which a shop pays anything: two arrows at 1, if it pays half. */
export const fewestSold = (price: number): number => Math.ceil(100 / (price * houseRules().shopShare));
