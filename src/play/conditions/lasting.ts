// How long an effect lasts (S2). A condition's is in the house rules; an effect that a use gave carries its own (U9).
import type { Consequence } from "../../data/messages/use.ts";
import { SYSTEM_ID } from "../../platform/system.ts";

/** The active effect that this consequence gives. Undefined for a condition, which is made from its status. */
export function effectDataOf({ effect, key, duration, rounds }: Consequence): Record<string, unknown> | undefined {
  return effect ? { ...effect, flags: { [SYSTEM_ID]: { given: { key, duration, rounds } } } } : undefined;
}
