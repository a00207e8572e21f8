import type { Character } from "../../data/actors/lookup.ts";
import { resultOf } from "../../data/formulas.ts";
import { houseRules, usesAid } from "../../data/house-rules.ts";
import { currentIdentifier } from "../../data/items/identity.ts";
import { originOf } from "../../data/items/origin.ts";
import { Refusal } from "../../platform/refusal.ts";
import type { Bought } from "./ledger.ts";

export const hasPrice = (type: Bought["type"]): boolean => usesAid("experience") && houseRules().prices[type] !== "";

/** Without prices, experience is a plain number, and nothing of advancement shows. */
export const hasPrices = (): boolean => usesAid("experience") && Object.values(houseRules().prices).some(Boolean);

/** `next` is the value that is bought, without origin or effects (A4). A formula that fails sells nothing. */
export function priceOf(type: Bought["type"], next: number): number {
  if (!hasPrice(type)) throw new Refusal(`SC.Advance.noPrice.${type}`);
  const price = resultOf(houseRules().prices[type], (key) => (key === "next" ? next : undefined));
  return Math.max(0, price);
}

/** How high this value can be bought: the world's cap, less what the origin adds (A7). */
export function capOf(actor: Character, type: "attribute" | "skill", key: string): number {
  const { attributes = {}, skills = {} } = originOf(actor)?.system ?? {};
  const isThis = ([named]: [string, unknown]): boolean =>
    currentIdentifier(actor.items.contents, "skill", named) === key;
  const added = type === "attribute" ? attributes[key] : Object.entries(skills).find(isThis)?.[1];
  return houseRules().caps[type] - (added ?? 0);
}
