// An old actor cannot be converted alone: its books name cards, and a token's numbers rest on its base actor's.
// So what is needed of the world is noted once, from the data that the server sent, before anything is converted.
import * as v from "valibot";
import { valueAt } from "../../../platform/value-at.ts";

const [number, text] = [v.fallback(v.number(), 0), v.fallback(v.string(), "")];
const Participant = v.object({ uuid: text, place: number });

/** Checks and uses. Each lacks the fields of the other. */
const Card = v.object({
  _id: v.string(),
  type: v.picklist(["check", "use"]),
  _stats: v.object({ createdTime: number }),
  system: v.object({
    actor: v.optional(Participant),
    /** A check's place among its actor's. */
    at: number,
    revision: number,
    revisions: v.fallback(v.record(v.string(), v.string()), {}),
    points: v.optional(v.object({ at: number, carried: number }), { at: 0, carried: 0 }),
    task: v.optional(v.object({ id: text })),
    user: v.optional(Participant),
    targets: v.optional(v.array(Participant), []),
    cost: v.optional(v.object({ resource: text })),
    usesUp: text,
    consequences: v.optional(v.array(v.object({ kind: text, key: text })), []),
  }),
});
export type OldCard = v.InferOutput<typeof Card>;

const StoredActor = v.object({
  _id: v.string(),
  system: v.object({ format: number }),
  items: v.array(v.object({ _id: v.string() })),
});

interface OldWorld {
  cards: Map<string, OldCard>;
  /** By the UUID of each actor that they concern. */
  cardsOf: Map<string, OldCard[]>;
  /** By id, those that were still of an old format. */
  actors: Map<string, unknown>;
  /** The ids of the items that actors have. */
  items: Set<string>;
}

function readWorld(): OldWorld {
  const [messages, actors] = ["messages", "actors"].map((name) =>
    v.parse(v.array(v.unknown()), valueAt(game.data, name)),
  );
  const world: OldWorld = { cards: new Map(), cardsOf: new Map(), actors: new Map(), items: new Set() };
  for (const actor of actors ?? []) {
    if (!v.is(StoredActor, actor)) continue;
    if (actor.system.format < 3) world.actors.set(actor._id, foundry.utils.deepClone(actor));
    for (const { _id } of actor.items) world.items.add(_id);
  }
  for (const { success, output: card } of (messages ?? []).map((message) => v.safeParse(Card, message))) {
    if (!success) continue;
    const { actor, user, targets } = card.system;
    world.cards.set(card._id, card);
    for (const uuid of new Set([actor, user, ...targets].flatMap((participant) => participant?.uuid ?? []))) {
      const cards = world.cardsOf.get(uuid) ?? [];
      world.cardsOf.set(uuid, cards);
      cards.push(card);
    }
  }
  return world;
}

let known: OldWorld | undefined;

export const oldWorld = (): OldWorld => (known ??= readWorld());
