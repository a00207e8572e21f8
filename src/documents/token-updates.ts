// An unlinked token inherits what it has not changed, the books' moves included. These keep its typed numbers its own.
import { isCreature, type Creature } from "../data/actors/lookup.ts";
import { valuePath } from "../data/actors/resources.ts";
import { absorbMove } from "../data/books/moves.ts";
import { nextLink } from "../data/books/writing.ts";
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

/** Completes an update of a token's health or resources, so that later harm to its original leaves them alone. */
export function detachTypedResources({ system: stored }: Creature, system: object): void {
  const isTyped = (path: string): boolean => typeof valueAt(system, path) === "number";
  const typed = Object.keys(stored.worked.resources).map(valuePath).filter(isTyped);
  if (!stored.tokenId || !typed.length || valueAt(system, "absorbed")) return;
  for (const path of typed) absorbMove(system, stored, path);
  if (!stored.ledgers.chain.head) Object.assign(system, { books: nextLink(stored.ledgers, {}).volumes });
}
