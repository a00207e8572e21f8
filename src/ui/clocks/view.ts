// Clocks as this viewer may see them.
import type { Clock } from "../../data/clocks/clock.ts";
import { clocksInView, findClock, seesClock } from "../../data/clocks/lookup.ts";
import type { CheckMessage } from "../../data/messages/check-index.ts";
import { translate } from "../../platform/i18n.ts";
import type { NamedClocks } from "../../play/clocks/named.ts";
import { isFull } from "../../rules/clocks.ts";
import type { Field } from "../windows/prompt.ts";

/** For `{{> sc-clock}}`. */
export interface DialView {
  id: string;
  name: string;
  size: number;
  value: number;
  hidden: boolean;
  closed: boolean;
  full: boolean;
  mayTick: boolean;
}

export function dialOf(clock: Clock): DialView {
  const { id, name, size, value, hidden, closed } = clock;
  return { id, name, size, value, hidden, closed, full: isFull(clock), mayTick: game.user.isGM && !closed };
}

export interface ClockChoice {
  value: string;
  label: string;
}

/** For `{{> sc-clock-fields}}`, which draws nothing where there is no choice. */
export const clockChoices = (): ClockChoice[] => clocksInView().map(({ id, name }) => ({ value: id, label: name }));

/** What those fields say. A field that is absent or blank names no clock, so that it adds nothing to the options. */
export function chosenClocks(entries: { text(name: string): string | undefined }): NamedClocks {
  const [clock, danger] = [entries.text("clock"), entries.text("danger")];
  return { ...(clock && { clock }), ...(danger && { danger }) };
}

/** For the question after a cost. No field where no clock is open. It proposes to keep the tick that the failure gave. */
export function costClockField({ system }: CheckMessage): Field[] {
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
