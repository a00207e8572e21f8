// K3: clocks follow the verdict of each check that names them.
import type { Entry } from "../../books/booking.ts";
import { closedUntil } from "../../data/accounts.ts";
import { findCreature } from "../../data/actors/lookup.ts";
import type { Clock } from "../../data/clocks/clock.ts";
import { findClock } from "../../data/clocks/lookup.ts";
import { madeAt, type CheckMessage, isSound } from "../../data/messages/check-index.ts";
import { throwOf } from "../../platform/dice-so-nice.ts";
import { segmentsFor } from "../../rules/clocks.ts";
import type { Duty } from "../duties.ts";
import { bookOnClock } from "./manage.ts";

/** S4: the stock cost that moves the danger clock, unless the GM picks another. */
const HEAD_START = "SC.Cost.14";

/** The clocks that a check moves, and those that an earlier cost of it has moved, which may have to be taken back. */
export function clockIdsOf({ system }: CheckMessage): string[] {
  const ofCosts = system.applied.map(({ change }) => String(change.costClock ?? ""));
  return [...new Set([system.clock, system.danger, system.costClock, ...ofCosts].flatMap((id) => id || []))];
}

export function segmentsDueOn({ id }: Clock, { system: check }: CheckMessage): number {
  const segments = segmentsFor(check, check.hasCost);
  const costClock = check.costClock || (check.cost.key === HEAD_START ? check.danger : "");
  const paysCost = id === costClock && check.hasCost;
  return (id === check.clock ? segments.clock : 0) + (id === check.danger ? segments.danger : 0) + Number(paysCost);
}

/** A shown clock that moved would tell everybody the verdict, and that of an opposed roll tells of both sides. */
export function awaitsReveal({ hidden }: Clock, message: CheckMessage): boolean {
  const { rival, voided } = message.system;
  return !hidden && !voided && [message, rival].some((side) => side?.whisper.length);
}

function isCurrent(message: CheckMessage): boolean {
  const actor = findCreature(message.system.actor.uuid);
  const isClosed = actor && madeAt(message) <= closedUntil(actor);
  return isSound(message) && !isClosed;
}

/**
 * Undefined if the clock shows all that it may of this check.
 * Its receipts note how often the check had been revised.
 */
export function outstandingOn(clock: Clock, message: CheckMessage): Entry | undefined {
  const { account, size: max } = clock;
  const [deed, card, revisions] = [message.id, madeAt(message), message.system.applied.length];
  const by = segmentsDueOn(clock, message) - account.dueOf(deed);
  // A tab whose card lacks a revision must not take back what that revision filled.
  if (!by || clock.closed || account.isClosedTo(card) || revisions < Number(account.latest(deed)?.note)) return;
  return awaitsReveal(clock, message) || !isCurrent(message) ? undefined : { deed, by, max, card, note: revisions };
}

function moving(message: CheckMessage, id: string): Duty {
  return {
    key: `clock ${id} ${message.id}`,
    mayDo: (user) => user.isGM,
    isDone() {
      const clock = findClock(id);
      return !clock || !outstandingOn(clock, message);
    },
    async run() {
      // A clock that moved while the dice still fly would tell the verdict.
      await Promise.all([message, message.system.rival].map((side) => side && throwOf(side.id)));
      await bookOnClock(id, (clock) => outstandingOn(clock, message));
    },
  };
}

export const clockDutiesOf = (message: CheckMessage): Duty[] => clockIdsOf(message).map((id) => moving(message, id));
