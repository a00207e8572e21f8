// The documents that the installation check makes carry a flag, by which they are hidden and later removed.
import { SYSTEM_ID } from "./system.ts";
import { valueAt } from "./value-at.ts";

/** The key in `sessionStorage` of a check that goes on after a reload. */
export const BEFORE_RELOAD = `${SYSTEM_ID}.selfCheck`;

export type ScratchFlags = Record<string, Record<string, unknown>>;

export const scratchFlags = (): ScratchFlags => ({
  [SYSTEM_ID]: { scratchOf: game.user.id },
});

/** The id of the GM whose check made this document; undefined for any other document. */
export function scratchOwnerOf(document: unknown): string | undefined {
  const owner = valueAt(document, `flags.${SYSTEM_ID}.scratchOf`);
  return typeof owner === "string" ? owner : undefined;
}
