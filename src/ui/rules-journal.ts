// The system's own journals. They hold both rule texts, and show what the world plays.
import { isInPlay } from "../data/in-play.ts";
import { pinName, SYSTEM_ID } from "../platform/system.ts";
import { valueAt } from "../platform/value-at.ts";
import { ASPECTS } from "../rules/rule-sets.ts";
import { stockPack } from "../play/game/stock-packs.ts";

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

export const isRulesPage = (name?: string): name is RulesPage => name !== undefined && Object.hasOwn(PAGES, name);

const unplayed = (): string[] => ASPECTS.filter((aspect) => !isInPlay(aspect));

function isPageInPlay(page: unknown): boolean {
  const only = valueAt(page, `flags.${SYSTEM_ID}.only`);
  return !Array.isArray(only) || !unplayed().some((aspect) => only.includes(aspect));
}

/** The rules and the adventure name this sheet in their flags. Other journals keep Foundry's own. */
export function registerRulesSheet(): void {
  class RulesSheet extends foundry.applications.sheets.journal.JournalEntrySheet {
    isPageVisible(page: JournalEntryPage.Implementation): boolean {
      // @ts-expect-error The typings of this sheet are a stub without its methods.
      return isPageInPlay(page) && Boolean(super.isPageVisible(page));
    }
  }
  pinName(RulesSheet, "RulesSheet");
  const options = { canBeDefault: false, label: "SC.Sheet.label" };
  foundry.applications.apps.DocumentSheetConfig.registerSheet(JournalEntry, SYSTEM_ID, RulesSheet, options);

  // Foundry draws pages as they come into view, so passages are hidden by a style and not taken out.
  Hooks.on("renderJournalEntrySheet", (sheet, element) => {
    if (sheet instanceof RulesSheet) element.dataset.scWithout = [...unplayed(), game.user.isGM ? "" : "gm"].join(" ");
  });
  Hooks.on("schicksal-chance.settingsChange", () => {
    for (const open of foundry.applications.instances.values()) if (open instanceof RulesSheet) void open.render();
  });
}

/** Opens the players' rules in the user's language. */
export async function openRules(page: RulesPage = "welcome"): Promise<void> {
  const journal: unknown = await stockPack("rules").getDocument(JOURNAL);
  if (!(journal instanceof JournalEntry)) return;
  const options: object = { pageId: isPageInPlay(journal.pages.get(PAGES[page])) ? PAGES[page] : PAGES.welcome };
  await journal.sheet?.render(true, options);
}
