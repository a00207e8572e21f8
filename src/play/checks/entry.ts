// Works out the receipt that a check needs on its actor's chance account. Its revision, its points and its attempt all
// go into that one write, so a point is never spent without its reroll, nor the other way round.
import type { Entry } from "../../books/booking.ts";
import { accountOf } from "../../data/accounts.ts";
import { attemptAt } from "../../data/actors/attempts.ts";
import { chanceNoteOf, compactNote, type ChanceNote } from "../../data/actors/chance-ledger.ts";
import { findCreature, type Creature } from "../../data/actors/lookup.ts";
import { madeAt, type CheckMessage } from "../../data/messages/check-index.ts";
import type { Change, CheckRecord } from "../../data/messages/check-record.ts";
import { dueFor, netOf, paidFor, seenRival, standingTry } from "../../data/messages/check-result.ts";
import { isMoot } from "../../data/messages/use.ts";
import { setting } from "../../data/settings.ts";
import { pointsAfter, underCap, type Points } from "../../rules/chance.ts";
import { isSameJson } from "../../text/same-json.ts";
import { isClosedCard } from "../closing.ts";
import { attemptChanges, standingAttempt } from "./attempts.ts";
import { termsOfRequest } from "./request-terms.ts";

export interface Revising {
  change?: Change;
  /** What new dice show. */
  faces?: number[];
  /** While the new dice fly, a moving balance would tell the verdict. The award then follows once they have landed. */
  defersAward?: boolean;
  /** For a task that is reopened. */
  withAdvantage?: boolean;
}

const bookedOf = (actor: Creature, { id }: CheckMessage): ChanceNote | undefined =>
  chanceNoteOf(accountOf(actor, "chance").latest(id));

const isTooOld = (actor: Creature, message: CheckMessage): boolean =>
  accountOf(actor, "chance").isClosedTo(madeAt(message));

/** It has no receipt yet, and may still get one. */
export const isUnbooked = (actor: Creature, message: CheckMessage): boolean =>
  !accountOf(actor, "chance").latest(message.id) && !isTooOld(actor, message);

/**
 * Whether card and receipts disagree on its revisions, as in a tab that has missed one.
 * Nothing may be built on that.
 */
export function lacksRevision(actor: Creature, message: CheckMessage): boolean {
  const booked = bookedOf(actor, message);
  return booked !== undefined && booked.revisions !== message.system.applied.length;
}

/** The balance once the actor has caught up with this check's card. */
export function balanceWith(actor: Creature, message: CheckMessage): number {
  const owed = isTooOld(actor, message) ? 0 : netOf(message.system.points) - (bookedOf(actor, message)?.net ?? 0);
  return accountOf(actor, "chance").value + owed;
}

/** Of two attempts at one task that were made at the same moment, the one that was posted first stands (D5). */
export function comesSecond(message: CheckMessage): boolean {
  const { task, voided, actor: roller } = message.system;
  const actor = task.id && !voided && !task.reopened ? findCreature(roller.uuid) : null;
  if (!actor || !isUnbooked(actor, message)) return false;
  const onRecord = attemptAt(actor, task.id);
  if (onRecord && !onRecord.reopened) return onRecord.check !== message.id;
  return (standingAttempt(actor, task.id, isUnbooked) ?? message) !== message;
}

/** The points of a check once it reads as `record`, and earns `due`. */
function pointsFor(actor: Creature, message: CheckMessage, record: CheckRecord, due: number): Points {
  const old = message.system;
  const cap = setting("chanceCap");
  // The award on a new card was worked out from the balance that its roller saw. If another has arrived since, less may
  // fit under the cap.
  const isFirstAward = isUnbooked(actor, message) && !old.applied.length;
  const before = accountOf(actor, "chance").value;
  const credited = isFirstAward ? underCap(old.points.credited, before, cap) : old.points.credited;
  const balance = balanceWith(actor, message) + credited - old.points.credited;
  const now = { due, paid: paidFor(record), newDice: standingTry(record) !== standingTry(old) };
  return { ...old.points, ...pointsAfter({ ...old.points, credited }, now, balance, cap) };
}

/** The changes that come from outside: its request has new terms, its use was voided, or another attempt came first. */
function changesAround(message: CheckMessage): Change {
  const isVoidedWithUse = !message.system.voided && isMoot(message) && !isClosedCard(message);
  return {
    ...termsOfRequest(message),
    ...(isVoidedWithUse && { voided: true, freeReroll: false }),
    ...(comesSecond(message) && { voided: true, cameSecond: true }),
  };
}

function differences(record: CheckRecord, old: CheckRecord): Change {
  const differs = ([name, value]: [string, unknown]): boolean => !isSameJson(value, Reflect.get(old, name));
  return Object.fromEntries(Object.entries(record).filter(differs));
}

function noteFor({ system: check }: CheckMessage, record: CheckRecord): Omit<ChanceNote, "revisions"> {
  const { points, voided, corrections, tries } = record;
  const isCorrected = corrections.length > 0 || tries.some(({ undone }) => undone);
  return {
    kind: voided ? "void" : isCorrected ? "correction" : "check",
    label: check.title,
    audience: check.audience,
    net: netOf(points),
    paid: points.paid,
    forgiven: Math.max(0, points.credited - points.due),
    endsOffer: record.followsOffer && !voided,
  };
}

/** Undefined if the receipts say all that there is to say. */
export function checkEntry(actor: Creature, message: CheckMessage, revising: Revising = {}): Entry | undefined {
  if (isTooOld(actor, message)) return undefined;
  const check = message.system;
  const old = check.record;
  const record = { ...old, ...changesAround(message), ...revising.change, ...seenRival(check.rivalScore) };
  const faces = revising.faces ?? check.throws[standingTry(record)] ?? [];
  record.points = pointsFor(actor, message, record, revising.defersAward ? 0 : dueFor(record, faces, check.isBlind));

  const change = differences(record, old);
  const isRevised = Object.keys(change).length > 0;
  const revisions = check.applied.length + Number(isRevised);
  const revision = isRevised ? { number: revisions, change, faces: revising.faces } : undefined;
  const [booked, note] = [bookedOf(actor, message), noteFor(message, record)];
  const by = note.net - (booked?.net ?? 0);
  const { withAdvantage } = revising;
  const also = attemptChanges(actor, message, { record, faces, withAdvantage, isFirstBooking: !booked });
  const isNews = booked ? !isSameJson(booked.audience, note.audience) : note.endsOffer;
  if (!by && !revision && !also && !isNews) return undefined;
  return { deed: message.id, card: madeAt(message), by, note: compactNote({ ...note, revisions, revision }), also };
}
