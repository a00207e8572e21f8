import type { Page } from "@playwright/test";
import { violationsOn } from "./scenes/axe.ts";
import { atRest } from "./scenes/index.ts";
import { layoutFaults } from "./scenes/layout-faults.ts";
import { expect, notifications, openSettings, reload, test } from "./support/index.ts";
import { macro, setSetting } from "./support/play.ts";

test.use({ world: "demo" });

const WHOLE_RUN = { timeout: 120_000 };

const worldOn = (page: Page) =>
  macro(
    page,
    `const settings = [...game.settings.settings.values()].map(({ namespace, key }) => game.settings.get(namespace, key));
    const { actors, items, scenes, combats, messages, macros, journal, users } = game;
    return JSON.stringify([settings, ...[actors, items, scenes, combats, messages, macros, journal, users].map((all) => all.contents)]);`,
  );

async function startFromSettings(gm: Page) {
  await (await openSettings(gm)).locator(`[data-key$=".selfCheck"]`).click();
  await expect(notifications(gm).and(gm.locator(".progress"))).toBeVisible();
  const window = gm.locator("#sc-self-check");
  await expect(window).toBeVisible(WHOLE_RUN);
  return window;
}

async function copyReport(gm: Page): Promise<string> {
  await gm.locator("#sc-self-check [data-action=copy]").click();
  await expect(notifications(gm).and(gm.locator(":not(.progress)"))).toBeVisible();
  return gm.evaluate(() => navigator.clipboard.readText());
}

async function reloadAndFinish(gm: Page): Promise<void> {
  await Promise.all([gm.waitForEvent("load", WHOLE_RUN), gm.locator("#sc-self-check [data-action=reload]").click()]);
  await expect(gm.locator("#sc-self-check")).toBeVisible(WHOLE_RUN);
}

const failedIn = (report: string) => [...report.matchAll(/^FAIL (\S+):/gm)].map(([, id]) => id);

test("the check passes, changes nothing and shows players nothing", { tag: "@v13" }, async ({ table }) => {
  test.slow();
  const [gm, player] = await Promise.all([table.join("gm", { lang: "fr" }), table.join("player2")]);
  await expect(macro(player, "await api.selfCheck()")).rejects.toThrow("GM");
  // A GM's first start stamps the world with its format.
  await gm.waitForFunction(`game.settings.get("schicksal-chance", "format")`);
  const before = await worldOn(gm);
  await player.evaluate(() => {
    const seen = (globalThis.seen = new Set());
    const note = () => {
      const shown = document.querySelectorAll(
        ".chat-message, .notification, .token, body > .application, #actors .entry",
      );
      for (const element of shown) seen.add(element.querySelector(".entry-name")?.textContent ?? element.className);
    };
    note();
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  const seenBefore = await player.evaluate("[...seen]");

  const window = await startFromSettings(gm);
  await reloadAndFinish(gm);
  const report = await copyReport(gm);
  expect(failedIn(report), report).toEqual([]);
  // The practice table has no canvas.
  expect(report.match(/^SKIP \w+/gm)).toEqual(["SKIP floating"]);
  expect(report.match(/^PASS /gm)!.length).toBeGreaterThan(40);
  expect(report).toMatch(new RegExp(`^schicksal-chance [\\d.]+, Foundry ${table.core}\\.\\d+, fr\\n.*\\n.*Chrome`));
  expect(report).toContain(`PASS deletion: Suppression d’une clé\n     Attendu\u00a0: ["b"]\n     Obtenu\u00a0: ["b"]`);
  expect(report).not.toMatch(/Chatuger|Orelius|player2/);
  await expect(window.getByRole("heading", { name: "Aucun problème détecté" })).toBeVisible();
  expect(await worldOn(gm)).toEqual(before);
  expect(await player.evaluate("[...seen]")).toEqual(seenBefore);
});

/** Each changes the practice table, and names the steps that must notice. */
const FAULTS = [
  { steps: ["effects", "givenEffect"], plant: `Actor.prototype.applyActiveEffects = () => {};` },
  {
    steps: ["unlinked", "tokenDeletion", "use"],
    plant: `Object.defineProperty(TokenDocument.prototype, "actor", { get() { return this.baseActor; } });`,
  },
  {
    steps: ["visibility.public", "chatMode"],
    plant: `ChatMessage.prototype._preCreate = async function () {
      if (!this.whisper.length) this.updateSource({ whisper: [game.user.id] });
    };`,
  },
  // A host that drops every update of a message.
  { steps: ["messageUpdate", "reroll"], plant: `Hooks.on("preUpdateChatMessage", () => false);` },
  { steps: ["worldData"], plant: `game.data.messages = {};` },
  { steps: ["bars"], plant: `foundry.data.fields.SchemaField.prototype.getField = () => undefined;` },
  { steps: ["fight", "initiative"], plant: `Combat.prototype.setupTurns = function () { this.turns = []; };` },
  // A host whose writes resolve before what follows from them.
  {
    steps: ["followUp"],
    plant: `const { documentClass } = CONFIG.Item, { _onCreateOperation } = documentClass;
    documentClass._onCreateOperation = async (...args) => void _onCreateOperation.apply(documentClass, args);`,
  },
  { steps: ["drop"], plant: `foundry.applications.sheets.ActorSheetV2.prototype._onDrop = () => {};` },
  {
    steps: ["packIndexes"],
    plant: `game.packs.get("schicksal-chance.tables-fr").getIndex = async () => new Collection();`,
  },
  {
    steps: ["pictures"],
    plant: `const { decode } = Image.prototype;
    Image.prototype.decode = function () {
      if (this.isConnected) return decode.call(this);
      throw new TypeError('No picture of Chatuger at ' + this.src + ' for "the secret door"');
    };`,
  },
  {
    steps: ["window.sc-import-npcs", "window.sc-tour"],
    plant: `document.head.appendChild(document.createElement("style")).textContent =
      "#sc-import-npcs h2 { color: #234 } #sc-tour .sc-primary { translate: 200px }";`,
  },
];

test("the check names the steps that planted faults break, and no others", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm", { lang: "de", theme: "light" });
  for (const { plant } of FAULTS) await macro(gm, plant);
  const window = await startFromSettings(gm);
  const report = await copyReport(gm);
  expect(failedIn(report).sort(), report).toEqual(FAULTS.flatMap(({ steps }) => steps).sort());
  expect(report).toContain("TypeError: No picture of … at … for …\n");
  expect(report).toContain("illegible h2");
  expect(report).toContain("cutOff ");
  await expect(window.getByRole("listitem").first()).toContainText(/Daten der Welt.*Erwartet.*fehlgeschlagen/s);
  const faults = await atRest(window, async () => [await layoutFaults(window), await violationsOn(window, "light")]);
  expect(faults).toEqual([[], []]);
});

test("a store that sorts its keys is found out after the reload", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  await startFromSettings(gm);
  // From now on, the page reads receipts in the order of the alphabet.
  await gm.addInitScript(() => {
    const { parse } = JSON;
    const sorted = (name, value) =>
      name === "resource_health"
        ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
        : value;
    JSON.parse = (text, reviver = sorted) => parse(text, reviver);
  });
  await reloadAndFinish(gm);
  expect(failedIn(await copyReport(gm))).toEqual(["afterReload"]);
  expect(await macro(gm, "return game.scenes.size")).toBe(1);
});

test("after a crash the next check clears up, and it leaves an open window alone", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  await setSetting(gm, "ruleSets", "d20");
  const before = await worldOn(gm);
  const write = table.faults.holdNext({ type: "Token" });
  await macro(gm, "void api.selfCheck()");
  await write.reached;
  await reload(gm);
  expect(await macro(gm, "return game.scenes.size")).toBe(2);

  await macro(gm, "await api.windows.importNpcs()");
  const typed = gm.locator("#sc-import-npcs textarea");
  await typed.fill("Unsaved");
  const { passed, failed, report } = await macro(gm, "return api.selfCheck()");
  expect(failed, report).toEqual([]);
  expect(passed).toEqual(expect.arrayContaining(["leftovers", "dialog.d20", "cleanup"]));
  expect(report.match(/^SKIP \S+/gm)).toEqual([
    "SKIP reroll:",
    "SKIP floating:",
    "SKIP window.sc-import-npcs:",
    "SKIP afterReload:",
  ]);
  await expect(typed).toHaveValue("Unsaved");
  expect(await worldOn(gm)).toEqual(before);
});
