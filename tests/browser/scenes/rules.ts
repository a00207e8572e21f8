import { opensWindow } from "../support/chrome.ts";
import { macro } from "../support/play.ts";
import { closeAll, type Scenes } from "./stage.ts";

/** Every page of the two rules journals. */
export const ruleBook: Scenes = async function* ({ gm }) {
  // The longest page is taller than a laptop's screen.
  await gm.setViewportSize({ width: 1366, height: 1300 });
  for (const book of [0, 1]) {
    const open = `const books = await game.packs.get("schicksal-chance.rules-" + game.i18n.lang).getDocuments();
      await books[${book}].sheet.render({ force: true, position: { top: 0, height: 1250 } });`;
    const journal = await opensWindow(gm, () => macro(gm, open));
    const pages = await journal.locator(".journal-page-content").all();
    for (const [number, page] of pages.entries()) yield [`rules-${book + 1}-${number + 1}`, page];
    await closeAll(gm);
  }
};
