import {
  chatCards,
  closeWindow,
  entry,
  expect,
  notifications,
  openActor,
  openEntry,
  openPack,
  test,
} from "./support/index.ts";
import { macro, pips } from "./support/play.ts";
import {
  button,
  countWrites,
  dialog,
  enter,
  inEditMode,
  namesIn,
  rowOf,
  showSheet,
  stored,
  ZETSAN,
} from "./support/sheets.ts";

test.use({ world: "demo" });

const STRENGTH = "system.attributes.strength.value";

test("Limited sees portrait and public text, an Observer reads but cannot edit or roll", async ({ table }) => {
  const [gm, limited, observer] = await Promise.all([table.join("gm"), table.join("player1"), table.join("player2")]);
  const notes = '<p>A tall stranger.</p><section class="secret" id="secret-1"><p>Owes money.</p></section>';
  const spy = {
    name: "Spy",
    type: "npc",
    ownership: { [table.userId("player1")]: 1, [table.userId("player2")]: 2 },
    system: {
      concept: "Double agent",
      notes,
      gmNotes: "<p>Serves the queen.</p>",
      attributes: { strength: { value: 4 } },
    },
    items: [{ name: "Forgery", type: "skill", system: { value: 3 } }],
  };
  await macro(gm, `await Actor.create(${JSON.stringify(spy)})`);

  const glimpse = await openActor(limited, "Spy");
  await expect(glimpse).toContainText("A tall stranger.");
  await expect(glimpse.locator(".sc-portrait img")).toBeVisible();
  expect(await glimpse.innerHTML()).not.toMatch(/Owes money|Serves the queen|Double agent|Forgery|Strength|Health/);

  const read = await openActor(observer, "Spy");
  await expect(read.locator("[data-attribute=strength]")).toContainText("8d6");
  await expect(read.locator(".window-content :is(input, prose-mirror)")).toHaveCount(0);
  await expect(read.locator(".window-content button")).toHaveText(["Forgery"]);
  expect(await read.innerHTML()).not.toMatch(/Owes money|Serves the queen/);

  await expect(await openActor(gm, "Spy")).toContainText(/Owes money[^]*Serves the queen/);
});

test("Enter in a field of a sheet saves it and does nothing else", async ({ table }) => {
  const player = await table.join("player1");
  const sheet = await inEditMode(await openActor(player, "Zetsan"));
  const writes = await countWrites(player);
  const fields = await sheet.locator("input[type=text]:visible").all();
  expect(fields.length).toBeGreaterThan(15);
  for (const field of fields) await field.press("Enter");
  await enter(sheet.getByLabel("Strength", { exact: true }), "+7");

  await expect(sheet.getByLabel("Strength", { exact: true })).toHaveValue("7");
  await expect(sheet.getByLabel("Strength", { exact: true })).toBeFocused();
  expect(await stored(player, ZETSAN, STRENGTH)).toBe(7);
  expect(await writes()).toBe(1);
  await expect(chatCards(player)).toHaveCount(0);
  await expect(player.locator(".application.sc")).toHaveCount(1);
});

test("notes being typed keep their text, caret and tab while the GM grants a point", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await macro(gm, `await ${ZETSAN}.update({ "system.notes": "" })`);
  const sheet = await openActor(player, "Zetsan");
  await button(sheet, "Notes").click();
  await sheet.locator("prose-mirror button.toggle").click();
  const editor = sheet.locator("[contenteditable]");
  await editor.pressSequentially("The door");
  for (let step = 0; step < 4; step++) await player.keyboard.press("ArrowLeft");

  await button(await openActor(gm, "Zetsan"), "Give a chance point").click();
  await expect(sheet.getByRole("img", { name: "1 chance point" })).toBeVisible();
  await player.keyboard.type("red ");
  await expect(editor).toHaveText("The red door");

  await closeWindow(sheet);
  await expect.poll(() => stored(gm, ZETSAN, "system.notes")).toContain("The red door");
});

test("a half-typed field, its caret and the scroll position survive a grant", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const sheet = await inEditMode(await openActor(player, "Zetsan"));
  await macro(player, `${ZETSAN}.sheet.setPosition({ height: 400 })`);
  const concept = sheet.getByLabel("Concept");
  await concept.fill("");
  await concept.pressSequentially("Lock");
  await player.keyboard.press("Home");
  await sheet.locator(".sc-body").evaluate((body) => (body.scrollTop = 150));

  await macro(gm, `await ${ZETSAN}.grantChance(1)`);
  await expect(sheet.getByRole("img", { name: "1 chance point" })).toBeVisible();
  expect(await stored(gm, ZETSAN, "system.concept")).not.toBe("Lock");
  await expect(sheet.locator(".sc-body")).toHaveJSProperty("scrollTop", 150);
  await player.keyboard.type("Un");
  await player.keyboard.press("Tab");
  await expect.poll(() => stored(gm, ZETSAN, "system.concept")).toBe("UnLock");
});

test("tabbing through attributes loses nothing to slow saves or the GM's changes", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const sheet = await inEditMode(await openActor(player, "Zetsan"));
  const field = (name: string) => sheet.getByLabel(name, { exact: true });
  const slow = table.faults.holdNext({ user: "player1", type: "Actor" });
  await field("Strength").fill("11");
  for (const typed of ["12", "1"]) {
    for (let stop = 0; stop < 3; stop++) await player.keyboard.press("Tab");
    await player.keyboard.type(typed);
  }
  await slow.reached;

  await macro(gm, `await ${ZETSAN}.update({ "system.attributes.charisma.value": 9 }); await ${ZETSAN}.grantChance(1)`);
  await expect(field("Charisma")).toHaveValue("9");
  await expect(field("Dexterity")).toHaveValue("12");
  slow.release();
  await expect(button(sheet, "Roll Dexterity: 24d6")).toBeVisible();
  await player.keyboard.type("3");
  await player.keyboard.press("Tab");
  await expect
    .poll(() => stored(gm, ZETSAN, "system.attributes"))
    .toMatchObject({
      strength: { value: 11 },
      dexterity: { value: 12 },
      constitution: { value: 13 },
      charisma: { value: 9 },
    });
});

test("an editor left open and untouched does not undo what the GM wrote meanwhile", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const sheet = await openActor(player, "Zetsan");
  await button(sheet, "Notes").click();
  await sheet.locator("prose-mirror button.toggle").click();
  await macro(gm, `await ${ZETSAN}.update({ name: "Zed", "system.notes": "<p>New.</p>" })`);
  await expect(sheet.getByRole("heading", { name: "Zed", exact: true })).toBeVisible();
  const writes = await countWrites(player);
  await closeWindow(sheet);
  await expect(await openActor(player, "Zed")).toContainText("New.");
  expect(await writes()).toBe(0);
});

test("a drop on the own sheet reorders, and one from a pack, twice, adds one skill", async ({ table }) => {
  const player = await table.join("player1");
  const pack = await openPack(player, "skills-en");
  await macro(
    player,
    `foundry.applications.instances.get("${await pack.getAttribute("id")}").setPosition({ left: 820 })`,
  );
  const sheet = await openActor(player, "Zetsan");
  await macro(player, `${ZETSAN}.sheet.setPosition({ left: 0 })`);
  const before = await namesIn(sheet, "skill").allTextContents();
  const [first, second, third, ...rest] = before as [string, string, string];
  const handle = { sourcePosition: { x: 12, y: 12 } };
  await rowOf(sheet, third).dragTo(rowOf(sheet, first), handle);
  await expect(namesIn(sheet, "skill")).toHaveText([third, first, second, ...rest]);

  await macro(player, `for (let i = 0; i < 10; i++) await ${ZETSAN}.sheet.render()`);
  const drop = () => entry(pack, "Climbing").dragTo(sheet.locator(".sc-concept"), handle);
  await drop();
  await expect(namesIn(sheet, "skill")).toHaveText([third, first, second, ...rest, "Climbing"]);
  await expect(notifications(player)).toHaveCount(0);
  await drop();
  await expect(notifications(player, "warning")).toHaveText(/“Climbing” is already on this sheet/);
  await expect(rowOf(sheet, "Climbing")).toHaveCount(1);
});

test("an NPC in a locked pack opens and closes with no write, and offers no rolls", async ({ table }) => {
  const gm = await table.join("gm");
  const writes = await countWrites(gm);
  const sheet = await openEntry(await openPack(gm, "npcs-en"), "Bridge Troll");
  await expect(sheet.locator("[data-attribute=strength]")).toContainText("14d6");
  await expect(sheet.locator("input, [data-action=roll], [data-action=challenge]")).toHaveCount(0);
  await closeWindow(sheet);
  await expect(sheet).toHaveCount(0);
  expect(await writes()).toBe(0);
  await expect(notifications(gm)).toHaveCount(0);
});

test("an effect's bonus never ends up in the stored strength", { tag: "@v13" }, async ({ table }) => {
  const player = await table.join("player1");
  const sheet = await openActor(player, "Zetsan");
  await button(sheet, "Effects").click();
  await button(sheet, "Add an effect").click();
  await dialog(player).getByLabel("Applies to").selectOption({ label: "Strength" });
  await enter(dialog(player).getByLabel("Name"), "Blessing");
  await expect(button(sheet, "Roll Strength: d20 +3")).toBeVisible();

  await inEditMode(sheet);
  for (const health of [1, 2, 3, 4, 5]) {
    await enter(sheet.getByLabel("Health", { exact: true }), String(health));
    await expect.poll(() => stored(player, ZETSAN, "system.health.value")).toBe(health);
  }
  expect(await stored(player, ZETSAN, STRENGTH)).toBe(2);
  await expect((await showSheet(player, ZETSAN)).getByLabel("Strength", { exact: true })).toHaveValue("2");
  await expect(button(sheet, "Roll Strength: 6d6")).toBeVisible();
});

test("a point that is booked while the sheet opens shows on it", async ({ table }) => {
  const gm = await table.join("gm");
  await macro(
    gm,
    `const { sheet } = ${ZETSAN};
    sheet._preRender = async (...args) => {
      delete sheet._preRender;
      await sheet._preRender(...args);
      await ${ZETSAN}.grantChance(7);
    };`,
  );
  await expect(pips(await openActor(gm, "Zetsan"))).toHaveText("7");
});
