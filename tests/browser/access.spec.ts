import type { Locator, Page } from "@playwright/test";
import { post } from "./scenes/cards.ts";
import { expect, openActor, opensWindow, test } from "./support/index.ts";
import { button, card, cards, expectResult, grant, openRoll, part } from "./support/play.ts";
import { rerollButton, rollButton, rung, stagePool } from "./support/play.ts";

test.use({ world: "demo" });

/** How many presses of the mouse the page saw while this was done. */
async function clicksFor(page: Page, act: () => Promise<unknown>): Promise<number> {
  await page.evaluate("clicks = 0; document.onpointerdown = () => void clicks++");
  await act();
  return page.evaluate("clicks");
}

const ringOf = (page: Page) =>
  page.evaluate(() => {
    const { outlineStyle, outlineWidth } = getComputedStyle(document.activeElement!);
    return document.activeElement!.closest(".sc > .window-content, .sc-card") && `${outlineWidth} ${outlineStyle}`;
  });

/** Presses a key until the target has the focus. Each stop of ours on the way must show a ring. */
async function tabTo(target: Locator, key = "Tab"): Promise<void> {
  const page = target.page();
  for (let presses = 0; presses < 60; presses++) {
    await page.keyboard.press(key);
    expect([null, "2px solid"]).toContain(await ringOf(page));
    if (await target.evaluate((element) => element === document.activeElement)) return;
  }
  throw new Error(`${key} does not reach ${String(target)}`);
}

test("from an open sheet: 1 click rolls, 2 with a rung, 1 rerolls and 1 answers a request", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player2")]);
  await grant(gm, "Chatuger", 1);
  const sheet = await openActor(player, "Chatuger");
  const count = (total: number, verdict: string, act: () => Promise<unknown>) =>
    clicksFor(player, async () => {
      await stagePool(player, 8, total);
      await act();
      await expectResult(card(player), total, verdict);
    });
  const climbing = rollButton(sheet, "climbing", "pool");

  expect(await count(19, "Waiting for the GM", () => climbing.click({ modifiers: ["Shift"] }))).toBe(1);
  expect(await count(21, "Failure", async () => rung(await openRoll(sheet, "climbing", "pool"), 30).click())).toBe(2);
  expect(await count(33, "Success", () => rerollButton(card(player)).click())).toBe(1);
  await post(gm, `request([actor("Chatuger")], { rules: "pool", skill: "climbing", difficulty: 24 })`);
  await expect(cards(player)).toHaveCount(3);
  expect(await count(25, "Success", () => button(part(card(player), "Chatuger"), /^Roll$/).click())).toBe(1);
});

test("a roll and two rerolls by keyboard alone, with visible focus and each result announced", async ({ table }) => {
  test.slow();
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player2")]);
  await grant(gm, "Chatuger", 2);
  const announced = player.locator("body > [role=status].sc-unseen");
  for (const total of [21, 20, 28]) await stagePool(player, 8, total);

  const clicks = await clicksFor(player, async () => {
    await tabTo(player.locator("#actors").getByRole("button", { name: "Chatuger", exact: true }));
    const sheet = await opensWindow(player, () => player.keyboard.press("Enter"));
    await tabTo(rollButton(sheet, "climbing", "pool"));
    const dialog = await opensWindow(player, () => player.keyboard.press("Enter"));
    await expect(dialog.getByRole("textbox", { name: "Difficulty" })).toBeFocused();
    await tabTo(dialog.getByRole("checkbox", { name: "Reactive" }), "Shift+Tab");
    await player.keyboard.press("Space");
    await expect(rung(dialog, 30)).toContainText("62.0");
    await tabTo(rung(dialog, 30));
    await player.keyboard.press("Enter");
    await expect(announced).toHaveText("Chatuger, Climbing: 21. Failure");

    await expect(rollButton(sheet, "climbing", "pool")).toBeFocused();
    await expect(rerollButton(card(player))).toBeVisible();
    await player.keyboard.press("Alt+KeyR");
    await expect(announced).toHaveText("Chatuger, Climbing: 20. Failure");
    await expect(rerollButton(card(player)).getByRole("img")).toHaveText("2");
    await tabTo(rerollButton(card(player)), "Shift+Tab");
    await player.keyboard.press("Enter");
    await expect(announced).toHaveText("Chatuger, Climbing: 28. Success");
    await expect(card(player)).toBeFocused();
    // The card is drawn anew when it gets its copy of the reroll, and has the focus back a frame later.
    await expect.poll(() => ringOf(player)).toBe("2px solid");
  });
  expect(clicks).toBe(0);
});

test("nothing of ours moves for someone who asks for reduced motion", async ({ table }) => {
  const player = await table.join("player2");
  const sheet = await openActor(player, "Chatuger");
  await sheet.getByRole("switch").waitFor();
  const moving = () =>
    sheet.evaluate(
      (root) =>
        [...root.querySelectorAll("*")]
          .flatMap((element) => [null, "::before", "::after"].map((pseudo) => getComputedStyle(element, pseudo)))
          .filter(({ transitionDuration, animationName }) => transitionDuration !== "0s" || animationName !== "none")
          .length,
    );
  expect(await moving()).toBeGreaterThan(0);
  await player.emulateMedia({ reducedMotion: "reduce" });
  expect(await moving()).toBe(0);
});
