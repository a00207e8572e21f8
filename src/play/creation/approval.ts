// Handing a character in, and the GM's answer.
import type { Account } from "../../books/account.ts";
import type { Entry } from "../../books/booking.ts";
import { moneyAccount } from "../../data/accounts.ts";
import type { Character } from "../../data/actors/lookup.ts";
import { requireShort } from "../../data/limits.ts";
import { setMarks } from "../../documents/before-approval.ts";
import { Refusal } from "../../platform/refusal.ts";
import { bookOn, requireGm, requireOwner } from "../guards.ts";
import { approvalEntry, startingSum, withdrawalEntry } from "./funds.ts";
import { reviewOf } from "./review.ts";

/** Points may be left over, but no limit broken. */
export async function markReady(actor: Character): Promise<void> {
  requireOwner(actor);
  const [reason] = reviewOf(actor)?.faults ?? [];
  if (reason) throw new Refusal("SC.Creation.stopped", { reason });
  await setMarks(actor, { ready: true, handBackReason: "" });
}

/** Where starting gear is paid for, the purse changes in the same update as the approval. */
async function setApproval(
  actor: Character,
  marks: { approved: boolean; ready: boolean; handBackReason: string },
  entryFor: (actor: Character, purse: Account) => Entry,
): Promise<void> {
  const changes = (): boolean => actor.system.approved !== marks.approved;
  if (!startingSum() || !changes() || actor.pack) return void (await setMarks(actor, marks));
  const flat = Object.fromEntries(Object.entries(marks).map(([mark, value]) => [`system.${mark}`, value]));
  await bookOn(actor, moneyAccount, (_now, purse) =>
    changes() ? { ...entryFor(actor, purse), also: flat } : undefined,
  );
}

/** The GM may approve any character, even one that breaks a limit. */
export async function approve(actor: Character): Promise<void> {
  requireGm();
  await setApproval(actor, { approved: true, ready: false, handBackReason: "" }, approvalEntry);
}

/** Puts a ready or approved character back into its player's hands. */
export async function handBack(actor: Character, reason = ""): Promise<void> {
  requireGm();
  const handBackReason = requireShort(reason.trim());
  await setApproval(actor, { approved: false, ready: false, handBackReason }, withdrawalEntry);
}
