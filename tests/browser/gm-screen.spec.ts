import { openGmScreen, openHouseRules, openRequestWindow, rowOf, saveHouseRules, showTab } from "./support/gm.ts";
import {
  closeWindow,
  dragToBoard,
  expect,
  lastCard,
  notifications,
  openActor,
  opensWindow,
  stageDice,
  test,
} from "./support/index.ts";
import { button, card, macro, setSetting } from "./support/play.ts";
import { actorNamed, enter } from "./support/sheets.ts";
import { armBoth } from "./support/uses.ts";

test.use({ world: "demo" });

const checkBy = (who: string, options: object): string =>
  `game.system.api.check(${who}, ${JSON.stringify({ rules: "d20", attribute: "strength", difficulty: 14, ...options })})`;

test("opens and closes by key, for the GM alone", { tag: "@v13" }, async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await player.keyboard.press("g");
  await gm.keyboard.press("g");
  await expect(rowOf(gm.locator("#sc-gm-screen"), "Orelius").getByRole("cell")).toContainText([
    "4",
    "3",
    "5",
    "3",
    "4",
    "2",
    "/ 16",
  ]);
  await gm.keyboard.press("g");
  await expect(gm.locator("#sc-gm-screen")).toHaveCount(0);
  await expect(player.locator("#sc-gm-screen")).toHaveCount(0);
});

test("offers clocks and the end of the evening once the house rules switch them on", async ({ table }) => {
  const gm = await table.join("gm");
  const buttons = (await openGmScreen(gm)).locator(".sc-screen-head").getByRole("button");
  await expect(buttons).toHaveCount(1);
  const rules = await openHouseRules(gm);
  await rules.getByRole("button", { name: "Campaign", exact: true }).click();
  await rules.getByLabel("Clocks").check();
  await rules.getByLabel("End of the evening").check();
  await saveHouseRules(rules);
  await expect(buttons).toHaveText(["End the evening", "Request a check", "Party", "Clocks"]);
});

test("shows one job at a time, keeps what was typed, and opens again where it was left", async ({ table }) => {
  const gm = await table.join("gm");
  await macro(gm, "await api.loadExampleRules();");
  const screen = await openGmScreen(gm);
  await expect(screen.getByRole("navigation").getByRole("button")).toHaveText([
    "Party",
    "Fight",
    "Trade",
    "Clocks",
    "Characters",
  ]);
  await screen.getByLabel("Reason for the points").fill("Half a thought");
  await button(screen.getByRole("navigation"), "Clocks").press("Enter");
  await expect(screen.getByRole("heading", { level: 3 })).toHaveText([/Clocks/]);
  await expect(screen.getByRole("table")).toHaveCount(0);
  await showTab(screen, "party");
  await expect(screen.getByLabel("Reason for the points")).toHaveValue("Half a thought");
  await showTab(screen, "characters");
  await closeWindow(screen);
  await expect(button(await openGmScreen(gm), "Award to the party")).toBeVisible();
});

test("a member's row takes every resource, and the name opens the sheet", { tag: "@v13" }, async ({ table }) => {
  const gm = await table.join("gm");
  await macro(gm, "await api.loadExampleRules();");
  const row = rowOf(await openGmScreen(gm), "Orelius");
  await enter(row.getByLabel("Mana of Orelius"), "-3");
  await expect(row.getByLabel("Mana of Orelius")).toHaveValue("5");
  await expect.poll(() => macro(gm, `return actor("Orelius").system.resources.mana.value;`)).toBe(5);
  await expect(await opensWindow(gm, () => row.getByRole("rowheader").getByRole("button").click())).toContainText(
    "Orelius",
  );
});

test(
  "lists a scene's NPCs by kind, folds the fallen away, and attacks with one of them",
  { tag: "@v13" },
  async ({ table }) => {
    const gm = await table.join("gm");
    await armBoth(gm);
    for (const name of ["Sentry", "Bridge Troll", "Sentry", "Sentry"]) await dragToBoard(gm, name);
    const screen = await openGmScreen(gm, "fight");
    const kinds = screen.locator(".sc-fight").getByRole("heading", { level: 3 });
    await expect(kinds).toHaveText(["Bridge Troll", /Sentry ×\s3/]);
    const sentries = screen.locator(".sc-fight").getByRole("listitem").filter({ hasText: "Sentry" });
    await enter(sentries.first().getByLabel(/^Health/), "0");
    await expect(kinds).toHaveText(["Bridge Troll", /Sentry ×\s2/]);
    await expect(sentries).toHaveCount(2);
    await expect(screen.locator("summary", { hasText: "Defeated" })).toContainText("1");

    const picker = await opensWindow(gm, () => button(sentries.last(), /^Use Blade: Dice pool/).click());
    await picker.getByLabel("Mira").check();
    await picker.locator("[type=submit]").click();
    await expect(card(gm).locator(".sc-banner")).toHaveText(/Blade\s+Sentry \(3\) → Mira/);
    await expect(screen.locator("[data-request]")).toContainText("Waiting for Mira");
  },
);

test("a world of one text finds nothing of the other on the screen or in a request", async ({ table }) => {
  const gm = await table.join("gm");
  await setSetting(gm, "ruleSets", "d20");
  const screen = await openGmScreen(gm);
  await expect(screen).toContainText("Chatuger");
  expect(await screen.innerHTML()).not.toMatch(/chance point|points|pool/i);
  await closeWindow(screen);
  await setSetting(gm, "ruleSets", "pool");
  await setSetting(gm, "poolTraining", false);
  const request = await openRequestWindow(gm);
  await expect(request).not.toContainText(/d20|minor task|resisting a spell/i);
});

test("shows and ends the party's conditions, of which a request and its dialog remind", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await gm.evaluate(`game.system.api.loadExampleRules()`);
  const asked = `[${actorNamed("Chatuger")}], { rules: "pool", skill: "climbing", difficulty: 30 }`;
  await gm.evaluate(`game.system.api.request(${asked}).then(() => null)`);
  await expect(lastCard(player)).toContainText("38.0% to succeed");
  await gm.evaluate(`${actorNamed("Chatuger")}.toggleStatusEffect("asleep").then(() => null)`);
  await expect(lastCard(player)).toContainText("Asleep");
  const dialog = await opensWindow(player, () => lastCard(player).getByLabel("Roll with options").click());
  await expect(dialog).toContainText("Asleep");
  await (await openGmScreen(gm)).getByRole("button", { name: "Remove “Asleep”" }).click();
  await expect(lastCard(player)).not.toContainText("Asleep");
});

test("gives, takes and resets points for one and for all", async ({ table }) => {
  const gm = await table.join("gm");
  const screen = await openGmScreen(gm);
  const balances = screen.locator("[data-column=chance]");
  await screen.getByRole("button", { name: "Give points to all" }).click();
  await expect(balances).toHaveText(["1", "1", "1"]);
  await screen.locator("[name=amount]").fill("3");
  await screen.locator("[name=reason]").fill("A daring plan");
  await screen.getByRole("button", { name: "Give points to Zetsan" }).click();
  await screen.getByRole("button", { name: "Take points from Orelius" }).click();
  await expect(balances).toHaveText(["1", "0", "4"]);
  expect(await gm.evaluate(`JSON.stringify(${actorNamed("Zetsan")}.system.receipts.actor.chance)`)).toContain(
    "A daring plan",
  );

  await screen.locator("[name=amount]").fill("-1");
  await screen.getByRole("button", { name: "Give points to all" }).click();
  await expect(notifications(gm, "warning")).toContainText("from 1 to 999, not “-1”");
  const doubt = await opensWindow(gm, () => screen.getByRole("button", { name: "Reset Chatuger to 0" }).click());
  await doubt.getByRole("button", { name: "Reset to 0" }).click();
  await expect(balances).toHaveText(["0", "0", "4"]);
  const sheet = await openActor(gm, "Chatuger");
  await expect(sheet.locator(".tab[data-tab=ledger]")).toContainText("Reset");
  await expect(sheet).not.toContainText("A daring plan");
  await closeWindow(sheet);
  const question = await opensWindow(gm, () => screen.getByRole("button", { name: "Reset all to 0" }).click());
  await question.getByRole("button", { name: "Reset all to 0" }).click();
  await expect(balances).toHaveText(["0", "0", "0"]);
});

test("shows who is best at a skill, and starts a request for it", async ({ table }) => {
  const gm = await table.join("gm");
  const screen = await openGmScreen(gm);
  await screen.getByLabel("Who is best at it?").selectOption({ label: "Climbing" });
  await expect(rowOf(screen, "Chatuger").locator("[data-column=compared]")).toHaveText("+3 8d6 Experienced");
  await expect(screen.locator("tr", { has: gm.getByLabel("Best in the party") })).toContainText("Chatuger");
  await screen.getByRole("button", { name: "Request a check" }).click();
  await expect(gm.locator("#sc-request-window [name=trait]")).toHaveValue("skill:climbing");

  // Zetsan has the skill, but his disadvantage outweighs it on the d20.
  await screen.getByLabel("Who is best at it?").selectOption({ label: "Stealth" });
  const zetsan = rowOf(screen, "Zetsan").locator("[data-column=compared]");
  await expect(zetsan.locator("[data-rules=d20]")).toHaveText("−3");
  await expect(zetsan.locator("[data-rules=d20]").getByLabel("Best in the party")).toHaveCount(0);
});

test("sets a standing difficulty that sheet rolls use until it is cleared", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const standing = (await openGmScreen(gm)).getByRole("form", { name: "d20" });
  await standing.getByRole("textbox").fill("hard");
  await gm.keyboard.press("Enter");
  await expect(notifications(gm, "warning")).toContainText("not “hard”");
  await standing.getByRole("textbox").fill("+17");
  await gm.keyboard.press("Enter");
  await expect(standing).toContainText("In force: 17");

  const sheet = await openActor(player, "Orelius");
  const roll = () => sheet.locator("[data-attribute=strength] [data-rules=d20]").click({ modifiers: ["Shift"] });
  const lastCheck = () => player.evaluate("game.messages.contents.at(-1)?.system.toObject()");
  const stored = () => player.evaluate("game.settings.get('schicksal-chance', 'standingD20')");
  await roll();
  await expect.poll(lastCheck).toMatchObject({ difficulty: 17, hidden: true });
  await standing.getByLabel("Hidden").uncheck();
  await expect.poll(stored).toEqual({ difficulty: 17, hidden: false });
  await standing.getByRole("button", { name: "Clear the standing difficulty" }).click();
  await expect(standing).toContainText("None");
  await expect(standing.getByRole("textbox")).toHaveValue("");
  await expect.poll(stored).toMatchObject({ difficulty: null });
  await roll();
  await expect.poll(lastCheck).toMatchObject({ difficulty: null });
});

test("follows requests and attempts, which the GM closes, reopens and clears", { tag: "@v13" }, async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await dragToBoard(gm, "Bridge Troll");
  const screen = await openGmScreen(gm);
  const requests = screen.locator("[data-application-part=requests] li");
  const attempts = screen.locator("[data-application-part=attempts] li");
  const asked = `[${actorNamed("Orelius")}, ${actorNamed("Chatuger")}]`;
  await gm.evaluate(
    `game.system.api.request(${asked}, { rules: "d20", attribute: "strength", difficulty: 14, task: "Gate" })`,
  );
  await expect(requests).toContainText("Waiting for Orelius and Chatuger");
  await stageDice(player, 20, [5]);
  await lastCard(player).getByRole("button", { name: "Roll", exact: true }).click();
  await expect(requests).toContainText("Waiting for Chatuger");
  await expect(attempts).toHaveText(/Gate\s+Orelius\s+· Failure\s+· 9/);

  const prompt = await opensWindow(gm, () => attempts.getByRole("button", { name: "another attempt" }).click());
  await prompt.locator("[type=submit]").click();
  await expect(attempts).toContainText("Reopened");
  await expect(requests).toContainText("Waiting for Orelius and Chatuger");
  await requests.getByRole("button", { name: "Close" }).click();
  await expect(requests).toHaveCount(0);

  await gm.evaluate(checkBy("game.scenes.contents[0].tokens.contents[0].actor", { task: "Toll" }));
  await player.evaluate(checkBy(actorNamed("Zetsan"), { task: "Pickpocket the party", visibility: "self" }));
  await expect(attempts).toHaveText([/^\s*A private attempt\s+Zetsan\s*$/, /Toll\s+Bridge Troll/, /Gate/]);
  await attempts.last().getByRole("button", { name: "Clear this attempt" }).click();
  await expect(attempts).toHaveCount(2);
  const question = await opensWindow(gm, () => screen.getByRole("button", { name: "Clear all" }).click());
  await question.getByRole("button", { name: "Clear all" }).click();
  await expect(attempts).toHaveCount(0);
});

test("stays current without losing what is being typed", async ({ table }) => {
  const [gm, assistant] = [await table.join("gm"), await table.join("assistant")];
  const screen = await openGmScreen(gm);
  await screen.locator("[name=reason]").fill("Half a thought");
  await screen.locator("#sc-standing-d20").fill("13");
  await gm.keyboard.press("ArrowLeft");
  await assistant.evaluate(`${actorNamed("Zetsan")}.update({ "system.health.value": 4 })`);
  await assistant.evaluate("game.settings.set('schicksal-chance', 'standingPool', { difficulty: 30, hidden: false })");
  await expect(screen.getByLabel("Health of Zetsan")).toHaveValue("4");
  await expect(screen.locator("#sc-standing-pool")).toHaveValue("30");
  await gm.keyboard.type("2");
  await expect(screen.locator("#sc-standing-d20")).toHaveValue("123");
  await expect(screen.locator("[name=reason]")).toHaveValue("Half a thought");
});

test("lists the newest of many requests, and older ones on demand", async ({ table }) => {
  const gm = await table.join("gm");
  const ask = `game.system.api.request(${actorNamed("Zetsan")}, { rules: "d20", attribute: "strength", task: "Door " + n })`;
  await gm.evaluate(`(async () => { for (let n = 1; n <= 23; n++) await ${ask}; })()`);
  const requests = (await openGmScreen(gm)).locator("[data-application-part=requests]");
  await expect(requests.getByRole("listitem")).toHaveCount(20);
  await expect(requests.getByRole("listitem").first()).toContainText("Door 23");
  await requests.getByRole("button", { name: "Show older ones (3)" }).click();
  await expect(requests.getByRole("listitem")).toHaveCount(23);
});
