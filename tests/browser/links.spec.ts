import type { Locator, Page } from "@playwright/test";
import {
  chatCards,
  dragToBoard,
  expect,
  lastCard,
  notifications,
  openEntry,
  selectToken,
  sidebar,
  stageDice,
  targetToken,
  test,
  token,
  typeInChat,
} from "./support/index.ts";

test.use({ world: "demo" });

const [OBSERVER, OWNER] = [2, 3];

async function writeJournal(gm: Page, text: string, level = OBSERVER): Promise<void> {
  const pages = [{ name: "Page", type: "text", text: { content: `<p>${text}</p>` } }];
  await gm.evaluate(
    `JournalEntry.create(${JSON.stringify({ name: "Tower", ownership: { default: level }, pages })}).then(() => {})`,
  );
}

const openJournal = async (page: Page): Promise<Locator> => openEntry(await sidebar(page, "journal"), "Tower");
const latest = (page: Page) => page.evaluate("game.messages.contents.at(-1).toObject().system");
const balance = (page: Page) => page.evaluate("game.user.character.system.chance.value");

test("a player rolls a link and sees neither its hidden difficulty nor its cost", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1", { lang: "fr" })]);
  await writeJournal(gm, "[[/check Klettern 147 d20 task=„Felswand“ cost=&quot;Das Seil reißt&quot;]]");
  await expect((await openJournal(gm)).getByRole("button", { name: "Climbing 147" })).toBeVisible();

  const link = (await openJournal(player)).locator(".sc-link");
  await expect(link.getByRole("button")).toHaveText(["Escalade"]);
  expect(await link.evaluate((element) => element.outerHTML.replace(/data-sc-link="\w+"/, ""))).not.toMatch(/147|Seil/);
  await stageDice(player, 20, [9]);
  await link.getByRole("button").press("Enter");
  await expect(lastCard(gm)).toContainText("147");
  await expect(lastCard(player)).toContainText("Échec");
  await expect(lastCard(player)).not.toContainText(/147|Seil/);
  expect(await latest(gm)).toMatchObject({ skill: "climbing", confirmed: true, preparedCost: "Das Seil reißt" });

  await link.getByRole("button").click();
  await expect(notifications(player, "warning")).toContainText("déjà");
  await expect(chatCards(gm)).toHaveCount(1);
});

test("a failed link earns and rerolls like any check", { tag: "@main" }, async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player2")]);
  await gm.evaluate("game.actors.getName('Chatuger').grantChance(1)");
  const start = Number(await gm.evaluate("game.actors.getName('Chatuger').system.chance.value"));
  await writeJournal(gm, "[[/check climbing 30 pool conditions=Réactif]]{The wall}");
  await stageDice(player, 6, [3, 3, 3, 3, 3, 2, 2, 2, 4, 4, 4, 4, 3, 3, 3, 3]);
  await (await openJournal(player)).getByRole("button", { name: "The wall" }).click();
  await expect(lastCard(player)).toContainText("Failure");
  await expect.poll(() => balance(player)).toBe(start + 1);
  await lastCard(player)
    .getByRole("button", { name: /reroll/i })
    .click();
  await expect(lastCard(player)).toContainText("Success");
  await expect.poll(() => balance(player)).toBe(start - 1);
});

test("a condition that the link leaves open can be ticked", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player2")]);
  await writeJournal(gm, "[[/check climbing 30 pool]]");
  await (await openJournal(player)).getByRole("button", { name: "Climbing 30" }).click();
  await player.getByRole("checkbox", { name: /Reactive/ }).check();
  await player.locator(".sc-roll [type=submit]").click();
  await expect(lastCard(player)).toContainText("Reactive");
});

test("the GM posts a link to the party, or to the selected tokens", async ({ table }) => {
  const gm = await table.join("gm");
  await writeJournal(gm, "[[/check strength 12 d20 need=any]]");
  const guard = await dragToBoard(gm, await gm.evaluate<string>("game.actors.find(({ type }) => type === 'npc').name"));
  const journal = await openJournal(gm);
  await journal.getByRole("button", { name: "Post as a request" }).click();
  await expect(lastCard(gm)).toContainText(/Chatuger.*Orelius.*Zetsan/s);
  await journal.getByRole("button", { name: "Strength 12" }).click();
  await expect(notifications(gm, "warning")).toContainText("Select a token first");

  await selectToken(guard);
  await journal.getByRole("button", { name: "Post as a request" }).click();
  await expect(chatCards(gm)).toHaveCount(2);
  await expect(lastCard(gm)).not.toContainText("Orelius");
  // The guard has a condition to tick, and Shift skips that.
  await journal.getByRole("button", { name: "Strength 12" }).click({ modifiers: ["Shift"] });
  await expect(chatCards(gm)).toHaveCount(3);
  expect(await latest(gm)).toMatchObject({ actor: { uuid: expect.stringMatching(/^Scene\./) }, difficulty: 12 });
});

test("a link rolls the best of its choice or opposes the target, and warns only the GM of an idle option", async ({
  table,
}) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player2")]);
  await writeJournal(gm, "[[/check Reiten oder=Stärke Schwer Vorteil]] [[/check strength against=dexterity]]");
  await expect((await openJournal(gm)).getByRole("img", { name: /“Advantage” has no effect/ })).toBeVisible();
  const guard = await gm.evaluate<string>("game.actors.find(({ type }) => type === 'npc').name");
  await dragToBoard(gm, guard);
  await targetToken(token(player, guard));

  const journal = await openJournal(player);
  await journal.getByRole("button", { name: "Riding or Strength 30" }).click({ modifiers: ["Shift"] });
  await expect(lastCard(player)).toContainText(/Strength.*10d6/s);
  await expect(journal.getByRole("img", { name: /no effect/ })).toHaveCount(0);
  await journal.getByRole("button", { name: "Strength against Dexterity" }).click();
  await expect(player.locator("#chat .sc-shared")).toContainText(/Chatuger.*Strength.*Dexterity/s);
});

test("a link that a player can edit is not the GM's word", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const link = "[[/check intelligence 10 d20 minor]]";
  await writeJournal(gm, link, OWNER);
  await (await openJournal(player)).getByRole("button", { name: "Intelligence 10" }).click();
  await typeInChat(player, `Look: ${link}`);
  await lastCard(player).getByRole("button", { name: "Intelligence 10" }).click();
  await expect(notifications(player).filter({ hasText: "Only the GM can call a task minor." })).toHaveCount(2);

  await typeInChat(gm, `Try ${link}`);
  await expect(chatCards(player)).toHaveCount(2);
  await lastCard(player).getByRole("button", { name: "Intelligence", exact: true }).click();
  await expect(chatCards(player)).toHaveCount(3);
});

test("a malformed link says what is wrong, and gives a player no number", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const links = [
    "climbing 14 hiden]]",
    "climbing 1400 hidden]]",
    "climing14 hidden]]",
    "climbing cost=a fall]]",
    "climbing 14 hidden]",
  ];
  await writeJournal(gm, links.map((link) => `[[/check ${link}`).join(" "));
  await expect((await openJournal(gm)).locator(".sc-broken").nth(1)).toContainText("from 1 to 999, not “1400”");
  await expect((await openJournal(player)).locator(".sc-broken")).toHaveText([
    "“hiden” is not an option of a check.",
    "A difficulty must be a whole number from 1 to 999, not “…”.",
    "This world has no skill or attribute “climing…”.",
    "“…” is not an option of a check.",
    "This check lacks its two closing brackets.",
  ]);
});

test("/check works in chat", { tag: "@v13" }, async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await stageDice(player, 20, [7]);
  await typeInChat(player, '/check "Körper STÄ" 14 d20 task="Fels & Eis"');
  await expect(lastCard(gm)).toContainText("Success");
  expect(await latest(gm)).toMatchObject({ task: { name: "Fels & Eis" }, confirmed: false });
  await typeInChat(player, "/check");
  await expect(notifications(player, "warning")).toContainText("names no skill and no attribute");
  await typeInChat(gm, "/check Volonté 147 W20");
  await expect(lastCard(player)).toContainText(/Willpower.*Zetsan/s);
  await expect(lastCard(gm)).toContainText("147");
  await expect(lastCard(player)).not.toContainText("147");
  await expect(chatCards(gm)).toHaveCount(2);
});

test("a link in an open journal works as soon as its skill exists", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player2")]);
  await writeJournal(gm, "[[/check Juggling 12 pool]]");
  const journal = await openJournal(player);
  await expect(journal.locator(".sc-broken")).toBeVisible();
  await gm.evaluate(
    `Item.create({ name: "Juggling", type: "skill", system: { attribute: "dexterity" } }).then(() => {})`,
  );
  await journal.getByRole("button", { name: "Juggling 12" }).click({ modifiers: ["Shift"] });
  await expect(lastCard(player)).toContainText("Juggling");
});
