// Converts an unlinked token's `delta`. Its numbers rest on its base actor's: a slain token stored no health at all.
import * as v from "valibot";
import { valueAt } from "../../../platform/value-at.ts";
import { convert, ownMoves } from "./actor.ts";
import { baseActor } from "./base-actor.ts";
import { OldActor, withoutOldFields, type OldPart } from "./old-actor.ts";

const { deepClone, mergeObject, setProperty } = foundry.utils;

/** One that is about to be created has no id yet, and must not pass for its base actor. */
const OldToken = v.object({ _id: v.nullish(v.string(), "new"), actorId: v.nullish(v.string(), ""), delta: OldActor });

const hasOldFields = (data: unknown): boolean =>
  ["books", "absorbed", "booked", "chance.ledger"].some((path) => valueAt(data, `system.${path}`) !== undefined);

export const hasOldDelta = (delta: unknown): boolean =>
  [delta, ...Object.values(valueAt(delta, "items") ?? [])].some(hasOldFields) ||
  Object.values(valueAt(delta, "system.attempts") ?? {}).some((attempt) => valueAt(attempt, "book") !== undefined);

const hasId = (parts: OldPart[], { _id }: OldPart): boolean => parts.some((part) => part._id === _id);

const overlaid = (base: OldPart[], own: OldPart[]): OldPart[] => [
  ...base.filter((part) => !hasId(own, part)),
  ...own.filter((part) => !part._tombstone),
];

/** The token keeps what it had changed, and gains what play had changed. All else it goes on inheriting. */
export function convertDelta(source: object, scene: string): object {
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
  const items = [...changed, ...gone.map(({ _id }) => ({ _id, _tombstone: true }))];
  const placed = own.actor.effects.filter((effect) => !hasId(whole.effects, effect));
  return { system, items, ...(placed.length > 0 && { effects: overlaid(delta.effects, placed) }) };
}
