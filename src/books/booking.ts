// The one way to change an account: the new number and its receipt go into one update.
import { deletionOf } from "../platform/generation.ts";
import { translate } from "../platform/i18n.ts";
import { inTurn } from "../platform/in-turn.ts";
import { notify, Refusal } from "../platform/refusal.ts";
import { valueAt } from "../platform/value-at.ts";
import { count, droppable } from "../rules/receipts.ts";
import { receiptKey, type Account, type Receipt, type StoredReceipt } from "./account.ts";

/** What is to be booked. */
export interface Entry extends Pick<StoredReceipt, "by" | "min" | "max" | "isPayment" | "isPending" | "card" | "note"> {
  /** Left out for a deed that is never revised. */
  deed?: string;
  /** A user has asked for it, and is told if it turns out not to count. */
  isAsked?: boolean;
  /** Further changes of the keeper, for the same update. */
  also?: object;
}

/**
 * Works out what to book from the account as it is now, or undefined for nothing. It is called again whenever another
 * tab was quicker, so it must not write.
 */
export type Draft = (account: Account) => Entry | undefined;

/** The option by which `_preUpdate` tells a booking from a typed number. Its value is the account's path. */
const BOOKING = "booking";

export const bookedPath = (options: object): unknown => valueAt(options, BOOKING);

/** An account keeps about so many receipts, and drops older ones a few at a time. */
const KEPT = 120;
const FEWEST_DROPPED = 10;
const MOST_DROPPED = 150;

/** How often a booking is tried again after a rival came first. Only very many writers at once could reach it. */
const MOST_RACES = 20;
/** After so long without an answer from the server, the user is told that their change is still unconfirmed. */
const PATIENCE_MS = 6000;

let hasMissedUpdate = false;

/**
 * Whether this tab knows that it has missed an update, as after a lost connection. Foundry never sends those again. The
 * tab plays on, but it lacks receipts, and so neither mends nor drops any.
 */
export const isBehind = (): boolean => hasMissedUpdate;

export function noteMissedUpdate(name: string): void {
  if (!hasMissedUpdate) notify("warn", translate("SC.Books.outOfDate", { name }));
  hasMissedUpdate = true;
}

function newReceipt(account: Account, entry: Entry, seen: number): Receipt {
  const { deed = foundry.utils.randomID(8), isAsked, also: _also, ...terms } = entry;
  const id = foundry.utils.randomID(6);
  const key = receiptKey(deed, account.receiptsOf(deed).length, id);
  const user = isAsked ? game.user.id : undefined;
  return { ...terms, key, deed, id, after: account.latest(deed)?.id, user, seen, at: Date.now() };
}

/** Typing 7 over 10 is booked as −3. The bounds are widened to let it stand, as for 12 over a maximum of 10. */
export function typedEntry(from: number, to: number, max: number | null = null): Entry {
  return { by: to - from, min: to < 0 ? to : undefined, max: max === null ? undefined : Math.max(max, to) };
}

/** What the receipts say that the number is. */
const expectedOf = (account: Account): number =>
  isBehind() || !account.receipts.length ? account.written : account.count.value;

/**
 * A number can be set without passing our code, as through a token's `delta`. This is the receipt that it lacks, so
 * that counting again does not undo it. Its deed is named after the last receipt: if two tabs write it, they are rivals
 * and it counts once.
 */
function catchingUp(account: Account): Receipt[] {
  const { stored, written, receipts } = account;
  if (stored === written) return [];
  const entry = { ...typedEntry(expectedOf(account), stored), deed: `set${receipts.at(-1)?.id}` };
  return [{ ...newReceipt(account, entry, account.length), to: stored }];
}

/** Leaves out the fields that are undefined. */
const withoutGaps = (data: object): object => JSON.parse(JSON.stringify(data));

/** The update that books an entry, and its receipt. `typed` is the number that the update already sets. */
function bookingOf(account: Account, entry: Entry, typed?: number): { receipt: Receipt; changes: object } {
  const { receipts, stored, terms } = account;
  const { path, number, replays = false } = terms;
  const caughtUp = catchingUp(account);
  const receipt = newReceipt(account, entry, account.length + caughtUp.length);
  if (!receipts.length) receipt.opening = { value: stored, count: 0, card: 0 };

  const before = receipts.length ? count([...receipts, ...caughtUp], replays).value : stored;
  const after = count([...receipts, ...caughtUp, receipt], replays).value;
  // A tab that is behind would count wrongly, so it only moves the stored number by what this entry changes.
  const to = typed ?? (isBehind() ? Math.max(Math.min(0, stored), stored + after - before) : after);
  if (to !== stored) receipt.to = to;

  // Nothing is dropped from the oldest pending receipt on, since that still says what has to be done.
  const pending = receipts.findIndex((each) => each.isPending && each === account.latest(each.deed));
  const surplus = Math.min(receipts.length - KEPT, MOST_DROPPED, pending < 0 ? Infinity : pending);
  const drop = surplus >= FEWEST_DROPPED && !isBehind() ? droppable(receipts, replays, surplus) : undefined;
  if (drop) receipt.opening = drop.opening;

  const added = [...caughtUp, receipt].map(({ key, deed: _deed, id: _id, ...data }) => [key, withoutGaps(data)]);
  const changes = {};
  const dropped = deletionOf(drop?.dropped.map(({ key }) => key) ?? []);
  foundry.utils.setProperty(changes, path, { ...Object.fromEntries(added), ...dropped });
  if (number && to !== stored) foundry.utils.setProperty(changes, number.path, to);
  return { receipt, changes };
}

/** A write that fails only logs. Callers find out by looking for what they wrote. */
async function write({ terms: { keeper, path } }: Account, changes: object): Promise<void> {
  await keeper.update(changes, { [BOOKING]: path }).catch(console.warn);
}

/** Updates the marks on a stored receipt, as when its delivery has been made. Its amount never changes. */
export function markReceipt(
  account: Account,
  { key }: Receipt,
  done: Partial<Pick<StoredReceipt, "isPending" | "isPayment" | "user" | "note">>,
): Promise<void> {
  return write(account, { [`${account.terms.path}.${key}`]: done });
}

/** Writes the number that the receipts add up to, where crossing writes have left another. */
export async function mend(account: Account): Promise<void> {
  if (account.isMiscounted && !isBehind()) await write(account, bookingOf(account, { by: 0 }).changes);
}

/** Resolves to whether the receipt counts. */
async function attempt(locate: () => Account, entry: Entry): Promise<boolean> {
  const { name } = locate().terms.keeper;
  const { receipt, changes } = bookingOf(locate(), entry);
  const tellUnconfirmed = (): void => notify("info", translate("SC.Books.unconfirmed", { name }));
  const patience = entry.isAsked ? setTimeout(tellUnconfirmed, PATIENCE_MS) : undefined;
  await write(locate(), { ...changes, ...entry.also });
  clearTimeout(patience);

  const account = locate();
  const stored = account.receipts.find(({ key }) => key === receipt.key);
  // Refused by the server, or vetoed by a module.
  if (!stored) throw new Refusal("SC.Refusal.notSaved");
  const counts = account.moveOf(stored) !== undefined;
  await mend(account);
  // The caller is told of the loss now. Clearing `user` spares them a second notice at their next login.
  if (!counts && entry.isAsked) await markReceipt(account, stored, { user: "" });
  return counts;
}

/**
 * Books what `draft` works out. If another tab's receipt turns out to have been first, `draft` is asked again with that
 * one counted, and may throw a `Refusal`: of two who buy with the last coin, the second is told so.
 *
 * `find` gives the account as it is at that moment, or nothing once its keeper has been deleted.
 */
export function book(find: () => Account | undefined, draft: Draft): Promise<void> {
  function locate(): Account {
    const account = find();
    if (!account) throw new Refusal("SC.Refusal.notSaved");
    return account;
  }
  return inTurn(locate().terms.keeper.uuid, async () => {
    for (let race = 0; race < MOST_RACES; race++) {
      const entry = draft(locate());
      if (!entry || (await attempt(locate, entry))) return;
    }
    throw new Refusal("SC.Refusal.notSaved");
  });
}

/** For `_preUpdate`: adds the receipt for a number that these changes set directly. */
export function bookTyped(account: Account, changes: object, max: number | null = null): void {
  const given = valueAt(changes, account.terms.number?.path ?? "");
  const typed = typeof given === "string" && given.trim() ? Number(given) : given;
  if (typeof typed !== "number" || !Number.isFinite(typed) || typed === account.stored) return;
  const { path } = account.terms;
  const entry = typedEntry(isBehind() ? account.stored : account.value, typed, max);
  foundry.utils.setProperty(changes, path, valueAt(bookingOf(account, entry, typed).changes, path));
}
