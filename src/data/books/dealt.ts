// The page on which costs and consequences are booked.
import type { Pages } from "./pages.ts";

const COST = "cost";
const PIECE = "piece";

export const costKey = (card: string): string => `${card}:${COST}`;

/** For the piece of gear that a use takes. */
export const pieceKey = (card: string): string => `${card}:${PIECE}`;

export const consequenceKey = (card: string, index: number): string => `${card}:${index}`;

/** The card whose cost or piece this key is for; undefined for a consequence. */
export function paidCardOf(key: string): string | undefined {
  const [card, what] = key.split(":");
  return what === COST || what === PIECE ? card : undefined;
}

/** The highest place of any use that these pages know of. */
export const lastUseIn = ({ marks, dealt }: Pages): number =>
  Math.max(marks.usesClosed ?? 0, ...Object.values(dealt).map(({ place }) => place));

/** Whether a use at this place was folded away or came before an import. It then books nothing any more. */
export const isClosedUse = ({ marks }: Pages, place: number): boolean => place <= (marks.usesClosed ?? 0);
