import { expect, openActor, opensWindow, stageDice, test } from "./support/index.ts";
import { button, card, macro, setSetting } from "./support/play.ts";

test.use({ world: "demo" });

test("a remedy's card says what it really restored, to whoever may know", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await stageDice(gm, 6, [6, 6, 6]);
  await macro(
    gm,
    `await api.loadExampleRules();
    const [remedy] = (await game.packs.get("schicksal-chance.gear-en").getDocuments({ name: "Herbal Remedy" }));
    await actor("Zetsan").createEmbeddedDocuments("Item", [foundry.utils.mergeObject(remedy.toObject(), { "system.quantity": 3 })]);`,
  );
  const giveTo = (name: string) =>
    macro(gm, `await api.use(actor("Zetsan").items.getName("Herbal Remedy"), { targets: [actor("${name}")] });`);
  await giveTo("Chatuger");
  await expect(card(player).locator(".sc-dealt")).toContainText("Health was already full");
  await macro(gm, `await actor("Chatuger").applyDamage(2);`);
  await giveTo("Chatuger");
  await expect(card(player).locator(".sc-dealt")).toContainText(/\+2 Health\s+5 more had no room/);
  await giveTo("Bridge Troll");
  await expect(card(gm).locator(".sc-dealt")).toContainText("Health was already full");
  await expect(card(player).locator(".sc-dealt")).toContainText("Up to +7 Health");
});

test("a locked player is offered only the gear that they may add", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await macro(
    gm,
    `await api.loadExampleRules(); await Item.create({ name: "Pebble", type: "gear", ownership: { default: 2 } });`,
  );
  await setSetting(gm, "lockApproved", true);
  const sheet = await openActor(player, "Chatuger");
  const prompt = await opensWindow(player, () => button(sheet, "Add gear").click());
  await expect(prompt.locator("option[value=Pebble]")).toHaveCount(1);
  await expect(prompt.locator("option[value=Axe], option[value=Shield], option[value=Lantern]")).toHaveCount(0);
});
