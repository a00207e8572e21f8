// What a check's card says that it has ticked.
import type { Clock } from "../../data/clocks/clock.ts";
import { findClock, seesClock } from "../../data/clocks/lookup.ts";
import type { CheckMessage } from "../../data/messages/check-index.ts";
import { translate } from "../../platform/i18n.ts";
import { awaitsReveal, clockIdsOf, ticksDueOn, outstandingOn } from "../../play/clocks/ticks.ts";

function ticked({ account }: Clock, { id }: CheckMessage): number {
  const { from = 0, to = 0 } = account.moveOf(account.latest(id)) ?? {};
  return to - from;
}

/** Below `SC.Clock.Card`; null where there is nothing to tell. */
function stateOf(clock: Clock, message: CheckMessage): string | null {
  const [due, applied] = [clock.account.dueOf(message.id), ticked(clock, message)];
  if (outstandingOn(clock, message)) return game.users.activeGM ? "pending" : "awaitsGm";
  if (!clock.closed && awaitsReveal(clock, message) && ticksDueOn(clock, message) !== due) return "awaitsReveal";
  if (applied < due) return applied ? "noRoom" : "wasFull";
  return applied ? "ticked" : null;
}

export function tickNotes(message: CheckMessage): { icon: string; text: string }[] {
  const clocks = clockIdsOf(message).flatMap((id) => findClock(id) ?? []);
  return clocks.filter(seesClock).flatMap((clock) => {
    const state = stateOf(clock, message);
    if (!state) return [];
    const text = translate(`SC.Clock.Card.${state}`, {
      name: clock.name,
      ticks: ticked(clock, message),
    });
    return { icon: clock.hidden ? "eye-slash" : "chart-pie", text };
  });
}
