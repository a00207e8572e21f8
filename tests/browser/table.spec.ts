import * as host from "./support/index.ts";
import { macro } from "./support/play.ts";

const { chatCards, expect, lastCard, stageDice, test, typeInChat } = host;

test("says that it is not Foundry, in the user's language", async ({ table }) => {
  const page = await table.join("player1", { lang: "de" });
  await expect(page.getByText("Das ist nicht Foundry VTT")).toBeVisible();
  expect(await page.evaluate("game.release.generation")).toBe(table.core);
});

test("shows a blind roll to the GM alone, until it is revealed", { tag: "@v13" }, async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await host.setVisibility(player, "blind");
  await stageDice(player, 20, [4, 17]);
  await typeInChat(player, "/r 2d20kh - 1");
  await expect(lastCard(gm).locator(".dice-total")).toHaveText("16");
  await expect(chatCards(player).locator(".dice-total")).toHaveText("?");
  await host.messageCommand(lastCard(gm), "reveal");
  await expect(chatCards(player).locator(".dice-total")).toHaveText("16");
});

test("shows the newest hundred messages, and older ones on request", async ({ table }) => {
  const gm = await table.join("gm");
  await macro(gm, "await ChatMessage.create(Array.from({ length: 5000 }, (_, n) => ({ content: `Note ${n + 1}` })))");
  await host.reload(gm);
  await expect(chatCards(gm)).toHaveCount(100);
  await expect(lastCard(gm)).toContainText("Note 5000");
  await gm.getByRole("button", { name: "Show older messages" }).click();
  await expect(chatCards(gm).first()).toContainText("Note 4801");
});

test("fails or holds a write on request, and keeps two tabs in step", async ({ table }) => {
  const first = await table.join("player1");
  const second = await table.secondTab(first);
  table.faults.failNext({ type: "ChatMessage" });
  await typeInChat(first, "Lost");
  await expect(host.notifications(first, "error").first()).toContainText("failed on purpose");
  const held = table.faults.holdNext({ user: "player1" });
  await typeInChat(first, "Late");
  await held.reached;
  await typeInChat(second, "Early");
  await expect(chatCards(first)).toHaveCount(1);
  held.release();
  await expect(chatCards(second).locator(".message-content")).toHaveText(["Early", "Late"]);
});

test("a sheet submits its whole form and takes dropped items", { tag: "@v13" }, async ({ table }) => {
  const gm = await table.join("gm");
  const body = `<div><input name="name" value="{{source.name}}"><input type="number" name="flags.world.age" value="{{source.flags.world.age}}">
    <prose-mirror name="flags.world.story" value="{{source.flags.world.story}}" toggled>{{{source.flags.world.story}}}</prose-mirror>
    {{#each document.items}}<p class="owned">{{name}}</p>{{/each}}</div>`;
  await gm.route("**/plain.hbs", (route) => route.fulfill({ body }));
  await macro(
    gm,
    `const { apps, sheets } = foundry.applications;
    class PlainSheet extends foundry.applications.api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
      static DEFAULT_OPTIONS = { form: { submitOnChange: true } };
      static PARTS = { body: { template: "plain.hbs" } };
    }
    apps.DocumentSheetConfig.registerSheet(Actor, "world", PlainSheet, { makeDefault: true });
    await Actor.create({ name: "Ada", type: "npc" });
    await Item.create({ name: "Rope", type: "gear" });`,
  );
  const sheet = await host.openActor(gm, "Ada");
  await sheet.locator("[name=name]").fill("Bea");
  await gm.keyboard.press("Tab");
  await expect(sheet.locator(".window-title")).toContainText("Bea");
  await host.writeRichText(sheet.locator("prose-mirror"), "Once upon a time");
  await host.entry(await host.sidebar(gm, "items"), "Rope").dragTo(sheet);
  await expect(sheet.locator(".owned")).toHaveText("Rope");
  expect(await gm.evaluate("game.actors.getName('Bea').flags.world")).toEqual({ age: null, story: "Once upon a time" });
});

test("an actor from a compendium becomes a token that fights", async ({ table }) => {
  const gm = await table.join("gm");
  const pack = await host.openPack(gm, "npcs-en");
  const token = await host.dragToBoard(gm, pack.locator(".entry").first());
  await host.selectToken(token);
  await host.targetToken(token);
  expect(await gm.evaluate("[canvas.tokens.controlled.length, game.user.targets.size, game.actors.size]")).toEqual([
    1, 1, 1,
  ]);
  await host.editBar(token, 1, "1");
  await expect(token.locator(".bar1")).toContainText("1 / ");
  await host.addToCombat(token);
  const tracker = await host.sidebar(gm, "combat");
  await tracker.getByRole("button", { name: "Roll initiative" }).click();
  await expect(tracker.locator(".token-initiative")).toHaveText(/\d+/);
});

test("the GM shares a journal entry, and its secrets stay hidden", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const content = `<p>A door.</p><section class="secret">A trap.</section>`;
  await macro(
    gm,
    `await JournalEntry.create({ name: "Cellar", pages: [{ name: "Stairs", text: { content: '${content}' } }] })`,
  );
  const row = host.entry(await host.sidebar(gm, "journal"), "Cellar");
  const dialog = await host.opensWindow(gm, () => row.getByRole("button", { name: "Ownership" }).click());
  await dialog.getByLabel("All players").selectOption("Observer");
  await dialog.getByRole("button", { name: "Confirm" }).click();
  const journal = await host.openEntry(await host.sidebar(player, "journal"), "Cellar");
  await expect(journal.locator(".journal-page-content")).toHaveText("A door.");
});

test("a macro runs from the hotbar", async ({ table }) => {
  const player = await table.join("player1");
  await macro(
    player,
    `await Macro.create({ name: "Greet", type: "script", command: "ui.notifications.info('Hello')" })`,
  );
  await host.entry(await host.sidebar(player, "macros"), "Greet").dragTo(host.hotbarSlot(player, 3));
  await host.hotbarSlot(player, 3).getByRole("button", { name: "Greet" }).click();
  await expect(host.notifications(player)).toHaveText(["Hello"]);
});

test.describe("with the stand-in for Dice So Nice", () => {
  test.use({ diceSoNice: true });

  test("a card waits for its dice", async ({ table }) => {
    const player = await table.join("player1");
    await stageDice(player, 6, [6, 2]);
    await typeInChat(player, "/r 2d6");
    await expect(chatCards(player)).toHaveCount(1);
    await expect(lastCard(player)).toBeHidden();
    expect(await host.diceFlights(player)).toMatchObject([{ faces: [6, 2] }]);
    await host.landDice(player);
    await expect(lastCard(player)).toBeVisible();
  });
});
