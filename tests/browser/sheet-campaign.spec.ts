import type { Locator } from "@playwright/test";
import { narrowest } from "./scenes/stage.ts";
import {
  closeWindow,
  dragToBoard,
  expect,
  lastCard,
  openActor,
  opensWindow,
  openToken,
  test,
} from "./support/index.ts";
import { macro, setSetting } from "./support/play.ts";
import {
  actorNamed,
  button,
  dialog,
  editorOf,
  enter,
  inEditMode,
  namesIn,
  rowOf,
  showSheet,
  takeAllSkills,
  ZETSAN,
} from "./support/sheets.ts";

test.use({ world: "demo" });

const rowsInView = (sheet: Locator): Promise<number> =>
  sheet.locator(".sc-body").evaluate((body) => {
    const rows = [...body.querySelectorAll("[data-skill]")].filter((row) => row.checkVisibility());
    return rows.filter((row) => row.getBoundingClientRect().bottom <= body.getBoundingClientRect().bottom).length;
  });

test("a long list shows 16 skills at once, by domain, with favourites on top and those at 0 folded", async ({
  table,
}) => {
  const player = await table.join("player1");
  await player.setViewportSize({ width: 1366, height: 768 });
  await takeAllSkills(player, "Zetsan", 16);
  const sheet = await openActor(player, "Zetsan");
  await expect(sheet.locator("[data-list=skill] h4").first()).toHaveText("Athletics");
  expect(await rowsInView(sheet)).toBe(16);
  await expect(sheet).not.toContainText(/Origin|Powers/);

  const idle = (await sheet.locator("details .sc-item-name").first().textContent())!;
  await expect(button(sheet, idle)).toBeHidden();
  await sheet.getByText("17 more at 0").press("Enter");
  await expect(button(sheet, idle)).toBeVisible();

  await button(await inEditMode(sheet), `${idle} is a favourite`).click();
  await sheet.getByRole("switch", { name: "Edit" }).click();
  await expect(sheet.getByText("16 more at 0")).toBeVisible();
  await expect(sheet.locator("[data-list=skill] h4").first()).toHaveText("Favourites");
  await expect(namesIn(sheet, "skill").first()).toHaveText(idle);

  await sheet.getByRole("searchbox").fill("lock");
  await button(sheet, "Add gear").click();
  await enter(dialog(player).getByLabel("Name"), "Zither");
  await expect(rowOf(sheet, "Zither")).toBeInViewport();
});

test("with everything on, a small screen shows 16 skills and all that a fight needs; with nothing on, none of it", async ({
  table,
}) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player2")]);
  await player.setViewportSize({ width: 1366, height: 768 });
  const sheet = await openActor(player, "Chatuger");
  await expect(sheet.locator("h3:visible")).toHaveText(["Skills", /Advantages/, "Gear"]);
  await expect(sheet.locator(".sc-origin, .sc-mark, [data-affected], .sc-state")).toHaveCount(0);
  // The origin still adds to a value, so whoever edits that sees it.
  await expect(button(await inEditMode(sheet), "Origin: Vampire")).toBeVisible();
  await expect(sheet).not.toContainText("Bite");
  await sheet.getByRole("switch", { name: "Edit" }).click();

  await takeAllSkills(player, "Chatuger", 16);
  await macro(
    gm,
    `await api.loadExampleRules();
    await actor("Chatuger").update({ "system.approved": true });
    await actor("Chatuger").toggleStatusEffect("inspired");`,
  );
  await expect(sheet.getByRole("group", { name: "Conditions" })).toContainText("Inspired");
  await expect(button(sheet, "Origin: Vampire")).toBeVisible();
  await expect(sheet.getByRole("textbox", { name: "Experience" })).toHaveCount(0);
  await expect(namesIn(sheet, "action")).toHaveText(["Sword", "Bite"]);
  expect(await rowsInView(sheet)).toBe(16);
  const lastAction = sheet.locator("[data-action=useItem]").last();
  await expect(lastAction).toBeInViewport({ ratio: 1 });
  await narrowest(sheet);
  await expect(lastAction).toBeInViewport({ ratio: 1 });

  // A spell says in plain numbers what it does, in its row and on its sheet, where its formulas are folded away.
  await button(await inEditMode(sheet), "Add a power").click();
  await enter(dialog(player).getByLabel("Name"), "Sleep");
  await sheet.getByRole("switch", { name: "Edit" }).click();
  await expect(rowOf(sheet, "Sleep").locator("[data-rules=pool]")).toHaveText("12");
  await inEditMode(sheet);
  const sleep = await opensWindow(player, () => button(sheet, "Sleep").click());
  await expect(sleep.getByRole("definition")).toHaveText([/Willpower/, /\s12\s*$/, /Mana/, /Asleep/]);
  await expect(sleep.locator("[name='system.use.difficulty']")).toBeHidden();
});

test("an origin is made on its sheet, shows on its owner's, and leaves with what it gave", async ({ table }) => {
  const gm = await table.join("gm");
  await macro(gm, `await actor("Zetsan").itemTypes.origin[0].delete();`);
  const origin = await showSheet(gm, `Item.create({ name: "Centaur", type: "origin" })`);
  await enter(origin.getByLabel("Strength"), "+2");
  for (const label of ["Running", "Swimming", "Hardy"]) {
    await origin.getByRole("combobox").selectOption({ label });
    await expect(button(origin, `Remove ${label}`)).toBeVisible();
  }
  await button(origin, "Remove Swimming").click();
  await expect(button(origin, "Remove Swimming")).toHaveCount(0);
  await enter(origin.getByRole("textbox", { name: "Running" }), "3");
  await closeWindow(origin);

  const sheet = await inEditMode(await openActor(gm, "Zetsan"));
  await button(sheet, "Choose an origin").click();
  await enter(dialog(gm).getByLabel("Name"), "centaur");
  await expect(rowOf(sheet, "Hardy").getByRole("img", { name: "Comes with the origin" })).toBeVisible();
  await expect(sheet.getByLabel("Strength", { exact: true })).toHaveValue("2");
  await sheet.getByRole("switch", { name: "Edit" }).click();
  await expect(button(sheet, "Roll Strength: d20 +4")).toBeVisible();
  await expect(button(sheet, "Roll Running: 6d6")).toBeVisible();
  await expect(rowOf(sheet, "Swimming")).toHaveCount(0);

  await button(await inEditMode(sheet), "Delete Centaur").click();
  await dialog(gm).getByRole("button", { name: "Delete" }).click();
  await expect(sheet.locator(".sc-row", { hasText: /Hardy|Running/ })).toHaveCount(0);
  await expect(button(sheet, "Roll Strength: d20 +2")).toBeVisible();
});

test(
  "gear gets an effect on its sheet, works while equipped, and shows in each reader's chat",
  { tag: "@v13" },
  async ({ table }) => {
    const [gm, player] = await Promise.all([table.join("gm", { lang: "de" }), table.join("player1")]);
    const sheet = await openActor(player, "Zetsan");
    await expect(button(sheet, "Lockpicks is equipped")).toHaveCount(0);
    const gear = await editorOf(sheet, "Lockpicks");
    await button(gear, "Add an effect").click();
    await dialog(player).getByLabel("Applies to").selectOption({ label: "Lockpicking" });
    await enter(dialog(player).getByLabel("Bonus or penalty"), "2");
    await expect(gear.locator("[data-effect]")).toContainText("Lockpicking +2");
    await expect(button(sheet, "Roll Lockpicking: 11d6")).toBeAttached();
    await gear.getByLabel("Equipped").uncheck();
    await expect(gear.locator("[data-effect]")).toContainText("Not equipped");
    await expect(button(sheet, "Roll Lockpicking: 9d6")).toBeAttached();

    await button(gear, "Show in chat").click();
    await expect(lastCard(gm)).toContainText(/Dietriche\s+Ausrüstung/);
    const description = `<p>Bent &lt;b&gt;.</p><section class="secret" id="secret-1"><p>Stolen.</p></section>`;
    await macro(
      player,
      `await ${ZETSAN}.items.getName("Lockpicks").update({ "system.description": '${description}' })`,
    );
    await button(gear, "Show in chat").click();
    await expect(lastCard(gm).locator("p")).toHaveText(["Bent <b>."]);

    await closeWindow(gear);
    await button(sheet, "Lockpicks is equipped").click();
    await expect(button(sheet, "Roll Lockpicking: 11d6")).toBeVisible();
  },
);

test("an effect shows a number for every mode, and an expired one does not look active", async ({ table }) => {
  const player = await table.join("player1");
  const modes = Object.entries({ subtract: 1, multiply: 0.5, override: 4, upgrade: 3, downgrade: 9 });
  const changes = modes.map(([type, value]) => ({ key: "system.attributes.strength.value", type, value }));
  const effects = [{ name: "Curse", system: { changes } }];
  await macro(player, `await ${ZETSAN}.createEmbeddedDocuments("ActiveEffect", ${JSON.stringify(effects)})`);
  const sheet = await openActor(player, "Zetsan");
  await button(sheet, "Effects").click();
  await expect(rowOf(sheet, "Curse").locator(".sc-chip b")).toHaveText([
    "−1",
    "× 0.5",
    "= 4",
    "at least 3",
    "at most 9",
  ]);
  await expect(sheet.getByRole("switch", { name: "Curse is active" })).toBeChecked();
  await expect(button(sheet, "Roll Strength: d20 +4")).toBeVisible();

  await macro(player, `await ${ZETSAN}.effects.getName("Curse").update({ "duration.expired": true })`);
  await expect(rowOf(sheet, "Curse")).toContainText("Expired");
  await expect(sheet.getByRole("switch", { name: "Curse is active" })).toHaveCount(0);
  await expect(button(sheet, "Roll Strength: d20 +2")).toBeVisible();
});

test("a sheet shows the world's resources, derived values and groups, and says which formula fails", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await setSetting(gm, "stockLists", false);
  await setSetting(gm, "houseRules", {
    attributes: [
      { key: "strength", group: "Body" },
      { key: "willpower", group: "Mind" },
    ],
    resources: [{ key: "mana", name: "Mana", max: "2 * @willpower" }],
    derived: [{ key: "pace", name: "Pace", formula: "12 / @mana" }],
  });
  const sheet = await openActor(gm, "Zetsan");
  await expect(sheet.getByRole("list", { name: "Mind" })).toContainText("Willpower");
  await expect(sheet.locator("[data-resource=mana]")).toContainText("/ 6");
  await expect(sheet.locator("[data-derived=pace]")).toHaveText(/^\s*2\s+Pace/);
  await enter(sheet.getByLabel("Mana"), "0");
  await expect(sheet.locator("[data-fault]")).toContainText("The formula for Pace counts as 0.");
  await expect((await inEditMode(sheet)).locator("[data-action=takeStockSkills]")).toHaveCount(0);
});

test("a token takes a dropped folder, a new name that its cards use, and stays playable with a huge one", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const uuid = await macro(
    gm,
    `const kit = await Folder.create({ name: "Kit", type: "Item" });
    const inner = await Folder.create({ name: "Pouch", type: "Item", folder: kit.id });
    await Item.createDocuments([{ name: "Tent", type: "gear", folder: kit.id }, { name: "Flint", type: "gear", folder: inner.id }]);
    return kit.uuid;`,
  );
  const sheet = await inEditMode(await openToken(await dragToBoard(gm, "Bridge Troll")));
  const dataTransfer = await gm.evaluateHandle(() => new DataTransfer());
  await dataTransfer.evaluate(
    (data, text) => data.setData("text/plain", text),
    JSON.stringify({ type: "Folder", uuid }),
  );
  await sheet.locator(".sc-body").dispatchEvent("drop", { dataTransfer });
  await expect(namesIn(sheet, "gear").filter({ hasText: /Tent|Flint/ })).toHaveText(["Flint", "Tent"]);

  await enter(sheet.getByLabel("Name", { exact: true }), "Grumble");
  await expect.poll(() => macro(gm, "return game.scenes.contents[0].tokens.contents[0].name")).toBe("Grumble");
  await button(sheet, "Roll Strength: 14d6").click({ modifiers: ["Shift"] });
  await expect(lastCard(gm)).toContainText("Grumble");

  await enter(sheet.getByLabel("Name", { exact: true }), "W".repeat(5000));
  await setSetting(gm, "houseRules", { attributes: [{ key: "charisma", name: "W".repeat(60) }, { key: "strength" }] });
  await sheet.getByRole("switch", { name: "Edit" }).click();
  await expect(sheet.locator("h2.sc-name")).toHaveText(/^W{1,100}…$/);
  await expect(rowOf(sheet, "Intimidation").locator(".sc-hint")).toHaveText(/^W{23}… · \w+$/);
  await expect(button(sheet, "Roll Strength: 14d6")).toBeInViewport();
  const [first, second] = await Promise.all(
    [0, 1].map((nth) => sheet.locator("[data-attribute]").nth(nth).boundingBox()),
  );
  expect(first!.y).toBe(second!.y);
});

test("a sheet shows a penalty on skill and weapon alike, health above its maximum, and dropped gear as one stack", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const uuid = await macro(
    gm,
    `await api.loadExampleRules();
    await ${actorNamed("Chatuger")}.toggleStatusEffect("asleep");
    await ${actorNamed("Chatuger")}.items.getName("Sword").update({ name: "Zweihänderschwert" });
    const use = { against: "opposed", skill: "melee", usesUp: true };
    return (await Item.create({ name: "Dart", type: "gear", system: { use } })).uuid;`,
  );
  const sheet = await showSheet(gm, actorNamed("Chatuger"));
  await expect(button(sheet, "Roll Melee: 10d6")).toHaveAccessibleDescription("Difficulty +6 (Asleep)");
  await expect(button(sheet, "Roll Melee: 10d6")).toHaveAttribute("data-aside", "(−6)");
  await expect(rowOf(sheet, "Zweihänderschwert").locator("[data-rules=pool]")).toHaveText(/10d6\s−6/);
  const name = await button(sheet, "Zweihänderschwert").first().boundingBox();
  expect(name?.height, "a long word stays on one line").toBeLessThan(30);

  await enter(sheet.locator("[name='system.health.value']"), "99");
  await expect(sheet).toContainText("Health: 99 is above the maximum of 14.");

  const dataTransfer = await gm.evaluateHandle(() => new DataTransfer());
  await dataTransfer.evaluate((data, text) => data.setData("text/plain", text), JSON.stringify({ type: "Item", uuid }));
  for (const quantity of ["1", "2"]) {
    await sheet.locator(".sc-body").dispatchEvent("drop", { dataTransfer });
    await expect(rowOf(sheet, "Dart").getByRole("textbox")).toHaveValue(quantity);
  }

  const dart = await showSheet(gm, `game.items.getName("Dart")`);
  await dart.locator(".sc-picker").selectOption({ label: "Dodging" });
  await closeWindow(dart);
  await expect.poll(() => macro(gm, `return game.items.getName("Dart").system.use.defence`)).toEqual(["dodging"]);
});
