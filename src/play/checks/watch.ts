// Notices what checks have to catch up with: after another user's change, a closed tab or a failed write.
import type { Account, Receipt } from "../../books/account.ts";
import { accountOf } from "../../data/accounts.ts";
import { allCreatures, findCreature, isCreature, type Creature } from "../../data/actors/lookup.ts";
import { veto } from "../../data/limits.ts";
import { allChecks, asCheck, checksOf, findCheck, type CheckMessage } from "../../data/messages/check-index.ts";
import { netOf } from "../../data/messages/check-result.ts";
import { valueAt } from "../../platform/value-at.ts";
import { stepIn } from "../duties.ts";
import { onBooking } from "../mending.ts";
import { isUnbooked } from "./entry.ts";
import { booking, copying, dutiesOf, judgedBy, sequelsOf } from "./settle.ts";

function watch(message: CheckMessage, userId?: string): void {
  for (const duty of [message, ...judgedBy(message)].flatMap(dutiesOf)) stepIn(duty, userId);
}

/** Lets a card show the revisions in its receipts, whether or not it has a copy yet. Returns whether any was new. */
function showRevisions(message: CheckMessage, userId?: string): boolean {
  const isRevised = message.takeRevisions();
  stepIn(copying(message), userId);
  return isRevised;
}

function onReceipt({ terms }: Account, { deed, user }: Receipt, userId: string): void {
  const message = findCheck(deed);
  if (message?.system.actor.uuid !== terms.keeper.uuid || !showRevisions(message, userId)) return;
  // Only a user's own action starts further bookings. Otherwise two tabs that disagree would correct each other for
  // ever.
  if (user !== undefined || message.system.cameSecond) watch(message, userId);
  else for (const duty of sequelsOf(message)) stepIn(duty, userId);
}

/**
 * An import closes only the cards that its author had seen. Any that were made while it was on its way are booked
 * again.
 */
function onImport(actor: unknown, options: object, userId: string): void {
  if (!isCreature(actor) || valueAt(options, "recursive") !== false) return;
  for (const message of checksOf(actor.uuid)) {
    message.takeRevisions();
    stepIn(booking(message), userId);
  }
}

function onMessage(message: unknown, userId: string): void {
  const check = asCheck(message);
  if (check) watch(check, userId);
}

function onMessageUpdate(message: ChatMessage.Implementation, changes: object, userId: string): void {
  if (valueAt(changes, "system.revisions") || valueAt(changes, "system.dealt")) return;
  if (asCheck(message)) return onMessage(message, userId);
  for (const duty of checksOf(message.id ?? "").flatMap(dutiesOf)) stepIn(duty, userId);
}

/** Until its points are booked, the card is the only record of them. */
function mayDelete(message: CheckMessage | undefined): boolean {
  const actor = message && findCreature(message.system.actor.uuid);
  if (!actor || !isUnbooked(actor, message) || !netOf(message.system.points)) return true;
  const duty = booking(message);
  stepIn(duty);
  return duty.isDone() || veto("SC.Refusal.stillBooking", actor.name);
}

const bookedChecksOf = (actor: Creature): CheckMessage[] =>
  [...new Set(accountOf(actor, "chance").receipts.map(({ deed }) => deed))].flatMap((id) => findCheck(id) ?? []);

export function watchChecks(): void {
  Hooks.on("createChatMessage", (message, _options, userId) => onMessage(message, userId));
  Hooks.on("updateChatMessage", (message, changes, _options, userId) => onMessageUpdate(message, changes, userId));
  Hooks.on("preDeleteChatMessage", (message) => mayDelete(asCheck(message)));
  // A blind side's card hid the verdict of the other, which may now earn.
  Hooks.on("deleteChatMessage", (message, _options, userId) => onMessage(message, userId));
  Hooks.on("updateActor", (actor, _changes, options, userId) => onImport(actor, options, userId));
  onBooking(onReceipt);
  for (const message of allCreatures().flatMap(bookedChecksOf)) showRevisions(message);
  for (const duty of allChecks().flatMap(dutiesOf)) stepIn(duty);
}
