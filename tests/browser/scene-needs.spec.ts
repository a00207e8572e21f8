import { dragToBoard, expect, sceneTool, sidebar, test, token, windows } from "./support/index.ts";
import { button, macro } from "./support/play.ts";

test("a new character's token sees the scene, and an NPC's tokens are numbered", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await macro(
    gm,
    `await game.scenes.active.update({ tokenVision: true });
    await Actor.create({ name: "Ida", type: "character", ownership: { "${table.userId("player1")}": 3 } });
    await Actor.create({ name: "Guard", type: "npc" });`,
  );
  await dragToBoard(gm, "Guard");
  await dragToBoard(gm, "Guard");
  await expect(token(gm, "Guard")).toContainText(["Guard (1)", "Guard (2)"]);
  await expect.poll(() => macro(player, "return game.scenes.active.tokens.size")).toBe(2);
  await expect(token(player, "Guard")).toHaveCount(0);

  await dragToBoard(gm, "Ida");
  await expect(token(player, "Guard")).toHaveCount(2);
  await expect(token(player, "Ida")).not.toContainText("(1)");

  const chosen = await macro(
    gm,
    `const blind = await Actor.create({ name: "Tiresias", type: "character", prototypeToken: { sight: { enabled: false } } });
    const unique = await Actor.create({ name: "Queen", type: "npc", prototypeToken: { appendNumber: false } });
    const [stock] = await game.packs.get("schicksal-chance.npcs-en").getDocuments();
    return [blind.prototypeToken.sight.enabled, unique.prototypeToken.appendNumber, stock.prototypeToken.appendNumber];`,
  );
  expect(chosen).toEqual([false, false, true]);

  // As after a second drop from a compendium, which makes a second actor.
  await macro(
    gm,
    `const twin = await Actor.create({ name: "Guard", type: "npc" });
    const queen = await Actor.create({ name: "Mab", type: "npc", prototypeToken: { actorLink: true } });
    for (const each of [twin, queen, queen]) {
      await game.scenes.active.createEmbeddedDocuments("Token", [(await each.getTokenDocument()).toObject()]);
    }`,
  );
  await expect(token(gm, "Guard")).toContainText(["Guard (1)", "Guard (2)", "Guard (3)"]);
  await expect(gm.getByText("Mab is already in this scene.")).toHaveCount(1);
});

test.describe(() => {
  test.use({ world: "demo" });

  test("with no active scene, the GM's two buttons work from the sidebar", async ({ table }) => {
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
    await macro(gm, `await game.scenes.active.update({ active: false });`);
    const actors = await sidebar(gm, "actors");
    await sceneTool(gm, "scGmScreen").click();
    await button(actors, "Request a check").click();
    await expect(gm.locator("#sc-request-window")).toBeVisible();
    await expect(windows(gm)).toHaveCount(1);
    await button(actors, "GM screen").click();
    await expect(gm.locator("#sc-gm-screen")).toBeVisible();
    await expect(button(await sidebar(player, "actors"), "GM screen")).toHaveCount(0);
  });
});
