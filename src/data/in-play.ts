// What a world plays, so that a world of one rule text shows nothing of the other (G8).
import type { Aspect } from "../rules/rule-sets.ts";
import { derivedKeys, houseRules, keysInPlay } from "./house-rules.ts";
import { usesMoney } from "./money.ts";
import { chanceInPlay, featureInPlay, ruleSetsInPlay, setting, trainingInPlay } from "./settings.ts";
import { SETTINGS, type SettingKey } from "./settings/table.ts";
import { hasSwitchedHouseRule } from "./settings/game-settings.ts";
import { definitionOf } from "./items/types.ts";

/** Whether the world has any of the rules that a campaign adds to the texts. */
export function hasCampaignRules(): boolean {
  const { resources, conditions, rests, healthMax, creation, prices } = houseRules();
  const lists = [...keysInPlay(resources), ...derivedKeys(), ...conditions, ...rests];
  return [...lists, ...Object.values(prices), healthMax, creation].some(Boolean);
}

/** `read` may answer for settings that are not saved yet. */
export function isInPlay(aspect: Aspect, read = setting): boolean {
  switch (aspect) {
    case "both":
      return ruleSetsInPlay(read).length > 1;
    case "chance":
      return chanceInPlay(read);
    case "training":
      return trainingInPlay(read);
    case "levels":
      return featureInPlay("levels", read);
    case "houseRules":
      return hasCampaignRules();
    case "money":
      return usesMoney();
    default:
      return ruleSetsInPlay(read).includes(aspect);
  }
}

/** Whether a setting is offered. A switch that lends one rule set a part of the other stays for as long as it is on. */
export function isSettingInPlay(key: SettingKey, read = setting): boolean {
  const { about } = SETTINGS[key];
  return !about || isInPlay(about, read) || (about === "both" && read(key) === true);
}

const isHouseRule = (type: string): boolean => Boolean(definitionOf(type)?.isHouseRule);

const playsCampaign = (): boolean =>
  hasCampaignRules() || hasSwitchedHouseRule() || game.items.some(({ type }) => isHouseRule(type));

/** Whether the dialog that creates an item offers this type. */
export const isTypeOnOffer = (type: string): boolean => !isHouseRule(type) || playsCampaign();
