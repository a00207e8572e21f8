// Makes the receipts that an old record would have had.
import { receiptKey, type StoredReceipt } from "../../../books/account.ts";
import { typedEntry } from "../../../books/booking.ts";

export type OldReceipt = Partial<StoredReceipt> & { deed: string; id?: string; by: number };

/** `applied` is how much of it there was room for. */
export type AppliedReceipt = OldReceipt & { applied: number };

/**
 * One account as it is stored, from `opening` to `value`, and closed to the cards up to the time `card`.
 * Its ids are made from what is there, so that every tab converts alike.
 */
export function accountFrom(
  drafts: readonly OldReceipt[],
  opening = 0,
  value?: number,
  card = 0,
): Record<string, StoredReceipt> {
  const earlier = new Map<string, string[]>();
  const receipts = drafts.map(({ deed, id = "", ...draft }, seen) => {
    const before = earlier.get(deed) ?? [];
    const own = id || `old${seen}`;
    earlier.set(deed, [...before, own]);
    const first = seen === 0 && { opening: { value: opening, count: 0, card } };
    const last = seen === drafts.length - 1 && { to: value };
    return [receiptKey(deed, before.length, own), { at: 0, ...draft, after: before.at(-1), seen, ...first, ...last }];
  });
  return JSON.parse(JSON.stringify(Object.fromEntries(receipts)));
}

/**
 * An account that ends at `value`, worked out backwards.
 * A deed that fell short had met a bound, so the way from there to what came next counts as typed.
 */
export function accountEndingAt(
  value: number,
  max: number | null,
  deeds: readonly AppliedReceipt[],
): Record<string, StoredReceipt> {
  const drafts: OldReceipt[] = [];
  let after = value;
  for (const { applied, ...deed } of deeds.toReversed()) {
    const bound = deed.by < 0 ? 0 : (max ?? after);
    const metBound = applied !== deed.by || (deed.by < 0 && after < 0);
    if (metBound && after !== bound)
      drafts.unshift({ ...typedEntry(bound, after, max), deed: `typed${drafts.length}` });
    if (metBound) after = bound;
    drafts.unshift({ ...deed, max: max === null ? undefined : Math.max(max, after) });
    after -= applied;
  }
  return accountFrom(drafts, after, value);
}
