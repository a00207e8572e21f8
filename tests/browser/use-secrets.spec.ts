import type { Locator, Page } from "@playwright/test";
import { expect, openActor, opensWindow, stageDice, test } from "./support/index.ts";
import { button, card, macro, part, rerollButton, stagePool } from "./support/play.ts";
import { placeSentries, useButton } from "./support/uses.ts";

test.use({ world: "demo" });

const tokenOf = (name: string) => `game.scenes.current.tokens.getName("${name}")`;
const wholeScreen = (page: Page) => page.locator("body").innerHTML();
const exported = (page: Page) => macro(page, `return game.messages.map((message) => message.export()).join();`);

async function openPicker(player: Page): Promise<Locator> {
  const sheet = await openActor(player, "Mira");
  return opensWindow(player, () => useButton(sheet, "Blade").click());
}

test("a hidden token among the GM's targets is on no player's screen until it is shown", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await placeSentries(gm);
  await stagePool(gm, 4, 10);
  await stagePool(gm, 4, 10);
  await macro(
    gm,
    `await ${tokenOf("Di")}.update({ name: "Lurker" });
    const targets = [${tokenOf("Bo")}.actor, ${tokenOf("Lurker")}.actor];
    await api.use(actor("Mira").items.getName("Slumber"), { rules: "pool", targets });`,
  );
  await expect(card(gm)).toContainText("Hidden from players: Lurker");
  await expect(part(card(player), "Bo")).toContainText("Asleep");
  const picker = await openPicker(player);
  await expect(picker).toContainText("Bo");
  expect(await wholeScreen(player)).not.toContain("Lurker");
  expect(await exported(player)).not.toContain("Lurker");

  await macro(gm, `await ${tokenOf("Lurker")}.update({ hidden: false });`);
  await expect(part(card(player), "Lurker")).toContainText("Asleep");
  await expect(card(gm)).not.toContainText("Hidden from players");
});

test("a difficulty that a correction hides takes the margin out of the working", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await placeSentries(gm);
  await stageDice(player, 20, [15]);
  await macro(
    player,
    `const consequences = [{ kind: "harm", resource: "health", formula: "@margin / 100 + 1" }];
    const use = { attribute: "strength", against: "difficulty", d20Difficulty: "10", consequences };
    const [dart] = await actor("Mira").createEmbeddedDocuments("Item", [{ name: "Dart", type: "power", system: { use } }]);
    await api.use(dart, { rules: "d20", targets: [${tokenOf("Bo")}.actor] });`,
  );
  await expect(card(player).locator(".sc-dealt")).toContainText(/Margin\s*9/);
  await macro(gm, `await api.correct(game.messages.contents.at(-1), { difficulty: 12 });`);
  await expect(card(gm).locator(".sc-dealt")).toContainText(/Margin\s*7/);
  await expect(card(player).locator(".sc-dealt")).not.toContainText(/Margin\s*\d/);
});

test("a player can still reroll a defence against a mob that was made private", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await placeSentries(gm);
  await stagePool(gm, 6, 20);
  await stageDice(gm, 6, [3]);
  const blade = `${tokenOf("Ada")}.actor.items.getName("Blade")`;
  await macro(gm, `await api.useTogether([${blade}], { rules: "pool", targets: [actor("Mira")] });`);
  await stagePool(player, 6, 19);
  await button(player.locator("#chat"), /^Defend/).click();
  await expect(card(gm).getByRole("img", { name: /harm/ })).toBeVisible();
  await macro(gm, `await game.messages.find(({ type }) => type === "mob").update({ whisper: [game.user.id] });`);
  await expect(player.locator("#chat").getByRole("group", { name: "Against Mira" })).toHaveCount(0);
  await expect(rerollButton(player.locator("#chat"))).toBeVisible();
});

test("an NPC whose token was deleted is not offered by the name behind its disguise", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await placeSentries(gm);
  await stagePool(gm, 4, 10);
  await macro(
    gm,
    `const king = await Actor.create({ name: "Usurper", type: "npc", system: { attributes: { willpower: { value: 2 } } } });
    await game.scenes.current.createEmbeddedDocuments("Token", [{ name: "Beggar", actorId: king.id, actorLink: true }]);
    await api.use(actor("Mira").items.getName("Slumber"), { rules: "pool", targets: [king] });
    await ${tokenOf("Beggar")}.delete();`,
  );
  await expect(part(card(player), "Beggar")).toContainText("Asleep");
  await expect.poll(() => macro(player, `return Boolean(${tokenOf("Beggar")});`)).toBe(false);
  await expect(await openPicker(player)).toContainText("Chatuger");
  expect(await wholeScreen(player)).not.toContain("Usurper");
});
