import { openGmScreen } from "./support/gm.ts";
import { expect, test } from "./support/index.ts";
import { button, macro, setSetting } from "./support/play.ts";

test.use({ world: "shipped" });

test("the GM picks foes, steps their number and reads who would win", { tag: ["@v13"] }, async ({ table }) => {
  const gm = await table.join("gm");
  await macro(
    gm,
    `await api.loadExampleRules(); await game.scenes.current.deleteEmbeddedDocuments("Token", [], { deleteAll: true });`,
  );
  const screen = await openGmScreen(gm, "fight");
  const forecast = screen.locator(".sc-forecast");
  const [answer, counts] = [forecast.getByRole("status"), forecast.locator(".sc-value")];
  const verdicts = answer.locator("b");
  await expect(answer).toContainText("Add an NPC");

  // A stock NPC needs no import.
  await forecast.getByLabel("NPC to add").selectOption({ label: "Barrow King" });
  await button(forecast, "Add").click();
  await expect(verdicts).toHaveText([
    /wins [6-9] in 10, in about [3-7] rounds/,
    /wins [6-9] in 10, in about [3-7] rounds/,
  ]);
  await expect(answer).toContainText(/Zetsan falls in \d+ of 10, \w+ in \d/);
  await expect(forecast).toContainText(/Chatuger, Orelius,? and Zetsan.*Left out: healing/);
  const againstOne = await answer.innerText();
  await button(forecast, "One more: Barrow King").dblclick();
  await expect(counts).toHaveText(["3"]);
  await expect(verdicts).toHaveText([/wins 0 in 10/, /wins 0 in 10/]);
  await button(forecast, "One fewer: Barrow King").dblclick();
  await expect(answer).toHaveText(againstOne, { useInnerText: true });
  expect(await gm.evaluate(`game.actors.getName("Barrow King")`)).toBeUndefined();

  // It follows the scene, the world's rule set, and the heroes' health.
  await button(forecast, "Back to the scene").click();
  await macro(
    gm,
    `await game.scenes.current.createEmbeddedDocuments("Token", [{ name: "Troll", actorId: actor("Bridge Troll").id }]);`,
  );
  await setSetting(gm, "ruleSets", "d20");
  await expect(counts).toHaveText(["1"]);
  await expect(verdicts).toHaveText([/wins [6-9] in 10/]);
  await expect(forecast).not.toContainText(/pool|chance/i);
  for (const hero of ["Chatuger", "Orelius"]) {
    const health = screen.locator(".sc-fighter", { hasText: hero }).locator("[data-resource=health] input");
    await health.fill("0");
    await health.press("Enter");
  }
  await expect(forecast).toContainText("The party: Zetsan.");
  await expect(verdicts).toHaveText([/wins 0 in 10/]);

  await macro(
    gm,
    `for (const name of ["Zetsan", "Bridge Troll"]) await actor(name).deleteEmbeddedDocuments("Item", [], { deleteAll: true });`,
  );
  await expect(verdicts).toHaveText(["Nobody can end this fight."]);
});
