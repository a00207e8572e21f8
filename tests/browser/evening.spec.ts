import { openGmScreen } from "./support/gm.ts";
import { expect, stageDice, test } from "./support/index.ts";
import { card, macro } from "./support/play.ts";

test.use({ world: "demo" });

test("the GM sees what ending the evening will do, and two windows do it once", { tag: "@main" }, async ({ table }) => {
  const [gm, assistant] = [await table.join("gm"), await table.join("assistant")];
  await stageDice(gm, 20, [20]);
  await macro(
    gm,
    `await api.loadExampleRules();
    await api.check(actor("Zetsan"), { rules: "d20", skill: "lockpicking", difficulty: 14, task: "The lock" });
    await actor("Zetsan").grantChance(3);
    await actor("Orelius").update({ "system.health.value": 5 });
    await actor("Orelius").toggleStatusEffect("asleep");
    const [ward] = await actor("Orelius").createEmbeddedDocuments("Item", [{ name: "Ward", type: "power",
      system: { use: { consequences: [{ kind: "effect" }] } }, effects: [{ name: "Ward", transfer: false }] }]);
    await api.use(ward, { targets: [actor("Orelius")] });`,
  );
  for (const page of [assistant, gm]) {
    await (await openGmScreen(page)).getByRole("button", { name: "End the evening" }).click();
  }
  const [window, other] = [gm.locator("#sc-evening"), assistant.locator("#sc-evening")];
  const orelius = window.getByRole("listitem").filter({ hasText: "Orelius" });
  // The example set has rests, so a refill is not proposed.
  await expect(orelius).toContainText("Asleep");
  await expect(orelius).not.toContainText("5 → 16");
  await window.getByLabel("Health").check();
  await expect(orelius).toContainText(/5 → 16.*Asleep/);
  await window.getByLabel("Asleep").uncheck();
  await expect(orelius).not.toContainText("Asleep");
  await expect(orelius).toContainText("Ward");
  await window.getByLabel("Ward", { exact: true }).uncheck();
  await expect(orelius).not.toContainText("Ward");
  await window.getByLabel("Experience for each").fill("many");
  await expect(window.getByRole("alert")).toContainText("many");
  await window.getByLabel("Experience for each").fill("4");
  await window.getByLabel("Experience for Chatuger").uncheck();
  await expect(window.locator(".sc-value")).toHaveText(["", "+4", "+4"]);
  await expect(window.getByLabel("Clear 1 attempt")).toBeChecked();
  // With the example set they do not pile up from one evening to the next.
  await expect(window.getByLabel("Reset chance points to 0")).toBeChecked();
  await expect(window.getByRole("listitem").filter({ hasText: "Zetsan" })).toContainText("Chance points 3 → 0");
  await window.getByLabel("Your notes").fill("The mill burnt down.");
  await other.getByLabel("Your notes").fill("Hinz got away.");
  await window.getByRole("button", { name: "End the evening" }).dblclick();

  const recap = gm.locator(".sc-recap");
  await expect(recap).toContainText(/^The mill burnt down.*The lock.*Zetsan.*Critical success/);
  await expect(recap.getByRole("table").last().getByRole("cell")).toHaveText(["0", "0", "0", "4", "3", "4"]);
  await expect(other).toContainText("already been ended");
  await expect(other.getByLabel("Your notes")).toHaveValue("Hinz got away.");
  await other.getByRole("button", { name: "Read the recap" }).click();
  await expect(assistant.locator(".sc-recap")).toContainText("The lock");
  await expect(card(assistant).getByRole("listitem")).toHaveText(["Orelius +4", "Zetsan +4"]);
  await macro(gm, `await game.journal.get("scEvening0000001").delete();`);
  await card(gm).getByRole("button", { name: "Read the recap" }).click();
  await expect(gm.getByText("This recap has been deleted")).toBeVisible();
  const state = `const { system, statuses } = actor("Orelius"); return [system.health.value, [...statuses]];`;
  expect(await macro(gm, state)).toEqual([16, ["asleep"]]);
});
