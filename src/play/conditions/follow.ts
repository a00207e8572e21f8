// Brings an actor's effects in line with what its books say of conditions, and with its health.
import { findCreature, isOwnerOf, type Creature } from "../../data/actors/lookup.ts";
import { isBlank, type Postings } from "../../data/books/pages.ts";
import { commit } from "../books/commit.ts";
import { seeTo, type Duty } from "../books/duties.ts";
import { defeating } from "./defeat.ts";
import { isDue } from "./postings.ts";
import { conditionOf, placeStatus } from "./statuses.ts";

function differences({ system, effects }: Creature): {
  missing: [string, string][];
  surplus: string[];
  notes: Postings;
} {
  const entries = Object.entries(system.ledgers.pages.conditions);
  const due = entries.filter(([, given]) => isDue(given) && conditionOf(given.key));
  // An effect that was placed and is gone has been removed by hand, or has run out.
  const notes = due
    .filter(([id, { placed }]) => placed !== effects.has(id))
    .map(([id, given]) => [id, { ...given, placed: !given.placed, ended: given.placed }]);
  return {
    missing: due.filter(([id, { placed }]) => !placed && !effects.has(id)).map(([id, { key }]) => [id, key]),
    surplus: entries.filter(([id, given]) => !isDue(given) && effects.has(id)).map(([id]) => id),
    notes: { conditions: Object.fromEntries(notes) },
  };
}

async function place(uuid: string): Promise<void> {
  const actor = findCreature(uuid);
  if (!actor) return;
  const { missing, surplus } = differences(actor);
  if (surplus.length) await actor.deleteEmbeddedDocuments("ActiveEffect", surplus);
  for (const [id, key] of missing) await placeStatus(actor, key, id);
  await commit(actor, (now) => differences(now).notes, { follows: true });
}

export function placing({ uuid }: Creature): Duty {
  return {
    key: `conditions ${uuid}`,
    mayDo: isOwnerOf(uuid),
    isDone() {
      const actor = findCreature(uuid);
      const left = actor && differences(actor);
      return !left || (!left.missing.length && !left.surplus.length && isBlank(left.notes));
    },
    run: () => place(uuid),
  };
}

/** Settles once the actor shows the conditions that its books give it, and defeat if it has no health. */
export async function conditionsFollowed(actor: Creature): Promise<void> {
  await Promise.all([seeTo(placing(actor)), seeTo(defeating(actor))]);
}
