import { dragToBoard, expect, openActor, opensWindow, stageDice, targetToken, test, token } from "./support/index.ts";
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
  rollIn,
  rollRung,
  rule,
  stagePool,
} from "./support/play.ts";

test.use({ world: "demo" });

test("two players oppose each other with no GM, and a later roll stands alone", { tag: "@main" }, async ({ table }) => {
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
