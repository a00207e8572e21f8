// K3: clocks follow the verdict of each check that names them.
import { findCreature } from "../../data/actors/lookup.ts";
import type { Clock, ClockChange } from "../../data/clocks/clock.ts";
import { findClock } from "../../data/clocks/lookup.ts";
import { isAuthentic, type CheckMessage } from "../../data/messages/check-index.ts";
import { throwOf } from "../../platform/dice-so-nice.ts";
import { follow, ticksFor } from "../../rules/clocks.ts";
import { standingOf } from "../books/chance-postings.ts";
import type { Duty } from "../books/duties.ts";
import { commitClock } from "./commit.ts";

/** S4: the stock cost that ticks the danger clock, unless the GM picks another. */
const HEAD_START = "SC.Cost.14";

const NO_SHARE = { due: 0, applied: 0, revision: 0 };

/** With those that an earlier cost named, which have a tick to give back. */
export function clockIdsOf({ system }: CheckMessage): string[] {
  const ofCosts = [...system.applied.values()].map(({ change }) => change.costClock);
  return [...new Set([system.clock, system.danger, system.costClock, ...ofCosts].flatMap((id) => id || []))];
}

export function dueOn({ id }: Clock, { system: check }: CheckMessage): number {
  const ticks = ticksFor(check, check.hasCost);
  const costClock = check.costClock || (check.cost.key === HEAD_START ? check.danger : "");
  const paysCost = id === costClock && check.hasCost;
  return (id === check.clock ? ticks.clock : 0) + (id === check.danger ? ticks.danger : 0) + Number(paysCost);
}

/** A shown clock that moved would tell everybody the verdict, and that of an opposed roll tells of both sides. */
export function awaitsReveal({ hidden }: Clock, message: CheckMessage): boolean {
  const { rival, voided } = message.system;
  return !hidden && !voided && [message, rival].some((side) => side?.whisper.length);
}

function isCurrent(message: CheckMessage): boolean {
  const pages = findCreature(message.system.actor.uuid)?.system.ledgers.pages;
  const predatesImport = pages && standingOf(pages, message) === "closed";
  return game.messages.has(message.id) && !message.system.isDamaged && isAuthentic(message) && !predatesImport;
}

/** Null if the clock shows all that it may of this check. */
export function outstandingOn(clock: Clock, message: CheckMessage): ClockChange | null {
  const booked = clock.shares[message.id] ?? NO_SHARE;
  const { revision } = message.system;
  const due = dueOn(clock, message);
  // A tab whose card lacks a revision must not take back what that revision ticked.
  if (clock.closed || due === booked.due || revision < booked.revision) return null;
  if (awaitsReveal(clock, message) || !isCurrent(message)) return null;
  const { value, share } = follow(clock, booked, due);
  return { value, shares: { [message.id]: { ...share, revision } } };
}

function ticking(message: CheckMessage, id: string): Duty {
  return {
    key: `tick ${id} ${message.id}`,
    mayDo: (user) => user.isGM,
    isDone() {
      const clock = findClock(id);
      return !clock || !outstandingOn(clock, message);
    },
    async run() {
      // A clock that moved while the dice still fly would tell the verdict.
      await Promise.all([message, message.system.rival].map((side) => side && throwOf(side.id)));
      await commitClock(id, (clock) => outstandingOn(clock, message));
    },
  };
}

export const ticksOf = (message: CheckMessage): Duty[] => clockIdsOf(message).map((id) => ticking(message, id));
