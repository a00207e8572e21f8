// Whether results reach the screen, wherever and however the chat is shown.
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { FOUNDRY_ADDRESS } from "./support/host.ts";
import {
  diceFlights,
  expect,
  landDice,
  lastCard,
  messageCommand,
  setVisibility,
  stageDice,
  test,
} from "./support/index.ts";
import { boxOf, button, card, cards, expectResult, grant, macro, rerollButton, stagePool } from "./support/play.ts";

test.use({ world: "demo" });

const CLIMB = `rules: "pool", skill: "climbing", difficulty: 30`;
const climb = (page: Page, more = "") => macro(page, `await api.check(actor("Chatuger"), { ${CLIMB}, ${more} });`);
const ask = (gm: Page, more = "") => macro(gm, `await api.request([actor("Chatuger")], { ${CLIMB}, ${more} });`);
const answer = (page: Page) => card(page).locator("[data-sc-action=answer]").first().click();

test.describe("in the practice table's own chat", () => {
  test.skip(Boolean(FOUNDRY_ADDRESS), "These use its buttons and its lists of sounds and dice.");

  const command = (page: Page, name: string) => page.locator(`#chat .chat-form [data-command=${name}]`).click();
  const raised = (page: Page) => page.locator("#chat-notifications .sc-card");

  test("with the chat folded away, a request is heard, and answers, rerolls and rulings are seen", async ({
    table,
  }) => {
    const [gm, player, other] = [await table.join("gm"), await table.join("player2"), await table.join("player1")];
    await grant(gm, "Chatuger", 1);
    for (const page of [gm, other]) await command(page, "collapse");
    await ask(gm, `visibility: "gm"`);
    await expect.poll(() => player.evaluate("practiceSounds")).toEqual(["sounds/notify.wav"]);
    await stagePool(player, 8, 20);
    await answer(player);
    await expectResult(raised(gm).last(), 20, "Failure");

    for (const page of [gm, other])
      await page.locator("#chat-notifications").evaluate((list) => list.replaceChildren());
    await stagePool(player, 8, 21);
    await rerollButton(card(player)).click();
    await expectResult(raised(gm), 21, "Failure");
    await command(player, "collapse");
    const heard = await player.evaluate("practiceSounds.length");
    await button(raised(gm), "Success, but…").click();
    await gm.getByRole("textbox").and(gm.locator("[name=cost]")).fill("The rope frays");
    await gm.keyboard.press("Enter");
    await expect(raised(player)).toContainText("The rope frays");
    expect(await player.evaluate("practiceSounds.length")).toBe(heard);
    await expect(raised(other)).toHaveCount(0);
    await macro(gm, "await api.windows.gmScreen();");
    await expect(gm.locator(".application [data-task]")).toContainText("Success, but…");
  });

  test("a log that is at its end stays there when a card grows, popped out too", async ({ table }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player2")];
    await grant(gm, "Chatuger", 3);
    await macro(gm, `await ChatMessage.createDocuments(Array.from({ length: 30 }, () => ({ content: "Talk" })));`);
    await command(player, "popout");
    await ask(gm);
    const logs = player.locator(".chat-scroll");
    const gaps = () =>
      logs.evaluateAll((all) => all.map((log) => log.scrollHeight - log.scrollTop - log.clientHeight > 2));
    await stagePool(gm, 8, 20);
    await answer(gm);
    await expect(rerollButton(logs)).toHaveCount(2);
    await expect.poll(gaps).toEqual([false, false]);

    await stagePool(gm, 8, 20);
    await climb(gm);
    await expect(cards(player)).toHaveCount(2);
    await player.locator("#chat-popout .chat-scroll").evaluate((log) => log.scrollTo(0, 0));
    await stagePool(gm, 8, 21);
    await rerollButton(card(gm)).click();
    await expect(logs.getByText("Before: 20")).toHaveCount(2);
    // Whoever has scrolled up is left there.
    await expect.poll(gaps).toEqual([true, false]);
  });

  test("an exported log reads as the cards do, without what its reader may not see", async ({ table }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player2")];
    await ask(gm, `task: "The wall"`);
    await stagePool(player, 8, 20);
    await answer(player);
    await expect(card(gm)).toContainText("Failure");
    await stagePool(player, 10, 47);
    await macro(
      player,
      `await api.check(actor("Chatuger"), { rules: "pool", attribute: "strength", difficulty: 12, visibility: "self" });`,
    );
    await expect(card(gm)).toContainText("Rolled in private");
    const download = gm.waitForEvent("download");
    await command(gm, "export");
    const entries = (await readFile(await (await download).path(), "utf8")).replace(/^\[.*\n/gm, "").split("\n-----\n");
    expect(entries[0]).toMatch(/Climbing · The wall · Difficulty 30[^]*Chatuger · .*20 · Failure/);
    expect(entries[1]).toMatch(
      /Chatuger · Climbing · 8d6 · The wall\n20 · Failure · against 30\nDice · 2 2 2 2 3 3 3 3/,
    );
    expect(entries[2]).toBe("Check\nRolled in private");
  });

  test("the stream view follows a request, and a module's edit survives", { tag: "@v13" }, async ({ table }) => {
    const [gm, stream] = [await table.join("gm"), await table.join("player1")];
    await stream.goto(stream.url().replace("/?", "/stream?"));
    await stream.waitForFunction("globalThis.ui?.chat && document.querySelector('.chat-scroll > [hidden]')");
    await macro(
      stream,
      `Hooks.on("schicksal-chance.renderCard", (message, card) =>
      card.append(Object.assign(document.createElement("mark"), { textContent: message.type })));`,
    );
    await ask(gm);
    await stagePool(gm, 8, 20);
    await answer(gm);
    await expect(card(stream)).toContainText("Failure");
    await expect(card(stream).locator("mark")).toHaveText("request");
  });

  test.describe(() => {
    test.use({ diceSoNice: true });

    test("nobody waits for dice that Dice So Nice skips, and each rule set has its colours", async ({ table }) => {
      const gm = await table.join("gm");
      await macro(
        gm,
        `await Actor.create({ name: "Guard", type: "npc", system: { attributes: { strength: { value: 2 } } } });`,
      );
      const usual = await gm.evaluate("({ ...practiceDice.settings })");
      for (const skipping of [{ hideNpcRolls: true }, { enabled: false }, { disabledForManualRolls: true }]) {
        await gm.evaluate(`Object.assign(practiceDice.settings, ${JSON.stringify({ ...usual, ...skipping })})`);
        const before = await cards(gm).count();
        await macro(gm, `void api.check(actor("Guard"), { rules: "pool", attribute: "strength", difficulty: 99 });`);
        await expect(cards(gm).nth(before)).toContainText("Critical failure", { timeout: 4000 });
      }
      expect(await diceFlights(gm)).toEqual([]);
      await expect
        .poll(() => gm.evaluate("practiceDice.colorsets.map(({ name }) => name)"))
        .toEqual(["schicksal-chance-d20", "schicksal-chance-pool"]);

      await gm.evaluate(`Object.assign(practiceDice.settings, ${JSON.stringify(usual)})`);
      await macro(
        gm,
        `const side = (name) => ({ actor: actor(name), rules: "pool", attribute: "strength" });
        void api.oppose(side("Chatuger"), side("Guard"));`,
      );
      await expect.poll(() => diceFlights(gm), { timeout: 4000 }).toHaveLength(2);
      await expect(card(gm)).toContainText("The dice are rolling");
      await landDice(gm);
      await expect(card(gm)).toContainText(/wins|Stand-off/, { timeout: 4000 });

      await stagePool(gm, 10, 33);
      await macro(
        gm,
        `void api.oppose({ actor: actor("Chatuger"), rules: "pool", attribute: "strength" }, { actor: actor("Orelius") });`,
      );
      await expect.poll(() => diceFlights(gm)).toHaveLength(3);
      await button(card(gm), "Roll for Orelius").click();
      await expect(gm.locator(".sc-roll")).toContainText("The dice are rolling");
      await landDice(gm);
      await expect(gm.locator(".sc-roll")).toContainText("to beat 33");
      await gm.locator(".sc-roll [name=modifier]").press("Escape");

      await stagePool(gm, 4, 19);
      await macro(
        gm,
        `const against = { actor: actor("Guard"), attribute: "strength" };
        void api.request([actor("Orelius")], { rules: "pool", attribute: "strength", against });`,
      );
      await expect.poll(() => diceFlights(gm)).toHaveLength(4);
      await card(gm).locator("[data-sc-action=answerWithDialog]").click();
      await expect(gm.locator(".sc-roll")).toContainText("The dice are rolling");
      await expect(gm.locator(".sc-roll")).not.toContainText("19");
      await landDice(gm);
      await expect(gm.locator(".sc-roll")).toContainText("against 19");
    });
  });
});

test("cards follow a new owner, a deleted token and a changed ladder at once", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await macro(
    gm,
    `const guard = await Actor.create({ name: "Guard", type: "npc" });
    const [token] = await game.scenes.active.createEmbeddedDocuments("Token", [(await guard.getTokenDocument()).toObject()]);
    await api.request([token.actor], { rules: "pool", attribute: "strength" });
    await api.oppose({ actor: actor("Zetsan"), rules: "pool", attribute: "strength" }, { actor: token.actor });`,
  );
  const offers = cards(player).locator("[data-sc-action=answer]");
  await expect(cards(player)).toHaveCount(2);
  await expect(offers).toHaveCount(0);
  await macro(gm, `await actor("Guard").update({ "ownership.${table.userId("player1")}": 3 });`);
  await expect(offers).toHaveCount(2);
  await macro(gm, `await game.scenes.active.tokens.contents.at(-1).delete();`);
  await expect(offers).toHaveCount(0);

  await macro(
    gm,
    `await game.settings.set("schicksal-chance", "houseRules", { ladder: [{ key: "daring", name: "Daring", difficulty: 33 }] });`,
  );
  await expect(cards(gm).first().locator("[data-difficulty]")).toHaveText(["33 Daring"]);
});

test("whoever conceals a challenge leaves the opponent their own roll and its reroll", async ({ table }) => {
  const [gm, one, two] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  await grant(gm, "Chatuger", 1);
  await stagePool(one, 8, 30);
  await macro(
    one,
    `await api.oppose({ actor: actor("Orelius"), rules: "pool", attribute: "strength" }, { actor: actor("Chatuger"), attribute: "strength" });`,
  );
  await stagePool(two, 10, 20);
  await answer(two);
  const dialog = two.locator(".application").getByRole("button", { name: "Roll", exact: true });
  await expect(dialog.or(rerollButton(card(two)))).toBeVisible();
  if (await dialog.isVisible()) await dialog.click();
  await expect(card(one)).toContainText("Orelius wins");
  await expect(button(card(gm), "Success, but…")).toHaveCount(0);

  await messageCommand(one.locator("#chat .chat-message:has(.sc-card)").last(), "conceal");
  await expect(cards(two).filter({ hasText: "Orelius wins" })).toHaveCount(0);
  await expectResult(card(two), 20, "Failure");
  await expect(rerollButton(card(two))).toBeVisible();
});

test("a natural 20 or 1 shows at once, and a public roll stays public", { tag: "@v13" }, async ({ table }) => {
  const [player, other] = [await table.join("player2"), await table.join("player1")];
  await setVisibility(player, "blind");
  for (const [die, more, verdict] of [
    [20, "", "Critical success"],
    [19, "", "Waiting for the GM"],
    [1, "", "Critical failure"],
    [20, "resistsSpell: true", "Waiting for the GM"],
  ] as const) {
    await stageDice(player, 20, [die]);
    await macro(
      player,
      `await api.check(actor("Chatuger"), { rules: "d20", skill: "climbing", visibility: "public", ${more} });`,
    );
    await expect(card(other).locator(".sc-verdict")).toHaveText(verdict);
  }
});

test("a card shows a disguise and not who wears it, and a name of any length leaves it playable", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await macro(
    gm,
    `const lord = await Actor.create({ name: "Vampire Lord", type: "npc", img: "icons/svg/aura.svg" });
    const disguise = { actorId: lord.id, actorLink: true, name: "Old Beggar", texture: { src: "icons/svg/book.svg" } };
    await game.scenes.active.createEmbeddedDocuments("Token", [disguise]);
    const roll = { rules: "d20", attribute: "strength" };
    await api.check(lord, roll);
    await api.request([lord], roll);
    await api.oppose({ actor: lord, ...roll }, { actor: actor("Chatuger") });`,
  );
  await expect(cards(player).filter({ hasText: "Old Beggar" })).toHaveCount(3);
  await expect(cards(player).locator("img[src$='book.svg']")).toHaveCount(3);
  expect(await player.locator("#chat").innerHTML()).not.toMatch(/Vampire|aura\.svg/);

  await macro(
    gm,
    `const hero = actor("Chatuger"), long = "Ab".repeat(2500);
    await hero.update({ name: long });
    await hero.createEmbeddedDocuments("Item", [{ type: "skill", name: long, system: { identifier: "long", value: 2 } }]);
    await game.scenes.active.deleteEmbeddedDocuments("Token", game.scenes.active.tokens.map(({ id }) => id));
    await api.request([hero], { rules: "d20", skill: "long", difficulty: 10 });`,
  );
  await expect(cards(player)).toHaveCount(4);
  await answer(player);
  await expect(card(player).locator(".sc-total")).toBeVisible();
  expect((await boxOf(card(player))).height).toBeLessThan(400);
  await macro(
    gm,
    `await api.check(game.actors.find(({ name }) => name.length > 99), { rules: "d20", skill: "long" });`,
  );
  await expect(cards(player)).toHaveCount(5);
  expect((await boxOf(lastCard(player))).height).toBeLessThan(500);
});
