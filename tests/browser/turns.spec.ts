import { addRow, field, openGmScreen, openHouseRules, press, saveHouseRules } from "./support/gm.ts";
import { closeWindow, dragToBoard, expect, openActor, stageDice, test, trackerCommand } from "./support/index.ts";
import { turnPanel } from "./support/mobs.ts";
import { button, card, cards, macro } from "./support/play.ts";
import { dialog, enter, rowOf, showSheet } from "./support/sheets.ts";
import { armBoth } from "./support/uses.ts";

test.use({ world: "demo" });

/** The sentry acts first, then Mira. */
const ENCOUNTER = `await Combat.create({ active: true,
  combatants: ["Sentry", "Mira"].map((name, place) => ({ actorId: actor(name).id, initiative: 9 - place })) });`;

test(
  "a buff is made on its spell's sheet, raises its target alone, and runs out",
  { tag: "@v13" },
  async ({ table }) => {
    const gm = await table.join("gm");
    await armBoth(gm);
    await macro(
      gm,
      `${ENCOUNTER} await actor("Mira").createEmbeddedDocuments("Item",
      [{ name: "Might", type: "power", system: { use: { cost: { resource: "mana", amount: 1 } } } }]);`,
    );
    const spell = await showSheet(gm, `actor("Mira").items.getName("Might")`);
    await button(spell, "Add an effect").click();
    await dialog(gm).getByLabel("Applies to").selectOption({ label: "Strength" });
    await enter(dialog(gm).getByLabel("Bonus or penalty"), "2");
    await expect(spell.locator("[data-effect]")).toContainText("The target, when used");
    await spell.locator(".sc-use > summary").click();
    await enter(spell.getByLabel("Rounds"), "1");
    await expect(spell.locator(".sc-summary")).toContainText("Strength +2 (1 round)");
    await closeWindow(spell);

    await trackerCommand(gm, "next");
    await macro(gm, `await api.use(actor("Mira").items.getName("Might"), { targets: [actor("Sentry")] });`);
    await expect(card(gm)).toContainText(/Might\s+1 round/);
    const strengths = () =>
      macro(gm, `return ["Mira", "Sentry"].map((name) => actor(name).system.attributes.strength.value);`);
    expect(await strengths()).toEqual([4, 5]);
    const chips = (await openActor(gm, "Sentry")).locator(".sc-conditions span.sc-chip");
    await expect(chips).toHaveText(/Might\s+1 round/);
    await trackerCommand(gm, "next");
    await expect(chips).toHaveCount(0);
    expect(await strengths()).toEqual([4, 3]);
  },
);

test("a condition from the house rules harms each turn, and the GM steps back over it", async ({ table }) => {
  const gm = await table.join("gm");
  await armBoth(gm);
  const rules = await openHouseRules(gm);
  await press(rules, "Conditions");
  await addRow(rules, "Add a condition", "Burning");
  await rules.getByText("Changes no check").click();
  await field(rules, "Changes values: Burning").fill("@Armour less");
  await expect(rules).toContainText("a name plus or minus a number");
  await field(rules, "Changes values: Burning").fill("@Armour - 1");
  await field(rules, "At the start of each turn: Burning").fill("1d4");
  await expect(field(rules, "Counts as: Burning")).toHaveValue("harm");
  await saveHouseRules(rules);

  await macro(gm, `${ENCOUNTER} await actor("Mira").toggleStatusEffect("burning");`);
  const health = () => macro(gm, `return actor("Mira").system.health.value;`);
  await stageDice(gm, 4, [3]);
  await trackerCommand(gm, "next");
  await trackerCommand(gm, "next");
  await expect(card(gm)).toContainText(/Burning[^]*Start of the turn, round 1[^]*3 harm/);
  await expect.poll(health).toBe(7);
  const posted = await cards(gm).count();
  await trackerCommand(gm, "previous");
  await expect(card(gm)).toContainText("Taken back");
  await expect.poll(health).toBe(10);
  await trackerCommand(gm, "next");
  await expect.poll(health).toBe(7);
  await expect(cards(gm)).toHaveCount(posted);
});

test("on the turn of one who is defeated, the panel offers no attack, and on the next it shows what is left", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await armBoth(gm);
  await macro(gm, ENCOUNTER);
  await trackerCommand(gm, "next");
  await expect(turnPanel(gm)).toContainText("Blade");
  await macro(gm, `await actor("Sentry").applyDamage(10);`);
  await expect(turnPanel(gm)).toContainText("Sentry is defeated");
  await expect(turnPanel(gm)).not.toContainText("Blade");
  await button(turnPanel(gm), "End turn").click();
  await expect(turnPanel(gm)).toContainText(/Mira[^]*Health 10\/10 Mana 6\/6[^]*Blade/);
  await macro(gm, `await api.use(actor("Mira").items.getName("Slumber"), { targets: [actor("Chatuger")] });`);
  await expect(turnPanel(gm)).toContainText("Mana 4/6");
});

test("the GM switches a boss's second phase of two effects on in one click, and off again", async ({ table }) => {
  const gm = await table.join("gm");
  await armBoth(gm);
  await macro(
    gm,
    `await actor("Sentry").createEmbeddedDocuments("ActiveEffect",
      ["1", "2"].map((value) => ({ name: "Frenzy", disabled: true, changes: [{ key: "system.attributes.strength.value", mode: 2, value }] })));`,
  );
  await dragToBoard(gm, "Sentry");
  const frenzy = button(await openGmScreen(gm, "fight"), "Frenzy");
  const strength = () =>
    macro(gm, `return game.scenes.current.tokens.contents.at(-1).actor.system.attributes.strength.value;`);
  await frenzy.click();
  await expect(frenzy).toHaveAttribute("aria-pressed", "true");
  await expect.poll(strength).toBe(6);
  await frenzy.click();
  await expect.poll(strength).toBe(3);
});

test("the list of effects names a condition in the reader's language, and the spell that gave it", async ({
  table,
}) => {
  const [gm, player] = await Promise.all([table.join("gm", { lang: "de" }), table.join("player1")]);
  await armBoth(gm);
  await macro(
    player,
    `const [curse] = await actor("Mira").createEmbeddedDocuments("Item", [{ name: "Curse", type: "power",
      system: { use: { consequences: [{ kind: "condition", condition: "bleeding" }] } } }]);
    await api.use(curse, { targets: [actor("Mira")] });`,
  );
  const sheet = await openActor(gm, "Mira");
  await button(sheet, /^Effekte/).click();
  await expect(rowOf(sheet.locator("[data-list=effect]"), "Blutend")).toContainText("Quelle: Curse (Mira)");
});
