import { compareText } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { scratchOwnerOf } from "../../platform/scratch.ts";
import { clockOf, type Clock } from "./clock.ts";

export const findClock = (id: string): Clock | undefined => (id ? clockOf(game.journal.get(id)) : undefined);

export function requireClock(id: unknown): Clock {
  const clock = typeof id === "string" ? findClock(id) : undefined;
  if (!clock) throw new Refusal("SC.Clock.Refusal.gone");
  return clock;
}

export const isOpenClock = (id: string): boolean => findClock(id)?.closed === false;

export const seesClock = ({ hidden }: Clock): boolean => !hidden || game.user.isGM;

const createdAt = ({ entry }: Clock): number => entry._stats.createdTime ?? 0;

/** Oldest first, the closed and the hidden included. */
export function allClocks(): Clock[] {
  return game.journal.contents
    .flatMap((entry) => (scratchOwnerOf(entry) ? [] : (clockOf(entry) ?? [])))
    .sort((a, b) => createdAt(a) - createdAt(b) || compareText(a.name, b.name));
}

/** The open clocks that this user may know of. */
export const clocksInView = (): Clock[] => allClocks().filter((clock) => !clock.closed && seesClock(clock));

/** Calls back on every client when a clock has been created, changed or deleted. */
export function onClockChange(listener: (clock: Clock) => void): void {
  for (const hook of ["createJournalEntry", "updateJournalEntry", "deleteJournalEntry"] as const) {
    Hooks.on(hook, (entry: JournalEntry.Implementation) => {
      const clock = entry.pack ? undefined : clockOf(entry);
      if (clock) listener(clock);
    });
  }
}
