// Watches every account: for writes that have crossed, for updates that this tab has missed, and for restored tokens.
import type { Account, Receipt } from "../books/account.ts";
import { isBehind, mend, noteMissedUpdate, markReceipt } from "../books/booking.ts";
import { accountsOf, itemAccount, receiptsIn } from "../data/accounts.ts";
import { allCreatures, findCreature, isCreature, type Creature } from "../data/actors/lookup.ts";
import { clockOf } from "../data/clocks/clock.ts";
import { allClocks } from "../data/clocks/lookup.ts";
import { checksOf, newestCardTime } from "../data/messages/check-index.ts";
import { allUses, participantsOf } from "../data/messages/use.ts";
import { translate } from "../platform/i18n.ts";
import { inTurn } from "../platform/in-turn.ts";
import { notify } from "../platform/refusal.ts";
import { valueAt } from "../platform/value-at.ts";
import { closeCards } from "./closing.ts";
import { stepIn, type Duty } from "./duties.ts";

type Keeper = Actor.Implementation | Item.Implementation | JournalEntry.Implementation;

function accountsIn(keeper: Keeper, changes?: object): Account[] {
  if (isCreature(keeper)) return keeper.pack ? [] : accountsOf(keeper, changes);
  const account =
    keeper instanceof JournalEntry ? clockOf(keeper)?.account : keeper instanceof Item && itemAccount(keeper);
  return account ? [account] : [];
}

type Listener = (account: Account, receipt: Receipt, userId: string) => void;

/** Calls back on every client for each receipt that is stored. */
export function onBooking(listener: (...args: [...Parameters<Listener>, Keeper]) => void): void {
  function onUpdate(keeper: Keeper, changes: object, _options: object, userId: string): void {
    if (!valueAt(changes, "system.receipts") && !valueAt(changes, "flags")) return;
    for (const account of accountsIn(keeper, changes)) {
      for (const receipt of receiptsIn(changes, account)) listener(account, receipt, userId, keeper);
    }
  }
  for (const hook of ["updateActor", "updateItem", "updateJournalEntry"] as const) Hooks.on(hook, onUpdate);
}

function mending(keeper: Keeper): Duty {
  const miscounted = (): Account | undefined => accountsIn(keeper).find(({ isMiscounted }) => isMiscounted);
  async function mendNext(): Promise<void> {
    const account = miscounted();
    if (account) await mend(account);
  }
  return {
    key: `mend ${keeper.uuid}`,
    mayDo: (user) => keeper.testUserPermission(user, "OWNER"),
    isDone: () => isBehind() || !miscounted(),
    run: () => inTurn(keeper.uuid, mendNext),
  };
}

function onReceipt(account: Account, { key, seen }: Receipt, userId: string, keeper: Keeper): void {
  const { opening } = account.count;
  const place = opening.count + account.receipts.findIndex((receipt) => receipt.key === key);
  // Its writer had seen more receipts than this tab has, so this tab has missed one.
  if (seen > place && keeper.isOwner) noteMissedUpdate(keeper.name);
  // Its writer had missed a receipt, and so may have written a wrong number. Nothing else starts a mend: two tabs that
  // have each missed something would otherwise correct each other for ever.
  if (seen < place) stepIn(mending(keeper), userId);
}

/** A tab that is behind cannot see that its write lost to a rival, so its user is told at their next login. */
function tellOfLost(account: Account): void {
  const lost = account.count.lost.filter(({ user }) => user === game.user.id);
  if (lost.length) notify("warn", translate("SC.Books.lost", { name: account.terms.keeper.name }));
  for (const receipt of lost) void markReceipt(account, receipt, { user: "" });
}

/**
 * A deleted token can come back under its old id, as by an undo. Old cards name it, and would be booked on it a second
 * time, so they are closed to it.
 */
function closeRestored(tokens: readonly TokenDocument.Implementation[], userId: string): void {
  if (userId !== game.user.id) return;
  const named = new Set(allUses().flatMap((message) => participantsOf(message).map(({ uuid }) => uuid)));
  const uuids = tokens.flatMap(({ actorLink, uuid, actorId }) => (actorLink ? [] : `${uuid}.Actor.${actorId}`));
  const restored = uuids.filter((uuid) => named.has(uuid) || checksOf(uuid).length);
  for (const actor of restored.flatMap((uuid) => findCreature(uuid) ?? [])) {
    closeCards(actor, newestCardTime()).catch(console.warn);
  }
}

const withItems = (actor: Creature): Keeper[] => [actor, ...actor.items];

export function watchAccounts(): void {
  onBooking(onReceipt);
  Hooks.on("createScene", ({ tokens }, options, userId) => options.keepId && closeRestored(tokens.contents, userId));
  Hooks.on("createToken", (token, options, userId) => options.keepId && closeRestored([token], userId));
  Hooks.on("updateScene", ({ tokens }, changes, _options, userId) => {
    if (Object.keys(changes).some((key) => key.endsWith("tokens"))) closeRestored(tokens.contents, userId);
  });
  const keepers = [...allCreatures().flatMap(withItems), ...allClocks().map(({ entry }) => entry)];
  for (const keeper of keepers.filter(({ isOwner }) => isOwner)) {
    stepIn(mending(keeper));
    accountsIn(keeper).forEach(tellOfLost);
  }
}
