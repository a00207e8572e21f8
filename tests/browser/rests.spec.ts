import { addRow, field, openGmScreen, openHouseRules, press, saveHouseRules } from "./support/gm.ts";
import { expect, notifications, openActor, openEntry, sidebar, stageDice, test, typeInChat } from "./support/index.ts";
import { button, card, cards, confirm, macro } from "./support/play.ts";

test.use({ world: "demo" });

const WEARY = `await api.loadExampleRules();
  await actor("Orelius").update({ "system.health.value": 5 });
  await actor("Orelius").toggleStatusEffect("exhausted");
  await actor("Zetsan").items.find(({ identifier }) => identifier === "rations")?.delete();`;
const HEALTH = `return actor("Orelius").system.health.value;`;

test("the party sleeps once, though two GMs call it, and the GM takes it back", { tag: "@main" }, async ({ table }) => {
  const [gm, assistant] = [await table.join("gm", { lang: "de" }), await table.join("assistant")];
  const player = await table.join("player1", { lang: "fr" });
  const pages = [{ name: "Page", type: "text", text: { content: "<p>[[/rest nuit]]{Make camp}</p>" } }];
  await macro(
    gm,
    `${WEARY} await JournalEntry.create(${JSON.stringify({ name: "Camp", pages })});
    await api.check(actor("Orelius"), { rules: "d20", skill: "climbing", difficulty: 14 });`,
  );
  await button(await openEntry(await sidebar(assistant, "journal"), "Camp"), "Make camp").click();
  await button(await openGmScreen(gm), "Nachtruhe").click();
  const [window, other] = [gm.locator("form.sc-rest"), assistant.locator("form.sc-rest")];
  await expect(window.getByRole("listitem")).toContainText([
    /Chatuger/,
    /5\s→\s16.*Erschöpft.*Proviant −1/s,
    /Es fehlt: Proviant/,
  ]);
  await window.getByLabel("Chatuger", { exact: true }).uncheck();
  await button(window, "Rasten").dblclick();

  await expect(card(player).getByRole("listitem")).toContainText([/Santé 5\s→\s16/, /Zetsan.*Il manque\s: Vivres/s]);
  await expect(card(player).getByRole("button")).toHaveCount(0);
  await expect(cards(player).first()).toContainText("Carte close");
  await expect(other.getByText("Has rested meanwhile")).toHaveCount(2);
  await expect(other.getByRole("checkbox")).toHaveCount(1);

  await button(card(gm), "Zurücknehmen").click();
  await confirm(gm);
  await expect(card(player)).toContainText("Ce repos a été annulé");
  await expect(cards(player).first()).not.toContainText("Carte close");
  await expect(cards(player)).toHaveCount(2);
  expect(await macro(player, HEALTH)).toBe(5);
});

test("the preview of the example set says what its rests do", async ({ table }) => {
  const gm = await table.join("gm");
  await press(await openHouseRules(gm), "Example house rules");
  const added = gm.locator(".sc-game-preview").getByRole("region").first();
  await expect(added).toContainText("Short rest (Regains Health: Constitution, Regains Mana: Willpower)");
  await expect(added).toContainText(/Night’s rest \(Uses up: Rations, Refills.*: on, Ends: Exhausted\)/);
});

test("the GM makes a rest that players take from their sheet", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await expect((await openGmScreen(gm)).getByRole("group", { name: "Rest" })).toHaveCount(0);
  await macro(gm, `${WEARY} await actor("Orelius").update({ "ownership.default": 3 });`);
  await typeInChat(player, "/rest night");
  await expect(notifications(player)).toContainText(["Only the GM can call “Night’s rest”"]);

  const rules = await openHouseRules(gm);
  await press(rules, "Campaign");
  await addRow(rules, "Add a rest", "Nap");
  const row = rules.locator("[data-key=rests] li").last();
  await row.locator("summary").click();
  await field(row, "Regains Health: Nap").fill("1d6 + @Stamina");
  await expect(row.locator("output")).toContainText("@Stamina");
  await field(row, "Regains Health: Nap").fill("1d6 + @CON");
  await field(row, "Uses up: Nap").selectOption("Rations");
  await field(row, "Ends…").selectOption("Exhausted");
  await field(row, "Players may take it").check();
  await expect(row.locator("summary")).toHaveText(/Health.*Exhausted.*Rations/);
  await saveHouseRules(rules);

  const sheet = await openActor(player, "Orelius");
  await expect(sheet.getByRole("group", { name: "Rest" }).getByRole("button")).toHaveText(["Nap"]);
  await button(sheet, "Nap").click();
  const window = player.locator("form.sc-rest");
  await expect(window).toContainText(/Health 5\s→\s11–16.*“Exhausted” ends.*Rations −1/s);
  await stageDice(player, 6, [3]);
  await player.keyboard.press("Enter");
  await expect(card(gm)).toContainText(/Nap.*Health 5\s→\s13/s);
  await expect(sheet.getByLabel("Health", { exact: true })).toHaveValue("13");
});
