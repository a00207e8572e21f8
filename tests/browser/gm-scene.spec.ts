import {
  closeWindow,
  expect,
  notifications,
  openActor,
  opensWindow,
  sceneTool,
  stageDice,
  test,
} from "./support/index.ts";
import {
  button,
  card,
  cards,
  expectBalance,
  expectResult,
  grant,
  openRoll,
  part,
  rerollButton,
  rule,
  rung,
  stagePool,
} from "./support/play.ts";

test.use({ world: "demo" });

const answer = (page, name) => part(card(page), name).locator("button.sc-primary").click();

test("one scene with a German GM, a French player and an English player", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm", { lang: "de" });
  const french = await table.join("player1", { lang: "fr" });
  const english = await table.join("player2");
  await grant(gm, "Chatuger", 2);
  const ask = async (skill, fill) => {
    const window = await opensWindow(gm, () => sceneTool(gm, "scRequest").click());
    await window.getByLabel("Würfelpool").check();
    await window.getByLabel("Fertigkeit oder Attribut").selectOption({ label: skill });
    await fill(window);
    await expect(window).toBeHidden();
  };

  await test.step("a hidden group check, read in each language", async () => {
    await ask("Klettern", async (window) => {
      await window.getByLabel("Schwierigkeit verbergen").check();
      await window.locator("[name=task]").fill("Felswand");
      await window.locator("[name=need]").selectOption("majority");
      await rung(window, 24).click();
    });
    await expect(card(gm)).toContainText("Schwierigkeit 24");
    await expect(card(french).getByRole("heading")).toHaveText("Escalade");
    await expect(card(english).getByRole("heading")).toHaveText("Climbing");
    await expect(card(english)).not.toContainText("24");

    // Neither Orelius nor Zetsan has the skill: they roll their strength alone.
    await stagePool(french, 4, 20);
    await answer(french, "Orelius");
    await expectResult(part(card(french), "Orelius"), 20, "Échec");
    await stagePool(gm, 2, 7);
    await answer(gm, "Zetsan");
    await expectResult(part(card(french), "Zetsan"), 7, "Échec critique");
    await stagePool(english, 8, 19);
    await answer(english, "Chatuger");
    await expect(card(english)).toContainText("The group fails");
    await expect(cards(english)).toHaveCount(1);
  });

  await test.step("a paid reroll of a requested roll", async () => {
    await stagePool(english, 8, 35);
    await rerollButton(card(english)).click();
    await expectResult(part(card(gm), "Chatuger"), 35, "Erfolg");
    await expectBalance(english, "Chatuger", 1);
  });

  await test.step("a second attempt is refused, then allowed with advantage", async () => {
    const sheet = await openActor(french, "Orelius");
    const dialog = await openRoll(sheet, "korper-sta", "pool");
    await dialog.getByText("Plus d’options").click();
    await dialog.getByLabel("Tâche").fill("felswand");
    await rung(dialog, 24).click();
    await expect(notifications(french)).toContainText("Orelius a déjà essayé : échec avec 20.");
    await closeWindow(dialog);
    await closeWindow(sheet);

    const prompt = await opensWindow(gm, () => rule(part(card(gm), "Orelius"), "Neuer Versuch mit Begründung"));
    await prompt.getByRole("textbox").fill("Chatuger wirft ein Seil");
    await prompt.getByLabel("Mit Vorteil").check();
    await button(prompt, "Neuer Versuch mit Begründung").click();
    await expect(card(french)).toContainText("nouvelle tentative : Chatuger wirft ein Seil");
    await stagePool(french, 4, 18);
    await button(card(french), "Réessayer").click();
    await expectResult(part(card(french), "Orelius"), 18, "Réussite");
    await expect(card(french)).toContainText("Le groupe réussit");
  });

  await test.step("a success at a cost", async () => {
    const prompt = await opensWindow(gm, () => button(part(card(gm), "Zetsan"), "Erfolg, aber").click());
    const suggestion = prompt.locator("[data-suggestion]").first();
    const german = await suggestion.innerText();
    await suggestion.click();
    await expect(part(card(gm), "Zetsan")).toContainText(german);
    await expectResult(part(card(french), "Zetsan"), 7, "Réussite, mais…");
    await expect(card(french)).not.toContainText(german);
    await expectBalance(french, "Zetsan", 2);
  });

  await test.step("an automatic success for the experienced", async () => {
    await ask("Schlösser öffnen", async (window) => {
      await window.locator("[name=minor]").check();
      await rung(window, 12).click();
    });
    await expect(part(card(french), "Zetsan")).toContainText("réussite sans jet");
    await expect(part(card(french), "Zetsan").getByRole("button")).toHaveCount(0);
    await expect(button(part(card(french), "Orelius"), /^Lancer$/)).toBeVisible();
  });

  await test.step("an opposed roll that a reroll turns round", async () => {
    const sheet = await openActor(french, "Zetsan");
    const challenge = await opensWindow(french, () => button(sheet, "Défier").click());
    await challenge.getByLabel("Compétence ou attribut").selectOption({ label: "Dextérité" });
    await challenge.getByLabel("Adversaire").selectOption({ label: "Chatuger" });
    await stagePool(french, 8, 30);
    await button(challenge, "Lancer").click();
    await expect(challenge).toBeHidden();
    await closeWindow(sheet);

    const dialog = await opensWindow(english, () => button(card(english), "Roll for Chatuger").click());
    await dialog.getByLabel("Skill or attribute").selectOption({ label: "Strength" });
    await expect(dialog).toContainText("to beat 30");
    await stagePool(english, 10, 25);
    await button(dialog, "Roll").click();
    await expect(card(gm)).toContainText("Zetsan gewinnt");
    await expectBalance(english, "Chatuger", 2);

    await stagePool(english, 10, 41);
    await rerollButton(card(english)).click();
    await expect(card(french)).toContainText("Chatuger l’emporte 1 niveau de réussite");
    await expect(rerollButton(card(french))).toBeVisible();
    await expectBalance(english, "Chatuger", 0);
    await expectBalance(french, "Zetsan", 3);
  });

  await test.step("a correction that refunds a point", async () => {
    await rule(part(card(gm), "Chatuger"), "Neuwurf zurücknehmen");
    await expect(card(english)).toContainText("Zetsan wins");
    await expect(card(english)).toContainText("1 chance point refunded");
    await expectBalance(english, "Chatuger", 2);
    await expectBalance(french, "Zetsan", 2);
  });

  await test.step("a request to resist a spell", async () => {
    await ask("Willenskraft", async (window) => {
      await window.getByLabel("W20").check();
      await window.getByLabel("Widerstand gegen Zauber").check();
      await window.locator("[name=decisive]").check();
      await window.locator("[name=difficulty]").fill("12");
      await gm.keyboard.press("Enter");
    });
    await expect(card(english)).toContainText("Difficulty 12");
    await stageDice(english, 20, [20]);
    await answer(english, "Chatuger");
    await expectResult(part(card(english), "Chatuger"), 23, "Success");
  });
});
