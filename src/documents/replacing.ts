// Data that arrives from outside, with a duplicate, an import or a restored backup, has its own numbers. So no card
// that is older than it may ever be booked on it.
import { readReceipts, receiptKey, type Account, type StoredReceipt } from "../books/account.ts";
import { accountsOf, holderOf, WORLD_ACTOR } from "../data/accounts.ts";
import type { Creature } from "../data/actors/lookup.ts";
import { newestCardTime } from "../data/messages/check-index.ts";
import { deletionOf, replacementOf } from "../platform/generation.ts";
import { valueAt } from "../platform/value-at.ts";
import { count } from "../rules/receipts.ts";
import { isSameJson } from "../text/same-json.ts";

/**
 * The receipts or attempts of the actor that this data came from. A token's data lists them after the inherited ones.
 */
const ownIn = (system: unknown, field: string): object => Object(Object.values(valueAt(system, field) ?? {}).at(-1));

/**
 * The receipt that closes all cards so far. It notes where each ledger ended, so that the recap does not count imported
 * lines as this evening's gains.
 */
function closingOf(accounts: object): Record<string, StoredReceipt> {
  const last = ["chance", "experience"].flatMap((name) => readReceipts(valueAt(accounts, name)).slice(-1));
  const note = { lines: last.flatMap(({ deed, id }) => [deed, id]) };
  const key = receiptKey(foundry.utils.randomID(8), 0, "import");
  return { [key]: { by: 0, seen: 0, at: Date.now(), card: newestCardTime(), note } };
}

/**
 * The data's accounts, closed to every card so far.
 * Times from another world mean nothing here, so those are dropped.
 */
function closedAccounts(system: unknown): Record<string, object> {
  const accounts = ownIn(system, "receipts");
  const undated = JSON.parse(JSON.stringify(accounts, (name, value: unknown) => (name === "card" ? 0 : value)));
  // A gift that is still on its way is for the original alone.
  for (const { key, isPending } of readReceipts(undated.gifts))
    if (isPending) Reflect.deleteProperty(undated.gifts, key);
  return { ...undated, closings: closingOf(accounts) };
}

/** For an actor about to be created. A copy has the original's ledgers and no attempts; a restored actor has both. */
export function historyOfNewActor({ _source: { system } }: Creature, isRestored: boolean): object {
  const hasHistory = Object.keys(ownIn(system, "receipts")).length > 0;
  return {
    ...replacementOf("receipts", hasHistory || isRestored ? { [WORLD_ACTOR]: closedAccounts(system) } : {}),
    ...replacementOf("attempts", isRestored ? { [WORLD_ACTOR]: ownIn(system, "attempts") } : {}),
  };
}

/**
 * A receipt that raises an account's count above that of the account that it replaces. A write that is still on its way
 * then looks as if it had crossed the import, and is counted on top of it.
 */
function overtaking(replaced: Account, stored: unknown, system: object): Record<string, StoredReceipt> {
  const receipts = readReceipts(stored);
  const value = Number(valueAt({ system }, replaced.terms.number?.path ?? "") ?? replaced.stored);
  const opening = receipts.length ? count(receipts, false).opening : { value, count: 0 };
  const raised = { value: opening.value, count: opening.count + replaced.length + 1, card: 0 };
  return { [receiptKey(foundry.utils.randomID(8), 0, "import")]: { by: 0, seen: 0, at: Date.now(), opening: raised } };
}

/** For the `system` of an update that replaces all of an actor's data. */
export function takeOverHistory(actor: Creature, system: object): void {
  const [holder, accounts] = [holderOf(actor), closedAccounts(system)];
  for (const replaced of accountsOf(actor).filter(({ terms }) => terms.number)) {
    const name = replaced.terms.path.split(".").at(-1) ?? "";
    accounts[name] = { ...accounts[name], ...overtaking(replaced, accounts[name], system) };
  }
  Object.assign(system, { receipts: { [holder]: accounts }, attempts: { [holder]: ownIn(system, "attempts") } });
}

/** The option of an update that really means to change attempts. Without it they are dropped: see `keepHistory`. */
export const AS_HISTORY: object = { isHistory: true };

/**
 * For the `system` of an update that is merged in. Receipts and attempts in it are dropped, as a macro may write back
 * an old copy of the data. If the receipts differ, the cards so far are closed.
 */
export function keepHistory(actor: Creature, system: object): void {
  const [given, holder] = [valueAt(system, "receipts"), holderOf(actor)];
  for (const field of ["receipts", "attempts"]) Reflect.deleteProperty(system, field);
  if (!given || isSameJson(given, actor.system._source.receipts)) return;
  Object.assign(system, { receipts: { [holder]: { closings: closingOf({}) } } });
}

/** Changes for a token about to be created, which need not carry the history of the one that it was copied from. */
export function withoutCopiedHistory({ _source }: TokenDocument.Implementation): object {
  const fields = ["receipts", "attempts"].filter((field) => valueAt(_source, `delta.system.${field}`));
  return fields.length ? { delta: { system: deletionOf(fields) } } : {};
}
