import { expect, openActor, reload, stageDice, test } from "./support/index.ts";
import {
  card,
  cards,
  expectBalance,
  expectResult,
  grant,
  macro,
  openRoll,
  pips,
  rerollButton,
  rollRung,
  rung,
  setSetting,
  stagePool,
} from "./support/play.ts";

test.use({ world: "demo" });

test("Orelius climbs the rock face: 7 + 7 reaches 14", { tag: ["@v13", "@main"] }, async ({ table }) => {
  const [gm, player] = [await table.join("gm", { lang: "fr" }), await table.join("player1", { lang: "de" })];
  const dialog = await openRoll(await openActor(player, "Orelius"), "korper-sta", "d20");
  await stageDice(player, 20, [7]);
  await dialog.getByRole("textbox", { name: "Schwierigkeit" }).fill("14");
  await expect(dialog).toContainText("70,0 % Erfolgschance gegen 14");
  await dialog.getByRole("button", { name: "Würfeln" }).click();

  await expectResult(card(player), 14, "Erfolg");
  await expect(card(player)).toContainText("Körper STÄ +7");
  await expectResult(card(gm), 14, "Réussite");
  await reload(player);
  await expectResult(card(player), 14, "Erfolg");
  expect(await macro(player, "return game.messages.contents.at(-1).rolls[0].constructor.name")).toBe("D20Roll");
});

test(
  "Zetsan fails at the lock: 29 against 24 + 6, and gains a point",
  { tag: ["@v13", "@main"] },
  async ({ table }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player1", { lang: "fr" })];
    const dialog = await openRoll(await openActor(player, "Zetsan"), "lockpicking", "pool");
    await expect(rung(dialog, 24)).toHaveText("24 Moyen 65,0 %");
    await stagePool(player, 9, 29);
    await rung(dialog, 24).click();

    await expectBalance(gm, "Zetsan", 1);
    for (const step of [async () => {}, reload]) {
      await step(player);
      await expectResult(card(player), 29, "Échec");
      await expect(card(player)).toContainText("Base 24 Incompétent +6 Effective 30");
      await expect(card(player)).toContainText("1 point de chance gagné");
      await expect(card(player)).toContainText("il vous faut un point de chance gagné auparavant");
      await expect(card(player).getByRole("listitem")).toHaveCount(9);
    }
    await expectBalance(player, "Zetsan", 1);
    expect(await macro(player, "return game.messages.contents.at(-1).rolls[0].constructor.name")).toBe("PoolRoll");
  },
);

test(
  "Chatuger scales the wall: 21 against 30 − 3, then 28 for a point",
  { tag: ["@v13", "@main"] },
  async ({ table }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player2")];
    await grant(gm, "Chatuger", 1);
    const dialog = await openRoll(await openActor(player, "Chatuger"), "climbing", "pool");
    await expect(rung(dialog, 30)).toContainText("38.0%");
    await dialog.getByLabel("in an emergency").check();
    await expect(rung(dialog, 30)).toContainText("62.0%");
    await stagePool(player, 8, 21);
    await rung(dialog, 30).click();
    await expectResult(card(player), 21, "Failure");
    await expect(rerollButton(card(player))).toContainText("62.0% to succeed");

    await stagePool(player, 8, 28);
    await rerollButton(card(player)).click();
    await expectResult(card(gm), 28, "Success");
    await reload(player);
    await expectResult(card(player), 28, "Success");
    await expect(cards(player)).toHaveCount(1);
    for (const text of ["against 27", "Before: 21", "1 chance point paid"]) {
      await expect(card(player)).toContainText(text);
    }
    await expect(card(player)).not.toContainText("gained");
    await expectBalance(player, "Chatuger", 0);
  },
);

const TOTALS = { Success: 31, Failure: 20, "Critical failure": 15 };

const CHANCE_TABLE = [
  [0, 0, ["Failure"], [1], false],
  [0, 0, ["Critical failure"], [2], false],
  [1, 0, ["Failure", "Success"], [2, 0], false],
  [1, 0, ["Failure", "Failure"], [2, 1], false],
  [1, 0, ["Critical failure", "Success"], [3, 0], false],
  [1, 0, ["Failure", "Critical failure"], [2, 2], false],
  [2, 0, ["Failure", "Failure"], [3, 2], true],
  [3, 0, ["Success"], [3], false],
  [3, 3, ["Critical failure", "Success"], [3, 2], false],
  [1, 1, ["Failure", "Failure"], [1, 1], false],
];

test("the chance table comes out as written, and is the same after a reload", { tag: "@v13" }, async ({ table }) => {
  test.slow();
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  let sheet = await openActor(player, "Chatuger");
  for (const [start, cap, results, balances, mayReroll] of CHANCE_TABLE) {
    await test.step(`${start}, cap ${cap}: ${results.join(", ")}`, async () => {
      await setSetting(gm, "chanceCap", cap);
      await grant(gm, "Chatuger", -99);
      await grant(gm, "Chatuger", start);
      await expect(pips(sheet)).toHaveText(String(start));
      for (const [index, result] of results.entries()) {
        await stagePool(player, 8, TOTALS[result] + (result === "Failure" ? index : 0));
        await (index ? rerollButton(card(player)).click() : rollRung(sheet, "climbing", 30));
        await expectResult(card(player), TOTALS[result] + (result === "Failure" ? index : 0), result);
        await expect(pips(sheet)).toHaveText(String(balances[index]));
      }
      await expect(rerollButton(cards(player))).toHaveCount(Number(mayReroll));

      await reload(player);
      sheet = await openActor(player, "Chatuger");
      await expect(card(player).locator(".sc-verdict")).toHaveText(results.at(-1));
      await expect(pips(sheet)).toHaveText(String(balances.at(-1)));
      await expect(rerollButton(cards(player))).toHaveCount(Number(mayReroll));
    });
  }
});
