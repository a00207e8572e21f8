import { openActor, sidebar } from "../support/chrome.ts";
import { confirm } from "../support/play.ts";
import { closeAll, type Scenes } from "./stage.ts";

/** Every page of the adventure, and an NPC's notes with their links. */
export const adventure: Scenes = async function* ({ gm }) {
  // The longest page is taller than a laptop's screen.
  await gm.setViewportSize({ width: 1366, height: 1300 });
  await (await sidebar(gm, "journal")).locator(".sc-adventure-button").click();
  await confirm(gm);
  const journal = gm.locator(".journal-sheet");
  await journal.locator(".sc-link:visible").first().waitFor();
  await journal.evaluate(({ id }) => {
    Reflect.get(globalThis, "foundry").applications.instances.get(id).setPosition({ top: 0, height: 1250 });
  });
  const pages = await journal.locator(".journal-page-content").all();
  for (const [number, page] of pages.entries()) yield [`adventure-${number}`, page];
  await closeAll(gm);
  yield ["adventure-npc", await openActor(gm, "Hinz")];
  await closeAll(gm);
};
