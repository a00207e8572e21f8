import * as v from "valibot";

/** House rules of format 1, in a world or in a file, had one ladder, which was the pool's. */
export function withLadders(stored: unknown): unknown {
  if (!v.is(v.looseObject({ ladder: v.unknown(), ladders: v.optional(v.looseObject({})) }), stored)) return stored;
  const { ladder, ...rest } = stored;
  return { ...rest, ladders: { ...rest.ladders, pool: ladder } };
}
