// Converts an unlinked token's `delta`. Its numbers rest on its base actor's: a slain token stored no health at all.
import * as v from "valibot";
import { valueAt } from "../../../platform/value-at.ts";
import { absorbedPath, convert, OLD_MOVES, ownMoves } from "./actor.ts";
import { markAbsorbed, withMoves } from "./items.ts";
import { numberAt, OldActor, withoutOldFields, type OldPart } from "./old-actor.ts";
import { readOldBooks } from "./old-books.ts";
import { oldWorld } from "./old-world.ts";

const { deepClone, mergeObject, setProperty } = foundry.utils;

/** One that is about to be created has no id yet, and must not pass for its base actor. */
const OldToken = v.object({ _id: v.nullish(v.string(), "new"), actorId: v.nullish(v.string(), ""), delta: OldActor });
const Moves = v.fallback(v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.number())), {});

const DELETED = { name: "?", type: "npc" };

const hasOldFields = (data: unknown): boolean =>
  ["books", "absorbed", "booked", "chance.ledger"].some((path) => valueAt(data, `system.${path}`) !== undefined);

export const hasOldDelta = (delta: unknown): boolean =>
  [delta, ...Object.values(valueAt(delta, "items") ?? [])].some(hasOldFields) ||
  Object.values(valueAt(delta, "system.attempts") ?? {}).some((attempt) => valueAt(attempt, "book") !== undefined);

/**
 * The base actor as an old token saw it.
 * One that has been converted is an old one whose numbers hold all its moves.
 */
function baseActor(id: string): OldActor {
  const old = oldWorld().actors.get(id);
  const base = v.parse(OldActor, deepClone(old ?? game.actors?.get(id)?.toObject() ?? DELETED));
  const moves = old ? readOldBooks(base.system, "").moves : v.parse(Moves, valueAt(base, OLD_MOVES));
  for (const [path, move] of Object.entries(ownMoves(moves))) {
    setProperty(base.system, absorbedPath(path), old ? numberAt(base.system, absorbedPath(path)) : move);
  }
  return { ...base, items: base.items.map((item) => (old ? withMoves : markAbsorbed)(item, moves)) };
}

const hasId = (parts: OldPart[], { _id }: OldPart): boolean => parts.some((part) => part._id === _id);

const overlaid = (base: OldPart[], own: OldPart[]): OldPart[] => [
  ...base.filter((part) => !hasId(own, part)),
  ...own.filter((part) => !part._tombstone),
];

/** The token keeps what it had changed, and gains what play had changed. All else it goes on inheriting. */
export function convertDelta(source: object, scene: string): { system: object; items: object[] } {
  const { _id: token, actorId, delta } = v.parse(OldToken, source);
  const base = baseActor(actorId);
  const whole = {
    ...base,
    system: mergeObject(deepClone(base.system), delta.system),
    items: overlaid(base.items, delta.items),
    effects: overlaid(base.effects, delta.effects),
  };
  const own = convert(whole, { uuid: `Scene.${scene}.Token.${token}.Actor.${actorId}`, token });
  const inherited = convert(base, { uuid: "", token: "" });

  const { receipts, attempts } = own.actor.system;
  const system: OldActor["system"] = { ...withoutOldFields(delta.system), receipts, attempts };
  const isOwn = (path: string): boolean =>
    valueAt(delta.system, path) !== undefined ||
    own.pages.moves[path] !== inherited.pages.moves[path] ||
    valueAt(own.actor.system, path) !== valueAt(inherited.actor.system, path);
  for (const path of [...Object.keys(ownMoves(own.pages.moves)), "chance.value"].filter(isOwn)) {
    setProperty(system, path, valueAt(own.actor.system, path));
  }
  // An import over the token's actor has left a format here, which would pass for that of the whole actor.
  if (system.format) system.format = 3;

  const asInherited = new Set(inherited.actor.items.map((item) => JSON.stringify(item)));
  const changed = own.actor.items.filter((item) => hasId(delta.items, item) || !asInherited.has(JSON.stringify(item)));
  const gone = base.items.filter((item) => !hasId(own.actor.items, item));
  return { system, items: [...changed, ...gone.map(({ _id }) => ({ _id, _tombstone: true }))] };
}
