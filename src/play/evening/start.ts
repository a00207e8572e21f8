// Where the present evening began. A world may have been played for a year before its first evening is ended.
import { chanceLines } from "../../data/actors/chance-ledger.ts";
import { isCharacter } from "../../data/actors/lookup.ts";
import { allChecks, madeAt } from "../../data/messages/check-index.ts";
import { experienceLines } from "../advancement/ledger.ts";
import { creaturesAmong } from "../party.ts";
import { lastEvening, type Ended } from "./record.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

/** So long without a check, and what came before was another evening. A weekend's play stays one. */
const BREAK_MS = 2 * DAY_MS;

export const allLedgers = (): Record<string, { at: number }>[] =>
  creaturesAmong(game.actors).flatMap((actor) => [
    chanceLines(actor),
    isCharacter(actor) ? experienceLines(actor) : {},
  ]);

/** Where the last evening stopped. Before the first, that is in the last long break. */
export function eveningBefore(): Ended {
  const last = lastEvening();
  if (last.number) return last;
  const times = allChecks()
    .map(madeAt)
    .sort((a, b) => a - b);
  const first = times.findLast((time, index) => time - (times[index - 1] ?? time) > BREAK_MS);
  if (first === undefined) return last;
  // Ledgers are dated by their writers' clocks, so the cut keeps a day away from all play.
  const until = first - DAY_MS;
  const lines = allLedgers().flatMap((page) => Object.entries(page).findLast(([, { at }]) => at < until)?.[0] ?? []);
  return { ...last, until, lines };
}
