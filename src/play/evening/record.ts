// Which evening it is, and where the last one stopped. An evening has ended once its recap exists.
import * as v from "valibot";
import { madeAt } from "../../data/messages/check-index.ts";
import { setting } from "../../data/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { valueAt } from "../../platform/value-at.ts";
import { Whole } from "../../text/schemas.ts";

const Ended = v.object({
  number: Whole,
  /** When its newest card was made, by the server's clock, and the cards of that very moment. */
  until: v.number(),
  cards: v.array(v.string()),
  /** The key of the newest line in each ledger. */
  lines: v.array(v.string()),
  /** By id, how full each shown clock was. */
  clocks: v.record(v.string(), Whole),
});
export type Ended = v.InferOutput<typeof Ended>;

const BEFORE_THE_FIRST: Ended = { number: 0, until: 0, cards: [], lines: [], clocks: {} };

/** Two tabs that end the same evening write the same documents. */
export const recapId = (evening: number): string => `scEvening${String(evening).padStart(7, "0")}`;

export const endingCardId = (evening: number): string => `scEnding${String(evening).padStart(8, "0")}`;

/** A duplicate of a recap, or one from another world, has another id and does not count. */
function endedIn(entry: JournalEntry.Implementation): Ended[] {
  const stored = valueAt(entry, `flags.${SYSTEM_ID}.evening`);
  return v.is(Ended, stored) && entry.id === recapId(stored.number) ? [stored] : [];
}

/** A setting keeps a copy, since a recap can be deleted. */
export function lastEvening(): Ended {
  const copy = setting("lastEvening");
  const known = [...game.journal.contents.flatMap(endedIn), ...(v.is(Ended, copy) ? [copy] : [])];
  return known.reduce((last, each) => (each.number > last.number ? each : last), BEFORE_THE_FIRST);
}

export const currentEvening = (): number => lastEvening().number + 1;

export const hasEnded = (evening: number): boolean => evening < currentEvening();

type Card = Pick<ChatMessage.Implementation, "id" | "_stats">;

export function isAfter({ until, cards }: Ended, card: Card): boolean {
  return madeAt(card) === until ? !cards.includes(card.id ?? "") : madeAt(card) > until;
}

/** The lines of a ledger since that evening. If its last line has been dropped, all that are left are newer. */
export function linesAfter<Line>({ lines }: Ended, page: Record<string, Line>): [string, Line][] {
  const entries = Object.entries(page);
  return entries.slice(entries.findLastIndex(([key]) => lines.includes(key)) + 1);
}
