// Handing a character in, and the GM's answer.
import type { Character } from "../../data/actors/lookup.ts";
import { requireShort } from "../../data/limits.ts";
import { setMarks } from "../../documents/before-approval.ts";
import { Refusal } from "../../platform/refusal.ts";
import { requireGm, requireOwner } from "../guards.ts";
import { reviewOf } from "./review.ts";

/** Points may be left over, but no limit broken. */
export async function markReady(actor: Character): Promise<void> {
  requireOwner(actor);
  const [reason] = reviewOf(actor)?.faults ?? [];
  if (reason) throw new Refusal("SC.Creation.stopped", { reason });
  await setMarks(actor, { ready: true, handBackReason: "" });
}

/** The GM may approve any character, even one that breaks a limit. */
export async function approve(actor: Character): Promise<void> {
  requireGm();
  await setMarks(actor, { approved: true, ready: false, handBackReason: "" });
}

/** Puts a ready or approved character back into its player's hands. */
export async function handBack(actor: Character, reason = ""): Promise<void> {
  requireGm();
  await setMarks(actor, { approved: false, ready: false, handBackReason: requireShort(reason.trim()) });
}
