import { recapHtml } from "../../../play/evening/page.ts";
import type { Bench } from "../bench.ts";
import { allOf, step, type Finding, type Step } from "../step.ts";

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

export const eveningSteps = (): Step[] => [step("recap", recap)];
