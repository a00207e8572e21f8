// Notices what the books and the cards have to catch up with: after another user's change, a closed tab or a failed write.
import { findCreature, isCreature, type Creature } from "../../data/actors/lookup.ts";
import { veto } from "../../data/limits.ts";
import { allChecks, asCheck, checksOf, findCheck, type CheckMessage } from "../../data/messages/check-index.ts";
import { bookingOf } from "../../documents/actor.ts";
import { valueAt } from "../../platform/value-at.ts";
import { revealsGap } from "../../rules/chain.ts";
import { bookableOf, standingOf } from "./chance-postings.ts";
import { markOutOfDate } from "./commit.ts";
import { stepIn } from "./duties.ts";
import { booking, copying, dutiesOf, judgedBy, sequelsOf } from "./settle.ts";

function watch(message: CheckMessage, cause?: User.Implementation): void {
  for (const duty of [message, ...judgedBy(message)].flatMap(dutiesOf)) stepIn(duty, cause);
}

/** Lets the cards show the revisions in these books, whether or not they have a copy yet. */
function showRevisions(actor: Creature, cause?: User.Implementation): CheckMessage[] {
  const ids = new Set(Object.values(actor.system.ledgers.pages.revisions).map(({ check }) => check));
  const messages = [...ids]
    .flatMap((id) => findCheck(id) ?? [])
    .filter(({ system }) => system.actor.uuid === actor.uuid);
  const revised = messages.filter((message) => message.takeRevisions());
  for (const message of messages) stepIn(copying(message), cause);
  return revised;
}

function onBooking(actor: unknown, options: object, userId: string): void {
  const booked = bookingOf(options);
  if (!booked || !isCreature(actor)) return;
  const { links, chain } = actor.system.ledgers;
  const link = links.get(booked.key);
  if (link && revealsGap(link, chain, links)) markOutOfDate(actor);
  const cause = game.users.get(userId);
  const revised = showRevisions(actor, cause);
  // A booking that only followed starts nothing: two tabs that see things differently would never stop.
  for (const message of revised) {
    if (!booked.follows || message.system.cameSecond) watch(message, cause);
    else for (const duty of sequelsOf(message)) stepIn(duty, cause);
  }
}

/** An import that lands late has closed the books only to the cards that it saw. Those made since count on top of it. */
function onImport(actor: unknown, userId: string): void {
  if (!isCreature(actor)) return;
  const { counted, head } = actor.system.ledgers.chain;
  if (counted.get(head)?.after !== null) return;
  for (const message of checksOf(actor.uuid)) stepIn(booking(message), game.users.get(userId));
}

function onMessage(message: unknown, userId: string): void {
  const check = asCheck(message);
  if (check) watch(check, game.users.get(userId));
}

function onMessageUpdate(message: ChatMessage.Implementation, changes: object, userId: string): void {
  const cause = game.users.get(userId);
  const check = asCheck(message);
  if (!check) {
    for (const duty of checksOf(message.id ?? "").flatMap(dutiesOf)) stepIn(duty, cause);
    return;
  }
  const booked = findCreature(check.system.actor.uuid)?.system.ledgers.pages.checks[check.id];
  const isMereCopy = valueAt(changes, "system.revisions") && (booked?.revision ?? Infinity) >= check.system.revision;
  if (!isMereCopy) watch(check, cause);
}

/** Until the ledger has its points, the card is the only record of them. */
function mayDelete(message: CheckMessage | undefined): boolean {
  const actor = message && findCreature(message.system.actor.uuid);
  if (!actor || standingOf(actor.system.ledgers.pages, message) !== "new" || !bookableOf(message.system)) return true;
  const duty = booking(message);
  stepIn(duty);
  return duty.isDone() || veto("SC.Refusal.stillBooking", actor.name);
}

function catchUp(): void {
  const checks = allChecks();
  for (const uuid of new Set(checks.map(({ system }) => system.actor.uuid))) {
    const actor = findCreature(uuid);
    if (actor) showRevisions(actor);
  }
  for (const duty of checks.flatMap(dutiesOf)) stepIn(duty);
}

export function watchBooks(): void {
  Hooks.on("createChatMessage", (message, _options, userId) => onMessage(message, userId));
  Hooks.on("updateChatMessage", (message, changes, _options, userId) => onMessageUpdate(message, changes, userId));
  Hooks.on("preDeleteChatMessage", (message) => mayDelete(asCheck(message)));
  // A blind side's card hid the verdict of the other, which may now earn.
  Hooks.on("deleteChatMessage", (message, _options, userId) => onMessage(message, userId));
  Hooks.on("updateActor", (actor, _changes, options, userId) => onBooking(actor, options, userId));
  Hooks.on("updateActor", (actor, _changes, _options, userId) => onImport(actor, userId));
  catchUp();
}
