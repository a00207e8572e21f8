/** Foundry's own interface. Where its markup or canvas cannot be known, this calls its public API instead. */
import type { Locator, Page } from "@playwright/test";
import { opensWindow, type SidebarTab } from "./windows.ts";

/** A token is on the canvas, where no locator reaches. Its locator only stands for its id or name. */
const tokens = new WeakMap<Locator, string>();

export function token(page: Page, idOrName: string): Locator {
  const placed = page.locator("#board");
  tokens.set(placed, idOrName);
  return placed;
}

/** Waits until the token is drawn, and gives the placeable. */
const placeable = (placed: Locator) =>
  placed
    .page()
    .waitForFunction(
      (key) =>
        canvas.ready && canvas.tokens.placeables.find(({ document }) => [document.id, document.name].includes(key)),
      tokens.get(placed),
    );

/** Foundry starts with its sidebar folded. */
export const showChat = (page: Page): Promise<void> =>
  page.evaluate(() => {
    ui.sidebar.expand();
    ui.sidebar.changeTab("chat", "primary");
  });

/** A tab in the sidebar would hide the chat, so it is popped out, at the left edge. */
export async function sidebar(page: Page, tab: SidebarTab): Promise<Locator> {
  const id = await page.evaluate(async (tab) => {
    const popout = await ui[tab].renderPopout();
    popout.setPosition({ left: 110, top: 60 });
    return popout.id;
  }, tab);
  return page.locator(`[id="${id}"]`);
}

export async function openActor(page: Page, name: string): Promise<Locator> {
  const actor = await page.waitForFunction((name) => game.actors.getName(name), name);
  return opensWindow(page, () => actor.evaluate(({ sheet }) => void sheet.render({ force: true })));
}

export const openPack = (page: Page, name: string): Promise<Locator> =>
  opensWindow(page, () => page.evaluate((name) => void game.packs.get(`${game.system.id}.${name}`).render(true), name));

export async function dragToBoard(page: Page, actor: string | Locator): Promise<Locator> {
  const row = typeof actor === "string" ? null : await actor.elementHandle();
  const id = await page.evaluate(
    async ({ row, name }) => {
      const entryId = row?.dataset.entryId;
      const pack = row && foundry.applications.instances.get(row.closest(".application").id).collection;
      const actor = row
        ? await game.actors.importFromCompendium(pack, entryId)
        : game.actors.find((actor) => actor.name === name);
      const scene = game.scenes.active;
      const place = { x: 1200 + 100 * scene.tokens.size, y: 1000 };
      const [token] = await scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument(place)).toObject()]);
      return token.id;
    },
    { row, name: row ? "" : actor },
  );
  return token(page, id);
}

export async function selectToken(placed: Locator, { add = false } = {}): Promise<void> {
  await (await placeable(placed)).evaluate((token, add) => void token.control({ releaseOthers: !add }), add);
}

export async function targetToken(placed: Locator, { add = false } = {}): Promise<void> {
  await (await placeable(placed)).evaluate((token, add) => void token.setTarget(true, { releaseOthers: !add }), add);
}

export async function openToken(placed: Locator, { select = true } = {}): Promise<Locator> {
  if (select) await selectToken(placed);
  const token = await placeable(placed);
  return opensWindow(placed.page(), () => token.evaluate(({ actor }) => void actor.sheet.render({ force: true })));
}

export async function addToCombat(placed: Locator): Promise<void> {
  await (await placeable(placed)).evaluate(({ document }) => document.toggleCombatant({ active: true }));
}

export async function trackerCommand(page: Page, command: "rollAll" | "next" | "previous" | "end"): Promise<void> {
  const calls = {
    rollAll: "game.combat.rollAll()",
    next: "game.combat.started ? game.combat.nextTurn() : game.combat.startCombat()",
    previous: "game.combat.previousTurn()",
    end: "game.combat.delete()",
  };
  await page.evaluate(`(${calls[command]}).then(() => undefined)`);
}

export async function editBar(placed: Locator, bar: 1 | 2, text: string): Promise<void> {
  const token = await placeable(placed);
  await token.evaluate(
    async ({ document, actor }, { bar, text }) => {
      const { attribute, type } = document.getBarAttribute(`bar${bar}`);
      await actor.modifyTokenAttribute(attribute, Number(text), /^[+-]/.test(text), type === "bar");
    },
    { bar, text },
  );
}

/** The chat field is a text area on v13 and an editor on v14. Both show what goes wrong as a notification. */
export const typeInChat = (page: Page, text: string): Promise<void> =>
  page.evaluate((text) => void ui.chat.processMessage(text).catch((error) => ui.notifications.error(error)), text);

export const setVisibility = (page: Page, mode: "public" | "gm" | "blind" | "self"): Promise<void> =>
  page.evaluate(async (mode) => {
    if (game.release.generation >= 14) await game.settings.set("core", "messageMode", mode);
    else await game.settings.set("core", "rollMode", `${mode}roll`);
  }, mode);

/** What the entries of a message's context menu do. */
export const messageCommand = (card: Locator, command: "delete" | "reveal" | "conceal"): Promise<void> =>
  card.evaluate(async ({ dataset }, command) => {
    const message = game.messages.get(dataset.messageId);
    const whisper = command === "conceal" ? ChatMessage.getWhisperRecipients("GM").map(({ id }) => id) : [];
    await (command === "delete" ? message.delete() : message.update({ whisper, blind: false }));
  }, command);

export async function openSettings(page: Page): Promise<Locator> {
  const window = await opensWindow(page, () => page.evaluate(() => void game.settings.sheet.render({ force: true })));
  await window.locator("nav [data-tab=system]").click();
  return window;
}

export async function openSettingsMenu(page: Page, key: string): Promise<Locator> {
  await openSettings(page);
  const open = (key: string) => void new (game.settings.menus.get(`${game.system.id}.${key}`).type)().render(true);
  return opensWindow(page, () => page.evaluate(open, key), { isWelcome: key === "welcome" });
}

export async function writeRichText(editor: Locator, text: string): Promise<void> {
  if ((await editor.getAttribute("toggled")) !== null) await editor.locator("button.toggle").dispatchEvent("click");
  await editor.locator("[contenteditable=true]").fill(text);
  await editor.locator("[data-action=save]").click();
}
