// The ledgers of experience and of money, for `sheets/lines.hbs`.
import type { Account } from "../../books/account.ts";
import { translate } from "../../platform/i18n.ts";

export interface LedgerLine {
  key: string;
  why: string;
  details: string;
  amount: number;
  isRefunded?: boolean;
}

/** A sum that has no receipt. */
const sumLine = (key: string, why: string, amount: number): LedgerLine[] =>
  amount ? [{ key, why: translate(why), details: "", amount }] : [];

/** Newest first, and with what no receipt explains, so that the lines add up to the number. `booked` is oldest first. */
export function ledgerOf({ stored, written, receipts, count }: Account, booked: LedgerLine[]): LedgerLine[] {
  return [
    ...sumLine("typed", "SC.Advance.Kind.typed", receipts.length ? stored - written : 0),
    ...booked.toReversed(),
    ...sumLine("opening", "SC.Sheet.Ledger.opening", receipts.length ? count.opening.value : stored),
  ];
}
