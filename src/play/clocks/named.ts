// The clocks that a check, request or link names.
import type { Clock } from "../../data/clocks/clock.ts";
import { allClocks, findClock, isOpenClock, requireClock, seesClock } from "../../data/clocks/lookup.ts";
import { translate } from "../../platform/i18n.ts";
import { notify, Refusal } from "../../platform/refusal.ts";
import { isFull } from "../../rules/clocks.ts";
import { fold } from "../../text/identifier.ts";

/** Ids. */
export interface NamedClocks {
  clock?: string;
  danger?: string;
}

export function requireOpenClock(id: string): string {
  if (requireClock(id).closed) throw new Refusal("SC.Clock.Refusal.closed");
  return id;
}

/** The refusals name no clock, since it may be hidden. */
export function requireOpenClocks({ clock, danger }: NamedClocks): void {
  for (const id of [clock, danger]) if (id) requireOpenClock(id);
  if (clock && clock === danger) throw new Refusal("SC.Clock.Refusal.same");
}

/** For a check on terms that were set earlier: it can still be rolled once their clocks are closed or deleted. */
export function stillOpen({ clock = "", danger = "" }: NamedClocks): NamedClocks {
  return { clock: isOpenClock(clock) ? clock : undefined, danger: isOpenClock(danger) ? danger : undefined };
}

const seenAmong = ({ clock = "", danger = "" }: NamedClocks): Clock[] =>
  [clock, danger].flatMap((id) => findClock(id) ?? []).filter(seesClock);

/** The check is still made, since it may matter without its clock. */
export function warnOfFull(named: NamedClocks): void {
  const full = seenAmong(named).filter((clock) => isFull(clock) && !clock.closed);
  for (const { name } of full) notify("warn", translate("SC.Clock.alreadyFull", { name }));
}

export function warnOfClosed(named: NamedClocks): void {
  const closed = seenAmong(named).filter((clock) => clock.closed);
  for (const { name } of closed) notify("warn", translate("SC.Clock.alreadyClosed", { name }));
}

/** By id, name or former name. Of several with one name, the newest that is open. */
export function clockNamed(name: string): Clock | undefined {
  const [clocks, isMeant] = [allClocks(), (other: string): boolean => fold(other) === fold(name)];
  const called = clocks.filter((clock) => isMeant(clock.name));
  const namesakes = called.length ? called : clocks.filter(({ formerNames }) => formerNames.some(isMeant));
  return findClock(name) ?? namesakes.findLast(({ closed }) => !closed) ?? namesakes.at(-1);
}

/** For a link, which people read: the name, unless that is secret or would find another clock. */
export function linkWordFor(id = ""): string | undefined {
  const clock = findClock(id);
  return clock && (!clock.hidden && clockNamed(clock.name)?.id === id ? clock.name : id);
}
