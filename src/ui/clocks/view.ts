// Clocks as this viewer may see them.
import type { Clock } from "../../data/clocks/clock.ts";
import { clocksInView, findClock, seesClock } from "../../data/clocks/lookup.ts";
import type { CheckMessage } from "../../data/messages/check-index.ts";
import { translate } from "../../platform/i18n.ts";
import type { NamedClocks } from "../../play/clocks/named.ts";
import { awaitsReveal, clockIdsOf, outstandingOn, segmentsDueOn } from "../../play/clocks/of-checks.ts";
import { isFull } from "../../rules/clocks.ts";
import type { Option } from "../options.ts";
import type { PromptField } from "../windows/prompt.ts";

/** For `{{> sc-clock}}`. */
export interface DialView {
  id: string;
  name: string;
  size: number;
  value: number;
  hidden: boolean;
  closed: boolean;
  full: boolean;
  mayMove: boolean;
}

export function dialOf(clock: Clock): DialView {
  const { id, name, size, value, hidden, closed } = clock;
  return { id, name, size, value, hidden, closed, full: isFull(clock), mayMove: game.user.isGM && !closed };
}

/** For `{{> sc-clock-fields}}`, which draws nothing where there is no choice. */
export const clockChoices = (): Option[] => clocksInView().map(({ id, name }) => ({ value: id, label: name }));

/** What those fields say. A field that is absent or blank names no clock, so that it adds nothing to the options. */
export function chosenClocks(entries: { text(name: string): string | undefined }): NamedClocks {
  const [clock, danger] = [entries.text("clock"), entries.text("danger")];
  return { ...(clock && { clock }), ...(danger && { danger }) };
}

/** For the question after a cost. No field where no clock is open. It proposes to keep the segment that the failure filled. */
export function costClockField({ system }: CheckMessage): PromptField[] {
  const open = clockChoices();
  const choices = [{ value: "", label: translate("SC.Clock.none") }, ...open];
  const proposed = open.some(({ value }) => value === system.danger) ? system.danger : "";
  const value = system.hasCost ? system.costClock : proposed;
  return open.length ? [{ name: "clock", label: "SC.Clock.ofCost", choices, value }] : [];
}

/** "Clock: Escape" and "Danger: Alarm", for the terms of a request or link. */
export function clockTerms(named: NamedClocks): string[] {
  return (["clock", "danger"] as const).flatMap((role) => {
    const clock = findClock(named[role] ?? "");
    return clock && seesClock(clock) ? translate(`SC.Clock.Named.${role}`, { name: clock.name }) : [];
  });
}

function segmentsMoved({ account }: Clock, { id }: CheckMessage): number {
  const { from = 0, to = 0 } = account.moveOf(account.latest(id)) ?? {};
  return to - from;
}

/** Below `SC.Clock.Card`; null where there is nothing to tell. */
function stateOf(clock: Clock, message: CheckMessage): string | null {
  const [due, applied] = [clock.account.dueOf(message.id), segmentsMoved(clock, message)];
  if (outstandingOn(clock, message)) return game.users.activeGM ? "pending" : "awaitsGm";
  if (!clock.closed && awaitsReveal(clock, message) && segmentsDueOn(clock, message) !== due) return "awaitsReveal";
  if (applied < due) return applied ? "noRoom" : "wasFull";
  return applied ? "ticked" : null;
}

/** What a check's card says that it has filled. */
export function clockNotes(message: CheckMessage): { icon: string; text: string }[] {
  const clocks = clockIdsOf(message).flatMap((id) => findClock(id) ?? []);
  return clocks.filter(seesClock).flatMap((clock) => {
    const state = stateOf(clock, message);
    if (!state) return [];
    const text = translate(`SC.Clock.Card.${state}`, {
      name: clock.name,
      ticks: segmentsMoved(clock, message),
    });
    return { icon: clock.hidden ? "eye-slash" : "chart-pie", text };
  });
}
