// What gifts, clocks and the recap of an evening need of Foundry.
import { accountOf } from "../../../data/accounts.ts";
import { findClock } from "../../../data/clocks/lookup.ts";
import { GearData } from "../../../data/items/gear.ts";
import { SYSTEM_ID } from "../../../platform/system.ts";
import { moveClock } from "../../../play/clocks/manage.ts";
import { recapHtml } from "../../../play/evening/page.ts";
import { give } from "../../../play/giving/give.ts";
import { PANEL_HOME } from "../../clocks/panel.ts";
import type { Bench } from "../bench.ts";
import { allOf, type Finding, required, step, type Step } from "../step.ts";

/** A gift arrives only if Foundry keeps the id that it is given, on a token too. */
async function giving(bench: Bench): Promise<Finding> {
  const giver = await bench.newActor();
  const receiver = await bench.newTokenOf(await bench.actor("npc"));
  const gearOf = ({ items }: Actor.Implementation): Item.Implementation[] =>
    items.filter(({ system }) => system instanceof GearData);
  await giver.createEmbeddedDocuments("Item", [{ name: giver.name, type: "gear" }]);
  await give(required(gearOf(giver)[0], "gear"), receiver);
  const { deeds } = accountOf(receiver, "gifts").count;
  return {
    expected: { left: 0, signedFor: [true] },
    came: { left: gearOf(giver).length, signedFor: gearOf(receiver).map(({ id }) => deeds.has(id ?? "")) },
  };
}

/** A clock's segments are kept in a journal entry's flags. */
async function clocks(bench: Bench): Promise<Finding> {
  const flags = { [SYSTEM_ID]: { clock: { size: 4, value: 0, hidden: true, closed: false } } };
  const id = await bench.newJournalEntry(flags);
  for (const segments of [3, -1]) await moveClock(id, segments);
  return {
    expected: { value: 2, panelHome: true },
    came: { value: findClock(id)?.value, panelHome: Boolean(document.querySelector(PANEL_HOME)) },
  };
}

/** An evening is known by its recap's id, and the chart is markup that the server's cleaning must leave in. */
async function recap(bench: Bench): Promise<Finding> {
  const lucky = { name: "A", earned: 0, spent: 0, experience: 0, luck: { rolls: 2, successes: 2, expected: 1 } };
  const html = recapHtml({ since: null, isPartial: false, moments: [], clocks: [], members: [lucky] });
  const id = foundry.utils.randomID();
  const entry = await bench.newJournalPage(id, html);
  const stored = new DOMParser().parseFromString(entry.pages.contents[0]?.text.content ?? "", "text/html");
  const bar = stored.querySelector(".sc-recap .sc-luck [data-outcome][style*=width]");
  return allOf({ keepsItsId: entry.id === id, keepsChart: bar !== null });
}

export const campaignSteps = (): Step[] => [step("giving", giving), step("clocks", clocks), step("recap", recap)];
