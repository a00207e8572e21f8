// The receipts for an old actor's chance points and experience, and its attempts.
import { sum } from "../../../rules/dice.ts";
import { toTaskId } from "../../../text/identifier.ts";
import { revisionsFrom } from "./card.ts";
import { balanceOf, type Pages } from "./old-books.ts";
import { oldWorld, type OldCard } from "./old-world.ts";
import { accountFrom, type OldReceipt } from "./receipts.ts";

export const createdAt = (card: OldCard | undefined): number | undefined => card?._stats.createdTime;

const latestOf = (cards: OldCard[]): number =>
  cards.reduce((latest, card) => Math.max(latest, createdAt(card) ?? 0), 0);

/** Lines were summed up in place, so the balance between two of them may never have existed. */
const UNBOUNDED = { min: -Number.MAX_SAFE_INTEGER };

function receiptsOfCheck(pages: Pages, id: string): OldReceipt[] {
  const card = oldWorld().cards.get(id);
  const { at, amount = 0, ...line } = { ...pages.chance[id] };
  const inBooks = Object.values(pages.revisions).flatMap(({ check, json }) => (check === id ? json : []));
  const copies = Object.values(card?.system.revisions ?? {});
  const revisions = revisionsFrom([...inBooks, ...copies], card?.system.revision ?? 0);
  const uncopied = revisions.slice(revisionsFrom(copies, card?.system.revision ?? 0).length);
  const booked = pages.checks[id];
  // Format 1 had moved a part of some checks' points into the opening balance.
  const net = (booked?.net ?? 0) + (card?.system.points.carried ?? 0);
  const note = { ...line, net, endsOffer: booked?.endsOffer, revisions: revisions.length };
  const receipt = { deed: id, at: at ?? 0, card: createdAt(card), by: 0, note };
  const first = { ...receipt, by: amount, ...(amount < 0 && UNBOUNDED) };
  return [first, ...uncopied.map((revision) => ({ ...receipt, note: { ...note, revision } }))];
}

/** When the newest check was made that the old books had dropped. */
export function foldedUntil({ marks, checks }: Pages, cards: OldCard[]): number {
  const isFolded = ({ _id, system: { at, points } }: OldCard): boolean =>
    at > 0 && !checks[_id] && Math.max(at, points.at) <= (marks.folded ?? 0);
  return latestOf(cards.filter(isFolded));
}

export function chanceAccount(pages: Pages, cards: OldCard[]): object {
  const { marks } = pages;
  const checks = cards.filter(({ type }) => type === "check");
  // Their attempts are on record or were cleared, and must not be put there again.
  const attempted = checks
    .filter(({ system }) => system.task?.id && system.at > (marks.folded ?? 0))
    .map(({ _id }) => _id);
  const ids = new Set([...Object.keys(pages.chance), ...Object.keys(pages.checks), ...attempted]);
  const ended = latestOf(checks.filter(({ system }) => system.at < (marks.ended ?? 0)));
  const ending = ended ? [{ deed: "ended", by: 0, card: ended + 1, note: { endsOffer: true } }] : [];
  const receipts = [...ids].flatMap((id) => receiptsOfCheck(pages, id));
  return accountFrom([...receipts, ...ending], marks.opening, Math.max(0, balanceOf(pages)), foldedUntil(pages, cards));
}

/** The uses that the old books had dropped, and the cards that they had closed at an import. */
export function closingsAccount({ marks }: Pages, cards: OldCard[], uuid: string): object {
  function isClosed({ type, system: { at, user, targets } }: OldCard): boolean {
    const place = type === "use" ? [user, ...targets].find((participant) => participant?.uuid === uuid)?.place : at;
    return place !== undefined && place > 0 && place <= ((type === "use" ? marks.usesClosed : marks.closed) ?? 0);
  }
  const card = latestOf(cards.filter(isClosed));
  return accountFrom(card ? [{ deed: "closed", by: 0, card }] : []);
}

export function experienceAccount({ marks, experience }: Pages, value: number): object {
  const refunded: string[] = [];
  const receipts = Object.entries(experience).map(([id, { at, amount, kind, label, bought, ...line }]): OldReceipt => {
    // Purchases were refunded newest first.
    if (line.refunded) refunded.push(id);
    const refunds = kind === "refund" ? refunded.pop() : undefined;
    const item = kind === "purchase" && bought?.item;
    const delivery = item ? { id: item, does: "createItem", target: item, by: 1 } : undefined;
    const deed = bought ? toTaskId(`${bought.type} ${bought.key}`) : id;
    return { deed, id, at, by: amount, ...(amount < 0 && UNBOUNDED), note: { kind, label, bought, refunds, delivery } };
  });
  const opening = marks.experience ?? 0;
  const typed = receipts.length ? value - opening - sum(receipts.map(({ by }) => by)) : 0;
  return accountFrom([...receipts, ...(typed ? [{ deed: "typed", by: typed, ...UNBOUNDED }] : [])], opening, value);
}

/** An answer's task was the id of its card, which is longer than that of any named task. */
export function attemptsFrom({ attempts }: Pages): object {
  const converted = Object.entries(attempts).map(([task, { book: _book, pending: _pending, ...attempt }]) => [
    task,
    { before: null, ...attempt, isAnswer: task.length === 16, voided: false },
  ]);
  return Object.fromEntries(converted);
}
