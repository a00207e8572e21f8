import {
  dragToBoard,
  expect,
  messageCommand,
  chatCards,
  openActor,
  opensWindow,
  reload,
  stageDice,
  targetToken,
  test,
  token,
} from "./support/index.ts";
import { openGmScreen } from "./support/gm.ts";
import {
  button,
  card,
  cards,
  expectBalance,
  expectResult,
  grant,
  macro,
  openRoll,
  part,
  rerollButton,
  rollRung,
  rule,
  rung,
  stagePool,
} from "./support/play.ts";

test.use({ world: "demo" });

const rollIn = (scope) => scope.getByRole("button", { name: "Roll", exact: true });

test("two players oppose each other with no GM, and a later roll stands alone", async ({ table }) => {
  const [one, two] = [await table.join("player1"), await table.join("player2")];
  const sheet = await openActor(one, "Orelius");
  const challenge = await opensWindow(one, () => button(sheet, "Challenge").click());
  await challenge.getByLabel("Opponent").selectOption({ label: "Chatuger" });
  await stagePool(one, 8, 20);
  await rollIn(challenge).click();
  const dialog = await opensWindow(two, () => button(card(two), "Roll for Chatuger").click());
  await stagePool(two, 10, 40);
  await dialog.getByLabel("Skill or attribute").press("Enter");
  for (const page of [one, two]) await expect(card(page)).toContainText("Chatuger wins with a critical success");
  await expect(card(one)).toContainText("2 chance points gained");

  await stagePool(one, 8, 30);
  await rollRung(sheet, "strength", 24);
  await expect(cards(two)).toHaveCount(2);
  await expectResult(card(two), 30, "Success");
  await expect(cards(two).first()).toContainText("Chatuger wins");
});

test("an exchange with a targeted NPC takes three clicks, and both sides' choices are remembered", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await macro(
    gm,
    `await Actor.create({ name: "Vampire Lord", type: "npc", prototypeToken: { name: "Old Beggar", actorLink: true },
      items: [{ type: "skill", name: "Dodging", system: { identifier: "dodging", value: 4 } }] });`,
  );
  await dragToBoard(gm, "Vampire Lord");
  await targetToken(token(player, "Old Beggar"));
  const sheet = await openActor(player, "Chatuger");
  const challenge = async () => {
    const dialog = await openRoll(sheet, "melee", "d20");
    await stageDice(player, 20, [10]);
    await button(dialog, "Challenge Old Beggar").click();
    await expect(dialog).toBeHidden();
  };
  await challenge();
  await expect(card(player)).not.toContainText("%");
  await expect(button(card(player), "Withdraw")).toHaveCount(0);
  const own = Number(await card(player).locator(".sc-formula").first().innerText());
  await stageDice(gm, 20, [own - 4]);
  await button(card(gm), /Roll for Old Beggar\s+Dodging/).click();
  await expect(card(player).locator(".sc-verdict")).toHaveText("Stand-off");
  await expect(card(player).getByRole("button")).toHaveCount(0);

  await challenge();
  const other = await opensWindow(gm, () => button(card(gm), "Roll something else for Old Beggar").click());
  await other.getByLabel("Skill or attribute").selectOption({ label: "Willpower" });
  await rollIn(other).click();
  await expect(card(player)).toContainText("Willpower");

  const dialog = await opensWindow(player, () => button(sheet, "Challenge").click());
  await expect(dialog.getByLabel("Skill or attribute")).toHaveValue("skill:melee");
  await expect(dialog.getByLabel("Opponent").locator(":checked")).toHaveText("Old Beggar");
  await expect(dialog).not.toContainText("Vampire");
  await rollIn(dialog).click();
  await expect(button(card(gm), /Roll for Old Beggar\s+Willpower/)).toBeVisible();
  await button(card(gm), "Withdraw").click();
  await expect(card(player)).toContainText("Challenge withdrawn");
  await expect(button(card(gm), "Roll for Old Beggar")).toHaveCount(0);
});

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

test("a crowded request marks earlier attempts, and the GM allows all of them anew at once", async ({ table }) => {
  const gm = await table.join("gm");
  await stageDice(gm, 20, [2, 3]);
  await macro(
    gm,
    `const cliff = { rules: "d20", attribute: "strength", difficulty: 14, task: "Cliff" };
    for (const name of ["Orelius", "Zetsan"]) await api.check(actor(name), cliff);
    await api.request(["Chatuger", "Orelius", "Zetsan", "Bridge Troll"].map(actor), cliff);`,
  );
  await expect(part(card(gm), "Zetsan").getByText("Earlier attempt")).toBeVisible();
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
  for (const page of [gm, player]) expect((await card(page).boundingBox()).height).toBeLessThan(560);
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

const WAYS_TO_FAIL = {
  "a sheet": async ({ player }) => rollRung(await openActor(player, "Chatuger"), "climbing", 30),
  "a macro": ({ player }) =>
    macro(player, `await api.check(actor("Chatuger"), { rules: "pool", skill: "climbing", difficulty: 30 });`),
  "a request": async ({ gm, player }) => {
    await macro(gm, `await api.request([actor("Chatuger")], { rules: "pool", skill: "climbing", difficulty: 30 });`);
    await rollIn(card(player)).click();
  },
  "the challenger's side": async ({ gm, player }) => {
    await macro(
      player,
      `await api.oppose({ actor: actor("Chatuger"), rules: "pool", skill: "climbing" }, { actor: actor("Orelius"), attribute: "strength" });`,
    );
    await stagePool(gm, 8, 30);
    await rollIn(await opensWindow(gm, () => button(card(gm), "Roll for Orelius").click())).click();
  },
  "the challenged side": async ({ gm, player }) => {
    await stagePool(gm, 8, 30);
    await macro(
      gm,
      `await api.oppose({ actor: actor("Orelius"), rules: "pool", attribute: "strength" }, { actor: actor("Chatuger") });`,
    );
    const dialog = await opensWindow(player, () => button(card(player), "Roll for Chatuger").click());
    await dialog.getByLabel("Skill or attribute").selectOption({ label: "Climbing" });
    await rollIn(dialog).click();
  },
};

for (const [way, fail] of Object.entries(WAYS_TO_FAIL)) {
  test(`a failure from ${way} earns and rerolls as any other`, async ({ table }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player2")];
    await grant(gm, "Chatuger", 1);
    await stagePool(player, 8, 20);
    await fail({ gm, player });
    await expect(card(player)).toContainText("1 chance point gained");
    await expectBalance(gm, "Chatuger", 2);
    await stagePool(player, 8, 31);
    await rerollButton(card(player)).click();
    await expect(card(player)).toContainText("1 chance point paid");
    await expectBalance(gm, "Chatuger", 0);
  });
}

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

test("revealing a half-answered blind challenge reveals both sides", { tag: "@v13" }, async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await stagePool(gm, 8, 30);
  await macro(
    gm,
    `await api.oppose({ actor: actor("Orelius"), rules: "pool", attribute: "strength", visibility: "blind" }, { actor: actor("Chatuger") });`,
  );
  await expect(card(player)).not.toContainText("30");
  await button(card(gm), "Reveal to all").click();
  await expect(card(player)).toContainText("30");
  const dialog = await opensWindow(player, () => button(card(player), "Roll for Chatuger").click());
  await stagePool(player, 10, 20);
  await rollIn(dialog).click();
  await expect(card(player)).toContainText("Orelius wins");
  await rule(part(card(gm), "Chatuger"), "Void");
  await expect(part(card(player), "Chatuger")).toContainText("The GM has voided this check.");
});
