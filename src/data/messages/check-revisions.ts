// A check's first record is never rewritten. A reroll or ruling is a revision, and counts from the receipt that pays
// for it, on the actor. The card gets a copy, so that it outlasts the actor.
import * as v from "valibot";
import type { Account, Receipt } from "../../books/account.ts";
import { chanceNoteOf, Revision } from "../actors/chance-ledger.ts";

const Copy = v.pipe(v.string(), v.parseJson(), Revision);

const copyKey = (number: number): string => `r${number}`;

function copiesFrom(receipts: readonly Receipt[]): Record<string, string> {
  const revisions = receipts.flatMap((receipt) => chanceNoteOf(receipt)?.revision ?? []);
  return Object.fromEntries(revisions.map((revision) => [copyKey(revision.number), JSON.stringify(revision)]));
}

/**
 * The changes that bring a card's copies in line with the receipts. The copy of a revision that lost to a rival is
 * blanked.
 */
export function dueCopies(chance: Account, check: string, copies: Record<string, string>): Record<string, string> {
  const lost = Object.entries(copiesFrom(chance.count.lost.filter(({ deed }) => deed === check)));
  const blanked = lost.flatMap(([key, json]) => (copies[key] === json ? [[key, ""] as const] : []));
  const due = Object.entries({ ...Object.fromEntries(blanked), ...copiesFrom(chance.receiptsOf(check)) });
  return Object.fromEntries(due.filter(([key, json]) => copies[key] !== json));
}

/** The revisions in order, up to the first that is missing. */
export function readRevisions(copies: Record<string, string>): Revision[] {
  const revisions: Revision[] = [];
  for (;;) {
    const { success, output } = v.safeParse(Copy, copies[copyKey(revisions.length + 1)]);
    if (!success) return revisions;
    revisions.push(output);
  }
}
