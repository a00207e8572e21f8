import {
  closeWindow,
  dragToBoard,
  editBar,
  expect,
  notifications,
  openActor,
  openToken,
  reload,
  selectToken,
  test,
} from "./support/index.ts";
import {
  button,
  card,
  cards,
  expectResult,
  macro,
  pips,
  rerollButton,
  rollButton,
  rollRung,
  rule,
  stagePool,
} from "./support/play.ts";

async function twoGuards(table) {
  const gm = await table.join("gm");
  await macro(
    gm,
    `await game.settings.set("schicksal-chance", "welcomed", true);
    await Actor.create({
      name: "Guard", type: "npc",
      system: { attributes: { strength: { value: 3 } }, chance: { enabled: true, value: 1 } },
      items: [{ name: "Climbing", type: "skill", system: { value: 2, attribute: "strength" } }],
    });`,
  );
  await reload(gm);
  return { gm, a: await dragToBoard(gm, "Guard"), b: await dragToBoard(gm, "Guard") };
}

test("each token of an NPC rolls, earns and pays with values of its own", { tag: "@v13" }, async ({ table }) => {
  const { gm, a, b } = await twoGuards(table);
  let sheet = await openToken(a);
  await sheet.getByRole("switch").click();
  await sheet.locator("[data-skill=climbing] input").fill("6");
  await gm.keyboard.press("Enter");
  await sheet.getByRole("switch").click();
  await expect(rollButton(sheet, "climbing", "pool")).toHaveText("9d6");
  await closeWindow(sheet);

  sheet = await openToken(b);
  await expect(sheet.locator(".window-title")).toContainText("Guard (2)");
  await stagePool(gm, 5, 25);
  await rollRung(sheet, "climbing", 24);
  await expect(card(gm).getByRole("listitem")).toHaveCount(5);
  await closeWindow(sheet);

  await selectToken(b);
  sheet = await openToken(a, { select: false });
  await stagePool(gm, 9, 20);
  await rollRung(sheet, "climbing", 24);
  await expect(pips(sheet)).toHaveText("2");
  await macro(gm, `await (await Scene.create({ name: "Cellar" })).activate();`);
  await stagePool(gm, 9, 33);
  await rerollButton(card(gm)).click();
  await expectResult(card(gm), 33, "Success");
  await expect(pips(sheet)).toHaveText("0");

  await reload(gm);
  const state = `const guards = [...game.scenes.contents.flatMap((scene) => scene.tokens.map((token) => token.actor)), actor("Guard")];
    return guards.map((guard) => [guard.items.contents[0].system.value, guard.system.chance.value]).sort();`;
  expect(await macro(gm, state)).toEqual([
    [2, 1],
    [2, 1],
    [6, 0],
  ]);
});

test("a token's chance bar is edited through the ledger", { tag: "@v13" }, async ({ table }) => {
  const { gm, a } = await twoGuards(table);
  await editBar(a, 2, "+2");
  const sheet = await openToken(a);
  await expect(pips(sheet)).toHaveText("3");
  await expect(sheet.locator(".sc-ledger tbody td:last-child")).toHaveText(["+2", "+1"]);
  await closeWindow(sheet);
  await expect(pips(await openActor(gm, "Guard"))).toHaveText("1");
});

const DELETIONS = {
  token: [
    "await game.scenes.contents[0].tokens.contents[0].delete();",
    "The token “Guard (1)” or its scene has been deleted.",
  ],
  scene: ["await game.scenes.contents[0].delete();", "The token “Guard (1)” or its scene has been deleted."],
  actor: [`await actor("Guard").delete();`, "has been deleted."],
};

for (const [what, [deletion, reason]] of Object.entries(DELETIONS)) {
  test(`a card whose ${what} is deleted still renders, and says what is gone`, async ({ table }) => {
    const { gm, a } = await twoGuards(table);
    await stagePool(gm, 5, 20);
    await rollRung(await openToken(a), "climbing", 24);
    await macro(gm, deletion);
    await reload(gm);
    await expectResult(card(gm), 20, "Failure");
    await expect(card(gm)).toContainText(reason);
    await expect(rerollButton(card(gm))).toHaveCount(0);
    await rule(card(gm), "Void");
    await expect(notifications(gm, "warning")).toContainText(reason);
    expect(await macro(gm, `return actor("Guard")?.system.chance.value ?? 1`)).toBe(1);
  });
}

test.describe(() => {
  test.use({ world: "demo" });

  test("a card outlives its skill and its user, and still rerolls", async ({ table }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player2")];
    await macro(gm, `await actor("Chatuger").grantChance(1);`);
    await stagePool(player, 8, 20);
    await rollRung(await openActor(player, "Chatuger"), "climbing", 30);
    await player.close();
    await macro(
      gm,
      `await actor("Chatuger").items.getName("Climbing").delete(); await game.users.get("${table.userId("player2")}").delete();`,
    );
    await reload(gm);
    await expect(card(gm)).toContainText("Climbing");
    await stagePool(gm, 8, 31);
    await button(card(gm), "Reroll for 1 point").click();
    await expectResult(cards(gm), 31, "Success");
  });
});
