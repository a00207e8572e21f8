import { findClock } from "../../../data/clocks/lookup.ts";
import { SYSTEM_ID } from "../../../platform/system.ts";
import { tickClock } from "../../../play/clocks/manage.ts";
import { PANEL_HOME } from "../../clocks/panel.ts";
import type { Bench } from "../bench.ts";
import { step, type Finding, type Step } from "../step.ts";

/** A clock's ticks are kept in a journal entry's flags. */
async function clocks(bench: Bench): Promise<Finding> {
  const flags = { [SYSTEM_ID]: { clock: { size: 4, value: 0, hidden: true, closed: false } } };
  const id = await bench.newJournalEntry(flags);
  for (const ticks of [3, -1]) await tickClock(id, ticks);
  return {
    expected: { value: 2, panelHome: true },
    came: { value: findClock(id)?.value, panelHome: Boolean(document.querySelector(PANEL_HOME)) },
  };
}

export const clockSteps = (): Step[] => [step("clocks", clocks)];
