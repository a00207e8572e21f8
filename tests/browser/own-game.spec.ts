import { expect, openActor, test } from "./support/index.ts";
import { card, macro } from "./support/play.ts";

test("cards and rows stay truthful when a condition and a resource are taken away", async ({ table }) => {
  const gm = await table.join("gm");
  await macro(
    gm,
    `await api.loadExampleRules();
    const consequences = [{ kind: "harm", resource: "health", formula: "3" }, { kind: "condition", condition: "prone" }];
    await Actor.create([{ name: "Drone", type: "npc" }, { name: "Mira", type: "character", items: [
      { name: "Blast", type: "power", system: { use: { consequences } } },
      { name: "Shield", type: "power", system: { use: { cost: { resource: "mana", amount: 2 } } } }] }]);
    await api.use(actor("Mira").items.getName("Blast"), { targets: [actor("Drone")] });`,
  );
  await expect(card(gm)).toContainText("Prone");
  await macro(
    gm,
    `const file = await api.exportGame();
    await api.importGame({ ...file, houseRules: { ...file.houseRules, conditions: [], resources: [], rests: [] } });`,
  );
  await expect(card(gm)).toContainText("The card shows what was applied at the time.");
  await expect(card(gm)).not.toContainText("Nothing was applied");
  const sheet = await openActor(gm, "Mira");
  await expect(sheet.getByRole("listitem").filter({ hasText: "Shield" }).first()).toContainText(/Does not work.*Mana/);
});
