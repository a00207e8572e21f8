import { sum } from "../../rules/dice.ts";
import type { Pages, Postings } from "./pages.ts";

/** How many entries a page keeps. */
const KEPT_ENTRIES = 200;

export const balanceOf = ({ marks, chance }: Pages): number =>
  (marks.opening ?? 0) + sum(Object.values(chance).map(({ amount }) => amount));

/** All but the newest entries of a page. */
export const overflowOf = <Entry>(page: Record<string, Entry>): [string, Entry][] =>
  Object.entries(page).slice(0, -KEPT_ENTRIES);

export const removalOf = (entries: [string, unknown][]): Record<string, null> =>
  Object.fromEntries(entries.map(([key]) => [key, null]));

/** Entries of the same place leave together, since all up to the mark count as booked. */
function foldByPlace(page: Record<string, { place: number }>): { removal: Record<string, null>; upTo?: number } {
  const places = Object.values(page).map(({ place }) => place);
  const upTo = places.sort((a, b) => b - a)[KEPT_ENTRIES];
  return { removal: removalOf(Object.entries(page).filter(([, { place }]) => place <= (upTo ?? -1))), upTo };
}

/** Takes the oldest entries off full pages, and leaves the balance as it is. */
export function foldOf({
  marks,
  chance,
  attempts,
  checks,
  dealt,
  conditions,
  experience,
  receipts,
  departures,
}: Pages): Postings {
  const spent = overflowOf(experience);
  const lines = overflowOf(chance);
  const { removal: foldedChecks, upTo: folded } = foldByPlace(checks);
  const { removal: foldedUses, upTo: usesClosed } = foldByPlace(dealt);
  return {
    chance: removalOf(lines),
    conditions: removalOf(overflowOf(conditions)),
    attempts: removalOf(overflowOf(attempts)),
    checks: foldedChecks,
    dealt: foldedUses,
    experience: removalOf(spent),
    receipts: removalOf(overflowOf(receipts)),
    departures: removalOf(overflowOf(departures)),
    marks: {
      ...(spent.length && { experience: (marks.experience ?? 0) + sum(spent.map(([, { amount }]) => amount)) }),
      ...(lines.length && { opening: (marks.opening ?? 0) + sum(lines.map(([, { amount }]) => amount)) }),
      ...(folded !== undefined && { folded: Math.max(folded, marks.folded ?? 0) }),
      ...(usesClosed !== undefined && { usesClosed: Math.max(usesClosed, marks.usesClosed ?? 0) }),
    },
  };
}

/** The highest place of any check that these pages know of. */
export const lastPlaceIn = ({ marks, checks }: Pages): number =>
  Math.max(marks.folded ?? 0, marks.closed ?? 0, marks.ended ?? 0, ...Object.values(checks).map(({ place }) => place));
