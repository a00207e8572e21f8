import {
  closeWindow,
  dragToBoard,
  expect,
  diceFlights,
  hotbarSlot,
  landDice,
  openActor,
  opensWindow,
  openToken,
  reload,
  stageDice,
  targetToken,
  test,
  token,
} from "./support/index.ts";
import { openGmScreen } from "./support/gm.ts";
import {
  button,
  card,
  cards,
  confirm,
  expectResult,
  macro,
  part,
  rerollButton,
  rule,
  setSetting,
  stagePool,
} from "./support/play.ts";
import { dialog, enter, rowOf, showSheet, stored } from "./support/sheets.ts";
import { armBoth, useButton } from "./support/uses.ts";

test.use({ world: "demo" });

const HEALTH = "[name='system.health.value']";

test(
  "a blow is one click, and its harm follows reroll, correction and void",
  { tag: ["@v13", "@main"] },
  async ({ table }) => {
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
    await armBoth(gm);
    await dragToBoard(gm, "Sentry");
    await targetToken(token(player, "Sentry"));
    await stagePool(gm, 6, 30);
    await stagePool(player, 8, 24);
    await stageDice(player, 6, [3]);
    const mira = await openActor(player, "Mira");
    await useButton(mira, "Blade").click();
    await expectResult(part(card(player), "Sentry"), 30, "Parried");
    await expectResult(part(card(player), "Mira"), 24, "Miss");

    await stagePool(player, 8, 41);
    await rerollButton(card(player)).click();
    const dealt = card(player).locator(".sc-dealt");
    await expect(dealt).toContainText("4 harm");
    await expect(card(player).locator(".sc-verdict")).toHaveText(["Hit", "Struck"]);
    // Both are good news for the heroes.
    await expect(card(player).locator("[data-outcome=success]")).toHaveCount(2);
    await expect(card(player)).toContainText("The failure’s points are taken back");
    let sheet = await openToken(token(gm, "Sentry"));
    await expect(sheet.locator(HEALTH)).toHaveValue("6");
    await enter(sheet.locator(HEALTH), "-2");
    await expect(sheet.locator(HEALTH)).toHaveValue("4");

    await rule(part(card(gm), "Mira"), "Correct");
    await enter(dialog(gm).locator("[name=modifier]"), "+19");
    await expect(dealt).toContainText("11 harm");
    await expect(sheet.locator(HEALTH)).toHaveValue("0");
    await expect(card(player)).toContainText("Sentry (1) is defeated");
    await macro(gm, `await game.scenes.current.tokens.contents[0].update({ hidden: true });`);
    await expect(card(player)).not.toContainText("defeated");
    await expect(card(gm)).toContainText("Sentry (1) is defeated");
    await reload(gm);
    await expect(card(gm).locator(".sc-dealt")).toContainText(/11 harm\s+10 of it applied[^]*Target’s Armour 1/);
    await expect(card(gm)).toContainText("1d6 + 2 × Success levels + 3 × Critical success − Target’s Armour");
    // Neither the sentry's armour, its health nor its dice reach the player.
    await expect(dealt.locator("details")).toHaveText(
      /\s3\s+Success levels 3\s*Critical success 1\s+Also counted, and known only to the GM: Target’s Armour\.\s*$/,
    );
    expect(await part(card(player), "Sentry").innerHTML()).not.toMatch(/×|applied|Dexterity|6d6|data-face/);

    await rule(part(card(gm), "Mira"), "Void");
    sheet = await openToken(token(gm, "Sentry"));
    await expect(sheet.locator(HEALTH)).toHaveValue("8");
    await expect(dealt).toHaveCount(0);
    await expect(card(gm)).not.toContainText("defeated");

    // The sentry is still targeted, and is not healed unasked.
    const use = { consequences: [{ kind: "restore", resource: "health", formula: "2" }] };
    await macro(
      gm,
      `await actor("Mira").createEmbeddedDocuments("Item", [${JSON.stringify({ name: "Balm", type: "gear", system: { use } })}]);`,
    );
    const picker = await opensWindow(player, () => button(mira, "Use Balm").click());
    await expect(picker.getByLabel("Mira")).toBeVisible();
  },
);

test("without a map the target is asked for; one click defends, and one takes the harm back", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await armBoth(gm);
  const sentry = await openActor(gm, "Sentry");
  await useButton(sentry, "Blade").dragTo(hotbarSlot(gm, 1));
  await expect(hotbarSlot(gm, 1).getByRole("button")).toHaveAccessibleName("Blade · Dice pool (Sentry)");
  await closeWindow(sentry);
  await stagePool(gm, 6, 20);
  await stageDice(gm, 6, [5]);
  const picker = await opensWindow(gm, () => hotbarSlot(gm, 1).click());
  await picker.getByLabel("Mira").check();
  await button(picker, "Use").click();

  await stagePool(player, 6, 19);
  await button(card(player), "Willpower 6d6").click();
  const sheet = await openActor(player, "Mira");
  await expect(sheet.locator(HEALTH)).toHaveValue("5");
  await expect(button(card(player), "Take back")).toHaveCount(0);
  await button(card(gm), "Take back").click();
  await expect(sheet.locator(HEALTH)).toHaveValue("10");
  await button(card(gm), "Change the amount").click();
  await enter(dialog(gm).locator("[name=amount]"), "2");
  await expect(card(player).locator(".sc-dealt")).toContainText(/2 harm\s+Set by the GM/);
  await expect(sheet.locator(HEALTH)).toHaveValue("8");

  const answer = await opensWindow(player, () => useButton(sheet, "Blade").click());
  await expect(answer.getByRole("group", { name: "Met lately" })).toContainText("Sentry");
  await expect(answer).not.toContainText("Bridge Troll");
  await closeWindow(answer);

  await macro(gm, `await actor("Mira").delete();`);
  await expect(card(gm)).toContainText("Mira has been deleted.");
});

test("a spell's card, picker and line on the GM screen follow what becomes of it", async ({ table }) => {
  const gm = await table.join("gm");
  await armBoth(gm);
  const mira = await openActor(gm, "Mira");
  await stagePool(gm, 4, 10);
  let picker = await opensWindow(gm, () => useButton(mira, "Slumber").click());
  for (const name of ["Sentry", "Zetsan"]) await picker.getByLabel(name).check();
  await button(picker, "Use").click();
  await expect(button(card(gm), "Success, but…")).toBeVisible();
  await expect(picker).toHaveCount(0);
  picker = await opensWindow(gm, () => useButton(mira, "Slumber").click());
  await expect(picker.getByLabel("Zetsan")).not.toBeChecked();
  await closeWindow(picker);
  await closeWindow(mira);

  const sentry = await openActor(gm, "Sentry");
  await useButton(sentry, "Blade").click();
  await expect(gm.getByText("Sentry is in no state to act (Asleep). Use “Blade” anyway?")).toBeVisible();
  picker = await opensWindow(gm, () => confirm(gm));
  await closeWindow(picker);
  await closeWindow(sentry);

  const open = (await openGmScreen(gm)).locator("[data-request]");
  await expect(open).toHaveText([/18\s+Slumber\s*Waiting for Zetsan/]);
  await open.getByRole("button").click();
  await expect(open).toHaveCount(0);
  await macro(gm, `await api.voidCheck(game.messages.contents.find(({ type }) => type === "use"));`);
  const spell = cards(gm).filter({ hasText: "Slumber" });
  await expect(part(spell, "Sentry")).toContainText("Voided by the GM");
  await expect(spell.locator("[data-sc-action]")).toHaveCount(0);
});

test("an old blow stops telling of a defeat once healed, and says that the evening has closed it", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await armBoth(gm);
  await macro(
    gm,
    `const item = await actor("Mira").items.getName("Blade").update({
      "system.use": { against: "none", consequences: [{ kind: "harm", resource: "health", formula: "10" }] } });
    await api.use(item, { targets: [actor("Sentry")] });`,
  );
  const blow = cards(gm).filter({ hasText: "10 harm" });
  await expect(blow).toContainText("Sentry is defeated");
  await macro(gm, `await api.endEvening(); await actor("Sentry").update({ "system.health.value": 4 });`);
  await expect(blow).not.toContainText("defeated");
  await expect(blow).toContainText(/closed/i);
  await expect(button(blow, "Take back")).toHaveCount(0);

  // A token is offered, and its original no longer.
  await macro(gm, `await Actor.create({ name: "Rat", type: "npc" });`);
  await dragToBoard(gm, "Rat");
  const mira = await openActor(gm, "Mira");
  const picker = await opensWindow(gm, () => button(mira, "Use Blade").click());
  await expect(picker.locator("label", { hasText: "Rat" })).toHaveText([/Rat \(1\)/]);
});

test("an item's sheet makes a use and shows its odds, but not in a world without house rules", async ({ table }) => {
  const gm = await table.join("gm");
  const rope = await showSheet(gm, `Item.create({ name: "Rope", type: "gear" })`);
  await expect(rope.locator("[name='system.quantity']")).toBeVisible();
  await expect(rope.locator(".sc-use")).toHaveCount(0);
  await closeWindow(rope);
  const chatuger = await openActor(gm, "Chatuger");
  await expect(chatuger).toContainText("Sword");
  await expect(chatuger.locator("[data-action=useItem]")).toHaveCount(0);

  await armBoth(gm);
  await expect(useButton(chatuger, "Sword")).toBeVisible();
  await closeWindow(chatuger);
  const club = `actor("Mira").items.getName("Club")`;
  await macro(gm, `await actor("Mira").createEmbeddedDocuments("Item", [{ name: "Club", type: "gear" }]);`);
  const sheet = await showSheet(gm, club);
  await sheet.locator(".sc-use > summary").click();
  await sheet.getByLabel("Rolled against").selectOption("opposed");
  await sheet.locator("[name='system.use.attribute']").selectOption("strength");
  await expect(sheet.locator(".sc-summary .sc-chip"), "no skill is no deleted skill").toHaveText(["Strength"]);
  await sheet.getByLabel("Choose a defence…").selectOption("use.defence.dexterity");
  await button(sheet, "Harm").click();
  await sheet.getByLabel("Formula", { exact: true }).fill("1d6 - @target.armuor");
  await expect(sheet.locator(".sc-error")).toHaveText(
    "No value is called @Target.armuor here. Did you mean @Target.Armour?",
  );
  await sheet.getByLabel("Formula", { exact: true }).fill("1d6 + @strength");
  await expect(sheet.locator("output")).toHaveText("Mira: 1d6 + 4");
  await enter(sheet.getByLabel("Formula", { exact: true }), "1d6 - @target.armour");
  await sheet.getByLabel("Odds against").selectOption({ label: "Sentry" });
  const odds = Number(await macro(gm, "return api.rules.opposedOdds({ a: 8, b: 6 }).a;"));
  await expect(sheet.locator("[data-key=outlook] [data-rules=pool]")).toContainText(
    new RegExp(`${(odds * 100).toFixed(1)}%.*2\\.5 harm`),
  );
  expect(await stored(gm, club, "system.use")).toMatchObject({
    defence: ["dexterity"],
    consequences: [{ kind: "harm", resource: "health", formula: "1d6 - @target.armour" }],
  });
  await setSetting(gm, "showOdds", false);
  await expect(sheet.locator(".sc-use")).not.toContainText("%");

  const cost = sheet.locator("[name='system.use.cost.resource']");
  await cost.selectOption("mana");
  await expect(sheet.locator("[name='system.use.cost.amount']")).toHaveValue("1");
  await cost.selectOption("");
  await expect(sheet.locator("[name='system.use.cost.amount']")).toHaveCount(0);

  await sheet.getByLabel("Each use takes one “Club”").check();
  await expect.poll(() => stored(gm, club, "system.use.usesUp")).toBe(true);
  await macro(gm, `await api.use(${club}, { targets: [actor("Sentry")] });`);
  await expect(card(gm)).toContainText("One used up");
  await expect(sheet.locator("[name='system.quantity']")).toHaveValue("0");
});

test("stock armour shows its effect only where the world has armour, and in the reader's language", async ({
  table,
}) => {
  const gm = await table.join("gm", { lang: "de" });
  const sheet = await openActor(gm, "Orelius");
  const equipped = sheet.locator("[data-path='system.equipped']");
  await expect(sheet).toContainText("Lederrüstung");
  await expect(equipped.or(sheet.locator("[data-effect]"))).toHaveCount(0);
  await macro(gm, "await api.loadExampleRules();");
  await expect(equipped).toBeVisible();
  await sheet.locator("[data-action=tab][data-tab=effects]").click();
  await expect(sheet.locator("[data-effect]")).toContainText(/^\s*Lederrüstung\s+Rüstung\s+mindestens\s1/);
});

test.describe("with Dice So Nice", () => {
  test.use({ diceSoNice: true });

  test("harm waits until the dice have landed, and its own die never flies", async ({ table }) => {
    const gm = await table.join("gm");
    await armBoth(gm);
    await stagePool(gm, 8, 41);
    await stageDice(gm, 6, [3]);
    await macro(
      gm,
      `const item = await actor("Mira").items.getName("Blade").update({ "system.use": { against: "difficulty", difficulty: "30" } });
      void api.use(item, { targets: [actor("Sentry")] });`,
    );
    await expect(card(gm)).toContainText("rolling");
    const sheet = await openActor(gm, "Sentry");
    await expect(sheet.locator(HEALTH)).toHaveValue("10");
    await expect(card(gm).locator(".sc-dealt")).toHaveCount(0);
    await landDice(gm);
    await expect(sheet.locator(HEALTH)).toHaveValue("6");
    expect((await diceFlights(gm)).map(({ faces }) => faces.length)).toEqual([8]);
  });
});

test("a blow that is dodged is not called parried, and a use that cannot work says why", async ({ table }) => {
  const gm = await table.join("gm");
  await armBoth(gm);
  await stagePool(gm, 8, 10);
  await stagePool(gm, 3, 18);
  await macro(
    gm,
    `const [dodging] = await game.packs.get("schicksal-chance.skills-en").getDocuments({ name: "Dodging" });
    await actor("Sentry").createEmbeddedDocuments("Item", [dodging.toObject()]);
    const blade = actor("Mira").items.getName("Blade");
    await blade.update({ "system.use.defence": ["dodging"] });
    await api.use(blade, { targets: [actor("Sentry")] });`,
  );
  await expect(part(card(gm), "Sentry").locator(".sc-verdict")).toHaveText(/dodged/i);

  const deals = rowOf(await openActor(gm, "Mira"), "Blade").locator(".sc-deals");
  const broken = {
    "this world has no “cursed”": { kind: "condition", condition: "cursed" },
    "a formula fails": { kind: "harm", formula: "1d6 + @nothing" },
  };
  for (const [reason, consequence] of Object.entries(broken)) {
    const consequences = JSON.stringify([{ kind: "harm", formula: "2" }, consequence]);
    await macro(
      gm,
      `await actor("Mira").items.getName("Blade").update({ "system.use.consequences": ${consequences} });`,
    );
    await expect(deals.first()).toHaveText(`Does not work: ${reason}`);
  }
});
