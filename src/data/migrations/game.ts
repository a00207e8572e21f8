import * as v from "valibot";
import type { GameSettings } from "../settings/game-settings.ts";

/** House rules of format 1, in a world or in a file, had one ladder, which was the pool's. */
export function withLadders(stored: unknown): unknown {
  if (!v.is(v.looseObject({ ladder: v.unknown(), ladders: v.optional(v.looseObject({})) }), stored)) return stored;
  const { ladder, ...rest } = stored;
  return { ...rest, ladders: { ...rest.ladders, pool: ladder } };
}

/** Before format 3, a world or game file that played only the pool showed training. Now that takes a switch. */
export const convertSettings = (settings: GameSettings): GameSettings =>
  // eslint-disable-next-line no-restricted-syntax -- This is about what was stored, whatever the rule sets are today.
  settings.ruleSets === "pool" ? { poolTraining: true, ...settings } : settings;
