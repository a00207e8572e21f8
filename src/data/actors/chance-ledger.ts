// What the receipts of an actor's chance points say: of each check its points and revisions, and of each grant its
// reason.
import * as v from "valibot";
import { noteOf, type Account, type Receipt } from "../../books/account.ts";
import { sum } from "../../rules/dice.ts";
import { Audience, StoredLabel, Whole } from "../../text/schemas.ts";
import { accountOf } from "../accounts.ts";
import type { Creature } from "./lookup.ts";

/** A reroll or a ruling: the fields of a check's record that it changes, and the faces of any new dice. */
export const Revision = v.object({
  number: Whole,
  change: v.record(v.string(), v.unknown()),
  faces: v.optional(v.array(Whole)),
});
export type Revision = v.InferOutput<typeof Revision>;

const ChanceNote = v.object({
  kind: v.optional(v.picklist(["grant", "check", "correction", "void", "writeOff"]), "check"),
  /** The check's skill or attribute, or the reason of a grant. */
  label: v.optional(StoredLabel, { key: "", name: "" }),
  audience: v.optional(Audience, []),
  /** What the check has added to the balance in all, and what its rerolls have cost. */
  net: v.optional(Whole, 0),
  paid: v.optional(Whole, 0),
  /** Points that were spent before they could be taken back (C10). */
  forgiven: v.optional(Whole, 0),
  /** It ends the offer to reroll an earlier check, even once its card is deleted (C11). */
  endsOffer: v.optional(v.boolean(), false),
  /** How many revisions the check has had, and the one that this receipt brings. */
  revisions: v.optional(Whole, 0),
  revision: v.optional(Revision),
});
export type ChanceNote = v.InferOutput<typeof ChanceNote>;

export const chanceNoteOf = (receipt: Receipt | undefined): ChanceNote | undefined => noteOf(ChanceNote, receipt);

/** A note as it is stored: an actor keeps many, so what is blank is left out. */
export function compactNote(note: Partial<ChanceNote>): Partial<ChanceNote> {
  const blank = v.parse(ChanceNote, {});
  const says = ([name, value]: [string, unknown]) => JSON.stringify(value) !== JSON.stringify(Reflect.get(blank, name));
  return Object.fromEntries(Object.entries(note).filter(says));
}

export interface ChanceLine extends ChanceNote {
  at: number;
  /** What the check or grant has added to the balance, payments included. */
  amount: number;
}

function lineOf(account: Account, receipts: Receipt[]): ChanceLine {
  const moves = receipts.flatMap((receipt) => account.moveOf(receipt) ?? []);
  const note = chanceNoteOf(receipts.at(-1)) ?? v.parse(ChanceNote, { kind: "grant" });
  const shortfall = sum(moves.map(({ by, from, to }) => Math.max(0, to - from - by)));
  const amount = sum(moves.map(({ from, to }) => to - from));
  return { ...note, at: receipts[0]?.at ?? 0, amount, forgiven: note.forgiven + shortfall };
}

/** By the id of the check or grant, oldest first. A check that never moved a point has no line. */
export function chanceLines(actor: Creature): Record<string, ChanceLine> {
  const account = accountOf(actor, "chance");
  const hasMoved = (receipt: Receipt) => receipt.by !== 0 || Boolean(chanceNoteOf(receipt)?.paid);
  const deeds = [...account.count.deeds].filter(([, receipts]) => receipts.some(hasMoved));
  return Object.fromEntries(deeds.map(([deed, receipts]) => [deed, lineOf(account, receipts)]));
}
