import { closeWindow, expect, openActor, opensWindow, sidebar, test } from "./support/index.ts";
import { button, card, cards, confirm, stagePool } from "./support/play.ts";

test("the adventure starts from the welcome once the GM agrees, and shows the links of the world's rule set", async ({
  table,
}) => {
  test.slow();
  const gm = await table.join("gm", { lang: "de" });
  const welcome = gm.locator("#sc-welcome");
  await button(welcome, "Würfelpool").click();
  await button(welcome, "Das Abenteuer spielen").click();
  await button(gm.locator("dialog.sc"), "Abbrechen").click();
  expect(await gm.evaluate("game.actors.size + game.journal.size")).toBe(0);
  await button(welcome, "Das Abenteuer spielen").click();
  await confirm(gm);

  const journal = gm.locator(".journal-sheet");
  await expect(journal).toContainText("7. Der Morgen");
  await expect(welcome).toHaveCount(0);
  await expect(gm.locator("#sc-clocks li")).toContainText(["Die Turmtür", "Alarm"]);
  await expect(journal.locator("a.broken, .sc-broken, .sc-link-warning").filter({ visible: true })).toHaveCount(0);

  const actors = await journal.locator("a.content-link").all();
  const opened = new Set<string | null>();
  for (const link of actors) {
    const uuid = await link.getAttribute("data-uuid");
    if (opened.has(uuid)) continue;
    opened.add(uuid);
    const sheet = await opensWindow(gm, () => link.click());
    await expect(sheet).toContainText(await link.innerText().then((name) => name.trim()));
    await closeWindow(sheet);
  }
  expect(opened.size).toBe(10);

  const requests = await button(journal, "Diese Probe verlangen").all();
  expect(requests).toHaveLength(12);
  for (const [index, request] of requests.entries()) {
    await request.click();
    await expect(cards(gm)).toHaveCount(index + 1);
  }
  await expect(card(gm)).toContainText("Durch die Wache");

  await stagePool(gm, 9, 29);
  await button(
    cards(gm).filter({ hasText: "Das Gartentor" }).getByRole("region", { name: "Zetsan" }),
    /^\s*Würfeln/,
  ).click();
  await expect(gm.locator("#sc-clocks li", { hasText: "Alarm" })).toContainText(/1\D+6/);
});

test.describe("in the world that npm start opens", () => {
  test.use({ world: "shipped" });

  test("an empty journal offers the adventure to the GM alone, and only starting it switches house rules on", async ({
    table,
  }) => {
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
    await expect(button(await sidebar(player, "journal"), "Play the adventure")).toHaveCount(0);
    const offer = button(await sidebar(gm, "journal"), "Play the adventure");
    const sheet = await openActor(player, "Zetsan");
    await offer.click();
    await expect(gm.locator("dialog.sc")).toBeVisible();
    // Asked again, the question stays one.
    await offer.press("Enter");
    await expect(gm.locator("dialog.sc")).toHaveCount(1);
    await expect(sheet).toContainText("Lockpicking");
    await expect(sheet).not.toContainText("Mana");
    await confirm(gm);
    await expect(sheet).toContainText("Mana");
    await expect(gm.locator(".journal-sheet")).toContainText("A heist for one evening");
    await expect(offer).toHaveCount(0);
    await expect(player.locator("#sc-clocks li")).toHaveCount(2);
    await expect(await sidebar(player, "journal")).not.toContainText("Borrowed Sleep");
  });
});
