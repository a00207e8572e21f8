// What a world plays, so that a world of one rule text shows nothing of the other (G8).
import type { Aspect } from "../rules/rule-sets.ts";
import { derivedKeys, houseRules, keysInPlay } from "./house-rules.ts";
import { chanceInPlay, featureInPlay, ruleSetsInPlay, setting, trainingInPlay } from "./settings.ts";
import { SETTINGS, type SettingKey } from "./settings/table.ts";

/** Whether the world has any of the rules that a campaign adds to the texts. */
export function hasCampaignRules(): boolean {
  const { resources, conditions, healthMax, creation, prices } = houseRules();
  const lists = [...keysInPlay(resources), ...derivedKeys(), ...conditions];
  return [...lists, ...Object.values(prices), healthMax, creation].some(Boolean);
}

export function isInPlay(aspect: Aspect): boolean {
  switch (aspect) {
    case "both":
      return ruleSetsInPlay().length > 1;
    case "chance":
      return chanceInPlay();
    case "training":
      return trainingInPlay();
    case "levels":
      return featureInPlay("levels");
    case "houseRules":
      return hasCampaignRules();
    default:
      return ruleSetsInPlay().includes(aspect);
  }
}

/** Whether a setting is offered. A switch that lends one rule set a part of the other stays for as long as it is on. */
export function isSettingInPlay(key: SettingKey): boolean {
  const { about } = SETTINGS[key];
  return !about || isInPlay(about) || (about === "both" && setting(key) === true);
}
