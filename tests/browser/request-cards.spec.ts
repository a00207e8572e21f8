import { expect, messageCommand, chatCards, opensWindow, reload, stageDice, test } from "./support/index.ts";
import { openGmScreen } from "./support/gm.ts";
import {
  boxOf,
  button,
  card,
  cards,
  expectBalance,
  expectResult,
  macro,
  part,
  rollIn,
  rule,
  rung,
  stagePool,
} from "./support/play.ts";

test.use({ world: "demo" });

test("rows, tally and the GM screen count an earlier attempt, and a finished request stays finished", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await stageDice(gm, 20, [2, 19, 19]);
  await macro(
    gm,
    `const cliff = { rules: "d20", attribute: "strength", difficulty: 14, task: "Cliff" };
    await api.check(actor("Zetsan"), cliff);
    await api.request(["Chatuger", "Orelius", "Zetsan"].map(actor), cliff);`,
  );
  await expectResult(part(card(gm), "Zetsan"), 4, "Failure");
  await rollIn(part(card(gm), "Orelius")).click();
  const screen = await openGmScreen(gm);
  await expect(screen.locator("[data-request] .sc-hint")).toHaveText("Waiting for Chatuger");
  await rollIn(part(card(gm), "Chatuger")).click();
  const tally = card(gm).locator("footer");
  await expect(tally).toContainText(/The group fails\s+Successes: 2 of 3/);

  const question = await opensWindow(gm, () => button(screen, "Clear all").click());
  await button(question, "Clear all").click();
  await expect(screen.locator("[data-task]")).toHaveCount(0);
  await expect(screen.locator("[data-request]")).toHaveCount(0);
  await expect(card(gm).locator("[data-sc-action=answer]")).toHaveCount(0);
  await expect(tally).toContainText(/The group fails\s+Successes: 2 of 3/);
});

test("an earlier success that misses the request's difficulty fails the group, and the evening's end closes the cards", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await stageDice(gm, 20, [10, 19]);
  await macro(
    gm,
    `const cliff = { rules: "d20", attribute: "strength", task: "Cliff" };
    await api.check(actor("Zetsan"), { ...cliff, difficulty: 8 });
    await api.request(["Orelius", "Zetsan"].map(actor), { ...cliff, difficulty: 18 });
    await api.check(actor("Orelius"), cliff);`,
  );
  await expectResult(part(card(gm), "Orelius"), 23, "Success");
  await expectResult(part(card(gm), "Zetsan"), 12, "Not enough here");
  await expect(part(card(gm), "Zetsan")).toContainText("Attempt from another card · Strength · against 8");
  await expect(card(gm).locator("footer")).toContainText("The group fails");

  await macro(gm, "await api.endEvening();");
  const earlier = gm.locator("#chat .sc-card").first();
  await expect(earlier).toContainText("Closed: this card no longer changes.");
  await expect(earlier.locator("[data-sc-action]")).toHaveCount(0);
});

test("a crowded request marks earlier attempts, and the GM allows all of them anew at once", async ({ table }) => {
  const gm = await table.join("gm");
  await stageDice(gm, 20, [2, 3]);
  await macro(
    gm,
    `const cliff = { rules: "d20", attribute: "strength", difficulty: 14, task: "Cliff" };
    for (const name of ["Orelius", "Zetsan"]) await api.check(actor(name), cliff);
    await api.request(["Chatuger", "Orelius", "Zetsan", "Bridge Troll"].map(actor), cliff);`,
  );
  await expect(part(card(gm), "Zetsan").getByText("Attempt from another card")).toBeVisible();
  const prompt = await opensWindow(gm, () => button(card(gm), "New attempt for all").click());
  await expect(prompt).toContainText("Orelius and Zetsan");
  await prompt.locator("[type=submit]").click();
  await expect(rollIn(card(gm))).toHaveCount(4);
});

test("a card for six failures fits the log, and says once why there is no reroll", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await macro(
    gm,
    `const hero = actor("Orelius").toObject();
    await Actor.createDocuments(["Ida", "Yann", "Maëlle"].map((name) => ({ ...hero, name, ownership: {} })));
    const six = game.actors.filter(({ type }) => type === "character");
    for (const one of six) await one.grantChance(-9);
    await api.request(six, { rules: "pool", attribute: "charisma", difficulty: 200, need: "each" });`,
  );
  await expect(rollIn(card(gm))).toHaveCount(6);
  for (let left = 5; left >= 0; left--) {
    await rollIn(card(gm)).first().press("Enter");
    await expect(rollIn(card(gm))).toHaveCount(left);
  }
  await expect(card(player).locator(".sc-total")).toHaveCount(6);
  await expect(card(gm)).not.toContainText("The group");
  await expect(card(gm).locator(".sc-obstacle:visible")).toHaveCount(0);
  await expect(card(player).locator(".sc-obstacle:visible")).toHaveText([/^Orelius and Zetsan – /]);
  for (const page of [gm, player]) expect((await boxOf(card(page))).height).toBeLessThan(560);
});

test("three players answer at once, one of them twice", { tag: "@v13" }, async ({ table }) => {
  const [gm, one, two] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const [third, again] = [await table.join("assistant"), await table.secondTab(two)];
  await macro(
    gm,
    `await api.request(["Orelius", "Zetsan", "Chatuger"].map(actor), { rules: "pool", attribute: "strength", difficulty: 24 });`,
  );
  const seats = [
    [one, "Orelius"],
    [third, "Zetsan"],
    [two, "Chatuger"],
    [again, "Chatuger"],
  ];
  // Held until all four have clicked, so that nobody's button has gone yet.
  const held = table.faults.holdNext({ type: "Actor" });
  const buttons = await Promise.all(seats.map(([page, name]) => rollIn(part(card(page), name)).elementHandle()));
  await Promise.all(buttons.map((handle) => handle.dispatchEvent("click")));
  await held.reached;
  held.release();
  await expect(card(gm).locator(".sc-total")).toHaveCount(3);
  await expect
    .poll(async () => (await two.getByText("already tried").count()) + (await again.getByText("already tried").count()))
    .toBe(1);
  expect(await macro(gm, `return game.messages.filter(({ type }) => type === "check").length`)).toBe(3);
});

test("a player ticks a condition when answering, and the GM judges a request afterwards", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await macro(gm, `await api.request([actor("Chatuger")], { rules: "pool", skill: "climbing", modifier: -2 });`);
  const dialog = await opensWindow(player, () => button(card(player), "Roll with options").click());
  await dialog.getByLabel("in an emergency").check();
  await dialog.getByLabel("Bonus or penalty").fill("1");
  await stagePool(player, 8, 28);
  await rollIn(dialog).click();
  await expectResult(card(gm), 28, "Waiting for the GM");
  await rung(card(gm), 30).click();
  await expectResult(card(player), 28, "Success");

  await messageCommand(chatCards(gm).first(), "delete");
  await expect(cards(player)).toHaveCount(1);
  await expect(card(player)).toContainText("Base 30 Reactive −3 Modifier +1 Effective 28");
});

test("a request outlives a corrected difficulty, a voided retry, closing, and a change of owner", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await macro(
    gm,
    `await api.request([actor("Chatuger"), actor("Zetsan")], { rules: "pool", skill: "climbing", difficulty: 42 });`,
  );
  await stagePool(player, 8, 20);
  await rollIn(card(player)).click();
  await expectResult(part(card(gm), "Chatuger"), 20, "Critical failure");
  await card(gm).getByText("Change the difficulty").click();
  await rung(card(gm), 24).click();
  await expectResult(part(card(player), "Chatuger"), 20, "Failure");

  await button(card(gm), "New attempt").click();
  await stagePool(player, 8, 21);
  await button(card(player), "Try again").click();
  await expectResult(part(card(gm), "Chatuger"), 21, "Failure");
  await rule(part(card(gm), "Chatuger"), "Void");
  await expect(card(player)).toContainText("Voided by the GM");
  await stagePool(player, 8, 22);
  await button(card(player), "Try again").click();
  await expectResult(part(card(gm), "Chatuger"), 22, "Failure");

  await button(card(gm), "Close").click();
  await button(card(gm), "New attempt").click();
  await stagePool(player, 8, 23);
  await button(card(player), "Try again").click();
  await expectBalance(gm, "Chatuger", 3);
  await macro(gm, `await actor("Chatuger").update({ "ownership.${table.userId("player2")}": 2 });`);
  await reload(gm);
  await expectResult(part(card(gm), "Chatuger"), 23, "Failure");
  await rule(part(card(gm), "Chatuger"), "Void");
  await expectBalance(gm, "Chatuger", 2);
});

test("a group check that is closed early has a verdict only if the missing answers could not change it", async ({
  table,
}) => {
  const gm = await table.join("gm");
  for (const [need, verdict] of [
    ["all", "No verdict"],
    ["any", "The group succeeds"],
  ]) {
    await stageDice(gm, 20, [19]);
    const terms = { rules: "d20", attribute: "strength", difficulty: 14, need, task: `Gate for ${need}` };
    await macro(gm, `await api.request(["Chatuger", "Orelius", "Zetsan"].map(actor), ${JSON.stringify(terms)});`);
    await expect(card(gm)).toContainText(terms.task);
    await rollIn(part(card(gm), "Orelius")).click();
    await expect(card(gm).locator("footer")).toContainText("Successes: 1 of 3");
    await button(card(gm), "Close").click();
    await expect(part(card(gm), "Zetsan")).toContainText("Did not roll");
    await expect(card(gm).locator("footer")).toContainText(new RegExp(`${verdict}[^]*Successes: 1 of 3`));
  }
});
