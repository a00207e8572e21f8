// What a check does to its actor's chance points.
import { balanceOf } from "../../data/books/ledger.ts";
import type { ChanceLine, Pages, Postings } from "../../data/books/pages.ts";
import type { CheckMessage } from "../../data/messages/check-index.ts";
import type { CheckRecord } from "../../data/messages/check-record.ts";
import { netOf, paidFor, standingTry } from "../../data/messages/check-result.ts";
import { setting } from "../../data/settings.ts";
import { literalLabel } from "../../platform/i18n.ts";
import { account, underCap } from "../../rules/chance.ts";
import { isSameJson } from "../../text/same-json.ts";

/** `new`: not in the books yet. `folded`: booked so long ago that they no longer list it. `closed`: from before an import. */
export type Standing = "new" | "booked" | "folded" | "closed";

export function standingOf({ marks, checks }: Pages, { id, system: check }: CheckMessage): Standing {
  if (check.at <= (marks.closed ?? 0)) return "closed";
  if (checks[id]) return "booked";
  return Math.max(check.at, check.points.at) <= (marks.folded ?? 0) ? "folded" : "new";
}

/** A card of format 1 may have `carried` part of its points into the opening balance. */
export const bookableOf = ({ points }: Pick<CheckRecord, "points">): number => netOf(points) - points.carried;

function bookedOf(pages: Pages, message: CheckMessage): number {
  const standing = standingOf(pages, message);
  if (standing === "new") return 0;
  return standing === "booked" ? (pages.checks[message.id]?.net ?? 0) : bookableOf(message.system);
}

/** The balance once the books have caught up with this check's card. */
export const balanceWith = (pages: Pages, message: CheckMessage): number =>
  balanceOf(pages) + bookableOf(message.system) - bookedOf(pages, message);

/** The points of a check once it reads as `record`, and earns `due`. */
export function pointsFor(
  pages: Pages,
  message: CheckMessage,
  record: CheckRecord,
  due: number,
): CheckRecord["points"] {
  const old = message.system;
  const standing = standingOf(pages, message);
  if (standing === "closed") return record.points;
  const cap = setting("chanceCap");
  // The roller credited the first award by the balance they saw. Another award may have got there first.
  const isFirstAward = standing === "new" && !old.revision;
  const credited = isFirstAward ? underCap(old.points.credited, balanceOf(pages), cap) : old.points.credited;
  const balance = balanceWith(pages, message) + credited - old.points.credited;
  const now = { due, paid: paidFor(record), newDice: standingTry(record) !== standingTry(old) };
  return { ...record.points, ...account({ ...old.points, credited }, now, balance, cap) };
}

export function newLine(line: Partial<ChanceLine>): ChanceLine {
  return {
    at: Date.now(),
    kind: "grant",
    label: literalLabel(""),
    amount: 0,
    paid: 0,
    forgiven: 0,
    audience: [],
    ...line,
  };
}

/** The check's line in the ledger. A line that was folded away cannot be edited, so the difference gets a new one. */
export function chancePostings(pages: Pages, message: CheckMessage, record: CheckRecord): Postings {
  const { id, system: check } = message;
  const stored = pages.chance[id];
  const moved = bookableOf(record) - bookedOf(pages, message);
  const isLate = standingOf(pages, message) !== "new" && bookedOf(pages, message) !== (stored?.amount ?? 0);
  const paid = isLate ? 0 : record.points.paid;
  const forgiven = Math.max(0, record.points.credited - record.points.due);
  const changesPoints = !isSameJson(record.points, check.record.points);
  if (standingOf(pages, message) === "closed" || !(stored || moved || (changesPoints && (paid || forgiven)))) return {};

  const isCorrected = isLate || record.corrections.length > 0 || record.tries.some(({ undone }) => undone);
  const line = newLine({
    ...stored,
    kind: record.voided ? "void" : isCorrected ? "correction" : "check",
    label: check.title,
    amount: (stored?.amount ?? 0) + moved,
    paid,
    forgiven,
    audience: check.audience,
  });
  if (isSameJson(line, stored)) return {};
  // C10. Only the card of a tab that had missed an update can have spent what is not there.
  const short = -(balanceOf(pages) + moved);
  const writeOff = short > 0 && {
    [foundry.utils.randomID()]: newLine({ kind: "writeOff", amount: short, forgiven: short }),
  };
  return { chance: { [id]: line, ...writeOff } };
}
