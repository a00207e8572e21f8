// Which types of item the dialog that creates one offers.
import { derivedKeys, houseRules, keysInPlay } from "../house-rules.ts";
import { hasSwitchedHouseRule } from "../settings/game-settings.ts";
import { definitionOf } from "./types.ts";

const isHouseRule = (type: string): boolean => Boolean(definitionOf(type)?.isHouseRule);

function playsCampaign(): boolean {
  const { creation, prices, healthMax, resources, conditions } = houseRules();
  const hasEntries = [keysInPlay(resources), derivedKeys(), conditions].some(({ length }) => length > 0);
  const hasNumbers = [creation, healthMax, ...Object.values(prices)].some(Boolean);
  return hasEntries || hasNumbers || hasSwitchedHouseRule() || game.items.some(({ type }) => isHouseRule(type));
}

export const isTypeOnOffer = (type: string): boolean => !isHouseRule(type) || playsCampaign();
