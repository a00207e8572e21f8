import { isCreature } from "../data/actors/lookup.ts";
import { valueAt } from "../platform/value-at.ts";

/**
 * Foundry may rebuild an unlinked token's actor from `toObject`, where the books' moves are absorbed already. A diff
 * against that drops what a typed number absorbs, and the token would be moved twice. So such updates are sent undiffed.
 */
export function undiffedOnMovedToken<Operation extends object | undefined>(operation: Operation): Operation {
  const parent = valueAt(operation, "parent");
  const actor: unknown = parent instanceof TokenDocument ? parent.actor : parent;
  if (!isCreature(actor) || !actor.system.tokenId) return operation;
  return Object.keys(actor.system.ledgers.pages.moves).length ? { ...operation, diff: false } : operation;
}
