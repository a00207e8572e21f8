import { expect, test, windows } from "./support/index.ts";
import { button, cards, macro } from "./support/play.ts";

test.use({ world: "demo" });

test("a macro opens the roll dialog, by actor or by UUID", async ({ table }) => {
  const player = await table.join("player2");
  const calls = [
    `check(actor("Chatuger"), { skill: "climbing", rules: "d20" })`,
    `shortcut(actor("Chatuger").uuid, { attribute: "strength" })`,
  ];
  for (const [rolled, call] of calls.entries()) {
    await macro(player, `void api.windows.${call};`);
    await expect(windows(player)).toContainText(rolled ? "Strength" : "Climbing");
    await button(windows(player), "Roll").click();
    await expect(windows(player)).toBeHidden();
    await expect(cards(player)).toHaveCount(rolled + 1);
  }
});
