// The rules journal, which sheets and cards open at the page that explains something.
import { stockPack } from "../play/stock-packs.ts";

/** The players' rules. A compendium's ids follow from its source, are the same in each language and never change. */
const JOURNAL = "5b65572ada9e3615";

const PAGES = {
  welcome: "10cff0dbbc1be8b7",
  character: "308f45a190ca1f39",
  advantages: "3fbf218bd174c605",
  chance: "9f0eeb30ab310796",
  opposed: "5984904118b63945",
  conditions: "1335124042fe3162",
  values: "dd9f2a3779dd83a5",
  uses: "43b3fa8e22181836",
};
export type RulesPage = keyof typeof PAGES;

/** Opens the players' rules in the user's language. */
export async function openRules(page: RulesPage = "welcome"): Promise<void> {
  const journal: unknown = await stockPack("rules").getDocument(JOURNAL);
  const options: object = { pageId: PAGES[page] };
  if (journal instanceof JournalEntry) await journal.sheet?.render(true, options);
}
