/** Every surface of the system in each of its states, for the tests of looks and access and for the screenshots. */
import { advancement } from "./advancement.ts";
import { adventure } from "./adventure.ts";
import { checkCards, sharedCards } from "./cards.ts";
import { caster } from "./caster.ts";
import { conditions } from "./conditions.ts";
import { clocks } from "./clocks.ts";
import { creation } from "./creation.ts";
import { evening } from "./evening.ts";
import { forecast } from "./forecast.ts";
import { hazards } from "./hazards.ts";
import { mobs } from "./mobs.ts";
import { rests } from "./rests.ts";
import { ruleBook } from "./rules.ts";
import { campaignSheets, emptyAndCrowdedSheets, sheets } from "./sheets.ts";
import { trade } from "./trade.ts";
import { uses } from "./uses.ts";
import { firstRun, gmWindows, rolling } from "./windows.ts";

export * from "./stage.ts";

/** Each list starts from a new demo world. */
export const SCENES = {
  sheets,
  campaignSheets,
  caster,
  emptyAndCrowdedSheets,
  advancement,
  conditions,
  checkCards,
  sharedCards,
  uses,
  hazards,
  mobs,
  forecast,
  rolling,
  gmWindows,
  evening,
  rests,
  trade,
  adventure,
  firstRun,
  creation,
  clocks,
  ruleBook,
};
