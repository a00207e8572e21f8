import { expect, lastCard, stageDice, test } from "./support/index.ts";
import { macro } from "./support/play.ts";

test("a macro's roll shows its verdict in each reader's language", { tag: "@v13" }, async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1", { lang: "de" })];
  await stageDice(gm, 6, [6, 6, 6, 5, 5, 4, 3]);
  await macro(gm, `await new api.dice.PoolRoll("7d6", {}, { difficulty: 24 }).toMessage();`);
  await expect(lastCard(gm).locator(".sc-result")).toHaveText(/35\s+Success\s+against 24 ·\s+1 success level/);
  await expect(lastCard(player).locator(".sc-result")).toHaveText(/35\s+Erfolg\s+gegen 24 ·\s+1 Erfolgsgrad/);
  await expect(lastCard(player).getByRole("listitem")).toHaveCount(7);
});

test("a macro's roll keeps a hidden difficulty and a whispered result from players", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await stageDice(gm, 20, [4, 12, 20]);
  await macro(gm, `await new api.dice.D20Roll("2d20kh + 7", {}, { difficulty: 777, hidden: true }).toMessage();`);
  await expect(lastCard(gm).locator(".sc-result")).toHaveText(/19\s+Failure\s+against 777/);
  await expect(lastCard(player).locator(".sc-result")).toHaveText("19 Failure");

  await macro(
    gm,
    `const roll = await new api.dice.D20Roll("1d20", {}, { difficulty: 14 }).evaluate();
    await ChatMessage.create({ rolls: [roll], whisper: [game.user.id] });`,
  );
  await expect(lastCard(gm)).toContainText("Critical success");
  await expect(lastCard(player).locator(".sc-card")).toHaveText("Rolled in private");
});
