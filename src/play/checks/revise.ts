import type { Creature } from "../../data/actors/lookup.ts";
import type { CheckMessage } from "../../data/messages/check-index.ts";
import { Refusal } from "../../platform/refusal.ts";
import { requireOpenCard } from "../closing.ts";
import { bookOn, requireInLog } from "../guards.ts";
import { checkEntry, lacksRevision, type Revising } from "./entry.ts";
import { settle } from "./settle.ts";

/** What a user sees of a check and acts on. Its points, and the other side's total, follow by themselves. */
export function sightOf({ system }: CheckMessage): string {
  const following = { revisions: null, points: null, against: null, againstCritical: null, asked: null };
  return JSON.stringify({ ...system.record, ...following });
}

export function requireUnchanged(message: CheckMessage, sight: string): void {
  if (sightOf(message) !== sight) throw new Refusal("SC.Refusal.stale");
}

/**
 * Stores a change of a check with its points, and waits for what follows.
 * `decide` runs again if a rival comes first.
 */
export async function revise(message: CheckMessage, decide: (actor: Creature) => Revising): Promise<void> {
  await bookOn(message.system.actor, "chance", (actor) => {
    requireInLog(message);
    if (lacksRevision(actor, message)) throw new Refusal("SC.Books.outOfDate", { name: actor.name });
    const revising = decide(actor);
    // A task can be reopened however old its attempt is.
    if (!revising.change?.task) requireOpenCard(message);
    const entry = checkEntry(actor, message, revising);
    return entry && { ...entry, isAsked: true };
  });
  await settle(message);
}
