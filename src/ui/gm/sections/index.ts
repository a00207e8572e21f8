import { ATTEMPTS } from "./attempts.ts";
import { CLOCKS } from "./clocks.ts";
import { CREATION } from "./creation.ts";
import { EXPERIENCE } from "./experience.ts";
import { FIGHT } from "./fight.ts";
import { FORECAST } from "./forecast.ts";
import { HEAD } from "./head.ts";
import { PARTY } from "./party.ts";
import { REQUESTS } from "./requests.ts";
import type { ScreenSection } from "./section.ts";
import { STANDING } from "./standing.ts";
import { TOOLS } from "./tools.ts";
import { TRADE } from "./trade.ts";

/** From the top of the GM screen down. */
export const SECTIONS: readonly ScreenSection[] = [
  HEAD,
  TOOLS,
  PARTY,
  STANDING,
  FORECAST,
  FIGHT,
  REQUESTS,
  ATTEMPTS,
  TRADE,
  CLOCKS,
  CREATION,
  EXPERIENCE,
];
