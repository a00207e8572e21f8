// Foundry has no transactions. If two tabs each take 3 from a health of 10 at the same moment, both write 7, and one
// blow is lost. So every change of a number is stored with a receipt. Here there would be two of −3, and counting them
// again gives 4.

/** Old receipts are dropped to keep an actor small. This sums them up, as a bank statement's opening balance does. */
interface Opening {
  value: number;
  /** How many were dropped. */
  count: number;
  /** When the newest card among them was made. Cards up to that time can no longer be changed. */
  card: number;
}

interface BareReceipt {
  id: string;
  /** What it is for, such as one blow. A deed has a further receipt each time that it is revised. */
  deed: string;
  /** The id of the deed's previous receipt, as this one's writer saw it. Left out for a deed's first. */
  after?: string;
  /** What it adds. A blow of 5 that is corrected to 3 has two receipts: −5 and +2. */
  by: number;
  /** What it wrote as the number, if it changed that. */
  to?: number;
  /** Where the number stops: at 0 and at no maximum, unless these say otherwise. */
  min?: number;
  max?: number;
  /** It is a payment, which counts only if there is enough for all of it. */
  isPayment?: boolean;
  /** The user who asked for it, and who is told if it does not count. Left out for what the system books by itself. */
  user?: string;
  /** When the card that it rests on was made. */
  card?: number;
  /** How many receipts its writer had seen, the dropped ones included. */
  seen: number;
  opening?: Opening;
}

/** One move of the number. `to - from` falls short of `by` where it met a bound. */
export interface Move extends Pick<BareReceipt, "by" | "min" | "max"> {
  from: number;
  to: number;
}

export interface Count<R extends BareReceipt> {
  opening: Opening;
  value: number;
  /** The receipts that count, in order. Where revisions are replayed, those of one deed share one move. */
  moves: Map<R, Move>;
  /** The same receipts by deed. */
  deeds: Map<string, R[]>;
  /** Those that do not count: they came too late or after a rival, build on one that lost, or found too little to pay. */
  lost: R[];
}

/** A number that is past a bound is not pulled back: harm never heals, and healing never harms. */
export function movedBy(value: number, { by, min = 0, max = Infinity }: Pick<Move, "by" | "min" | "max">): number {
  return by < 0 ? Math.min(value, Math.max(min, value + by)) : Math.max(value, Math.min(max, value + by));
}

function play(value: number, moves: Iterable<Move>): number {
  for (const move of moves) {
    move.from = value;
    move.to = value = movedBy(value, move);
  }
  return value;
}

/**
 * The opening that covers the most receipts, since a tab that is behind may write an older one. An import can wipe out
 * every opening; the first receipt then tells where the number stood.
 */
function latestOpening(receipts: readonly BareReceipt[]): Opening {
  const openings = receipts.flatMap(({ opening }) => opening ?? []);
  const { to = 0, by = 0 } = receipts[0] ?? {};
  return openings.toSorted((a, b) => b.count - a.count)[0] ?? { value: to - by, count: 0, card: 0 };
}

/**
 * Whether two tabs have booked the same thing by themselves, such as one blow's harm. Only the first counts, but a
 * later receipt that builds on the second is still good.
 */
const isRepeat = (a: BareReceipt, b: BareReceipt): boolean =>
  a.by === b.by && a.user === undefined && b.user === undefined;

/** Its card is closed, and a rival that its writer never saw may be among the dropped receipts. */
const isTooLate = ({ card = 0, seen }: BareReceipt, opening: Opening): boolean =>
  card > 0 && card <= opening.card && seen < opening.count;

/**
 * Adds up receipts in the order in which they were stored. Two that build on the same one are rivals, such as two
 * rerolls of one check, and only the first counts.
 *
 * With `replays`, a revised deed counts as if it had always been so. From a health of 10, a blow of 12 and then a
 * healing of 4 leave 4. Correct the blow to 11, and they still leave 4, where adding the difference would give 5.
 */
export function count<R extends BareReceipt>(
  receipts: readonly R[],
  replays: boolean,
  opening = latestOpening(receipts),
): Count<R> {
  const result: Count<R> = { opening, value: opening.value, moves: new Map(), deeds: new Map(), lost: [] };
  const { moves, deeds, lost } = result;
  const originals = new Map<string | undefined, string>();
  const basisOf = ({ after }: BareReceipt): string | undefined => originals.get(after) ?? after;

  for (const receipt of receipts) {
    const { id, by, min, max, isPayment } = receipt;
    const earlier = deeds.get(receipt.deed) ?? [];
    const rival = earlier.find((other) => basisOf(other) === basisOf(receipt));
    if (rival && isRepeat(rival, receipt)) originals.set(id, rival.id);
    const isUnpaid = isPayment && result.value + by < 0;
    if (rival || lost.some((other) => other.id === basisOf(receipt)) || isUnpaid || isTooLate(receipt, opening)) {
      lost.push(receipt);
      continue;
    }
    const replayed = replays && earlier[0] ? moves.get(earlier[0]) : undefined;
    const move = replayed ?? { by: 0, min, max, from: 0, to: 0 };
    move.by += by;
    moves.set(receipt, move);
    deeds.set(receipt.deed, [...earlier, receipt]);
    result.value = replayed ? play(opening.value, new Set(moves.values())) : play(result.value, [move]);
  }
  return result;
}

/** As many of the oldest receipts as can be dropped, up to `most`, without changing what the rest add up to. */
export function droppable<R extends BareReceipt>(
  receipts: readonly R[],
  replays: boolean,
  most: number,
): { dropped: R[]; opening: Opening } | undefined {
  const { opening, lost } = count(receipts, replays);
  // A deed is dropped whole or not at all where its later receipts mean nothing without the earlier ones.
  const tied = receipts.map((receipt) => (replays || lost.includes(receipt) ? receipt.deed : undefined));
  for (let cut = most; cut > 0; cut--) {
    const dropped = receipts.slice(0, cut);
    const stillTied = new Set(tied.slice(cut));
    if (dropped.some(({ deed }) => stillTied.has(deed))) continue;
    const card = Math.max(opening.card, ...dropped.map((receipt) => receipt.card ?? 0));
    const next = { value: count(dropped, replays, opening).value, count: opening.count + cut, card };
    // What has counted so far must not become too late.
    const isSafe = receipts.slice(cut).every((receipt) => lost.includes(receipt) || !isTooLate(receipt, next));
    if (isSafe) return { dropped, opening: next };
  }
  return undefined;
}
