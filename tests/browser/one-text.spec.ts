// A world of one rule text shows nothing of the other (G8).
import type { Locator, Page } from "@playwright/test";
import { answerPrompt } from "./campaign/moves.ts";
import { adventure } from "./scenes/adventure.ts";
import { post } from "./scenes/cards.ts";
import { closeAll, setStage, type Stage } from "./scenes/index.ts";
import { ruleBook } from "./scenes/rules.ts";
import { openHouseRules } from "./support/gm.ts";
import { entry, expect, openActor, openPack, openSettings, openSettingsMenu, opensWindow } from "./support/index.ts";
import { sidebar, stageDice, test } from "./support/index.ts";
import {
  button,
  card,
  expectResult,
  macro,
  openRoll,
  rerollButton,
  rung,
  setSetting,
  stagePool,
} from "./support/play.ts";
import { enter, stored } from "./support/sheets.ts";

/** The words that belong to each text alone. "Chancen" and "chances" are odds, which both have. */
const WORDS = {
  d20: {
    en: /d20|passion|\bexperienced|untrained|\btraining|minor task/,
    de: /W20|d20|Leidenschaft|\berfahren(e[mnrs]?)?\b|ungeübt|Übungsgrad|Routine/,
    fr: /d20|passion|expérimenté|novice|maîtrise|tâches? mineures?/,
  },
  pool: {
    en: /\bpool|\bchance\b|re-?roll|\blevels?\b/,
    de: /pool|Glück|Neuw[uü]rf|neu (ge)?würfel|Erfolgsgrad|\bGrade?\b/,
    fr: /réserve|\bchance\b|relanc|\bniveaux?\b|\bNR\b/,
  },
};

/** Words that are the same by accident. */
const HARMLESS = /Schicksal & Chance|schicksal-chance|level ground|Würfelglück|en réserve|manqué de chance/g;

/** Where the game is chosen, and the die of a pool, which may have twenty faces. */
const CHOICES = "select[name$=ruleSets], select[name$=poolDie]";

/** All that a surface says, folded or not, to the eye or to a screen reader. */
const linesOf = (surface: Locator): Promise<string[]> =>
  surface.evaluate((root, choices) => {
    const read = (element) => {
      const isLeftOut = element.matches("[data-sc-only], .sc-unplayed") && getComputedStyle(element).display === "none";
      if (isLeftOut || element.matches(choices)) return [];
      const names = ["aria-label", "title", "placeholder", "data-tooltip", "data-tooltip-text", "data-tooltip-html"];
      const labels = names.map((name) => game.i18n.localize(element.getAttribute(name) ?? ""));
      const texts = [...element.childNodes].flatMap((node) => (node.tagName ? read(node) : (node.data ?? [])));
      return [...labels, ...texts];
    };
    return read(root);
  }, CHOICES);

const linesOfText = (lines: string[], text: string, lang: string): string[] =>
  lines
    .filter((line) => new RegExp(WORDS[text][lang], "i").test(line.replace(HARMLESS, "")))
    .map((line) => line.trim());

const TABS = ":is(nav button, [role=tab], [data-action=tab]):visible";

/** A window, on each of its tabs, and then closed. */
async function* visit(name: string, opening: Promise<Locator>) {
  const window = await opening;
  yield [name, window];
  for (let tab = 0; tab < (await window.locator(TABS).count()); tab++) {
    await window.locator(TABS).nth(tab).click();
    await expect(window.locator("[aria-busy=true]")).toHaveCount(0);
    yield [`${name}, tab ${tab + 1}`, window];
  }
  const mode = window.locator("[data-action=toggleMode]");
  if (await mode.count()) {
    await mode.click();
    await expect(window.locator("[aria-busy=true]")).toHaveCount(0);
    yield [`${name}, other mode`, window];
  }
  await closeAll(window.page());
}

const opened = (page: Page, script: string) => opensWindow(page, () => macro(page, script));
const sheetOf = (page: Page, document: string) => opened(page, `await ${document}.sheet.render(true);`);

async function* windows({ gm, player }: Stage, lang: string) {
  yield* visit("settings", openSettings(gm));
  yield* visit("welcome", openSettingsMenu(gm, "welcome"));
  yield* visit("house rules", openHouseRules(gm));
  for (const name of ["request", "gmScreen", "importNpcs"]) yield* visit(name, opened(gm, `api.windows.${name}();`));
  await opened(gm, "api.windows.gmScreen();");
  const endEvening = gm.locator("[data-action=endEvening]").first();
  yield* visit(
    "evening",
    opensWindow(gm, () => endEvening.click()),
  );
  yield* visit("macros", openPack(gm, `macros-${lang}`));

  await macro(gm, "api.windows.tour();");
  for (let step = 1; step <= 4; step++) {
    await expect(gm.locator("#sc-tour .sc-footer .sc-pip:not(.sc-spent)")).toHaveCount(step);
    yield [`tour ${step}`, gm.locator("#sc-tour")];
    await gm.locator("#sc-tour .sc-primary").click();
  }
  await gm.locator("#sc-tour").waitFor({ state: "detached" });
  await closeAll(gm);

  yield* visit("hero", sheetOf(player, `actor("Chatuger")`));
  yield* visit("NPC", sheetOf(gm, `actor("Mage")`));
  for (const page of [gm, player]) {
    yield* visit("roll", opened(page, `api.windows.check(actor("Chatuger"), { skill: "climbing" });`));
  }
  for (const type of ["skill", "advantage", "origin", "power", "gear"]) {
    yield* visit(type, sheetOf(gm, `actor("Chatuger").itemTypes.${type}[0]`));
  }
  const blank = await sheetOf(player, `actor("Ida")`);
  yield* visit(
    "creation",
    opensWindow(player, () => blank.locator("[data-action=openCreation]").click()),
  );
}

async function* cards({ gm, player }: Stage, rules: string) {
  const climb = `rules: "${rules}", skill: "climbing"`;
  const calls = [
    `check(actor("Chatuger"), { ${climb}, difficulty: 1 })`,
    `check(actor("Chatuger"), { ${climb} })`,
    `oppose({ actor: actor("Chatuger"), ${climb} }, { actor: actor("Zetsan"), ${climb} })`,
    `request(["Chatuger", "Zetsan"].map(actor), { ${climb}, difficulty: 12, need: "any" })`,
    `use(actor("Chatuger").itemTypes.gear[0], { rules: "${rules}", targets: [actor("Mage")] })`,
    `check(actor("Chatuger"), { ${climb}, difficulty: 99, task: "?", resistsSpell: ${rules === "d20"} })`,
  ];
  for (const call of calls) {
    const cardOn = await post(gm, call);
    for (const page of [gm, player]) yield [call, cardOn(page)];
  }
  for (const ruling of ["cost", "correct", "reopen"]) {
    const tool = gm.locator(`#chat .sc-card [data-sc-action=${ruling}]`).last();
    yield* visit(
      ruling,
      opensWindow(gm, () => tool.dispatchEvent("click")),
    );
  }
  await macro(gm, "await api.endEvening();");
  await closeAll(gm);
  yield ["chat", gm.locator("#chat")];
  yield* visit("recap", sheetOf(gm, "game.journal.contents.at(-1)"));
}

const CAMPAIGN = `await api.loadExampleRules();
  const stock = (topic, find) => game.packs.get("schicksal-chance." + topic + "-en").getDocuments().then((all) => all.find(find));
  const mage = await stock("npcs", ({ system }) => system.gmNotes.includes("[[/check"));
  await Actor.createDocuments([{ ...mage.toObject(), name: "Mage" }, { name: "Ida", type: "character", ownership: { default: 3 } }]);
  const spell = await stock("powers", ({ identifier }) => identifier === "sleep");
  await actor("Chatuger").createEmbeddedDocuments("Item", [spell.toObject()]);
  await actor("Chatuger").toggleStatusEffect("poisoned");`;

test.describe("in the world that npm start opens", () => {
  test.use({ world: "demo" });

  for (const [rules, other] of [
    ["d20", "pool"],
    ["pool", "d20"],
  ]) {
    for (const lang of ["de", "fr", "en"] as const) {
      test(`no window or card of a ${rules} world has a word of the other text (${lang})`, async ({ table }) => {
        test.slow();
        const stage = await setStage(table, { lang, theme: "light" });
        await setSetting(stage.gm, "ruleSets", rules);
        await macro(stage.gm, CAMPAIGN);
        const found = new Map<string, string>();
        let ownWords = 0;
        for (const scenes of [adventure(stage), ruleBook(stage), windows(stage, lang), cards(stage, rules)]) {
          for await (const [name, surface] of scenes) {
            const lines = await linesOf(surface);
            for (const line of linesOfText(lines, other, lang)) found.set(line, found.get(line) ?? name);
            ownWords += linesOfText(lines, rules, lang).length;
          }
        }
        expect([...found].map(([words, name]) => `${name}: ${words}`)).toEqual([]);
        expect(ownWords).toBeGreaterThan(20);
      });
    }
  }
});

test.describe("from an empty world, by clicks", () => {
  /** The windows that are open, and the chat. */
  async function expectNoWordOf(text: string, lang: string, page: Page): Promise<void> {
    const surfaces = await page.locator(".application.sc, #chat").all();
    expect(linesOfText((await Promise.all(surfaces.map(linesOf))).flat(), text, lang)).toEqual([]);
  }

  test("a German GM sets up the d20 game, makes a weapon with @KON, and plays Orelius's climb", async ({ table }) => {
    const gm = await table.join("gm", { lang: "de" });
    const welcome = gm.locator("#sc-welcome");
    await button(welcome, /^W20/).click();
    await button(welcome, "Beispiel-Hausregeln").click();
    await expect(button(welcome, "Beispiel-Hausregeln")).toHaveAttribute("aria-pressed", "true");
    await button(welcome, "Körper STÄ").click();
    await expect(entry(await sidebar(gm, "items"), "Kampf GES")).toBeVisible();
    await button(welcome, "Drei Helden").click();
    await expectNoWordOf("pool", "de", gm);
    await button(welcome, "Losspielen").click();

    const creating = await opensWindow(gm, async () => (await sidebar(gm, "items")).locator(".create-entry").click());
    await creating.locator("[name=name]").fill("Streithammer");
    await creating.locator("[name=type]").selectOption("gear");
    const weapon = await opensWindow(gm, () => creating.locator("[data-action=ok]").click());
    await weapon.locator("summary", { hasText: "Einsatz" }).click();
    await button(weapon, "Schaden").click();
    await enter(weapon.getByRole("group", { name: "Schaden" }).getByRole("textbox"), "1W6 + @KON");
    await expect(weapon.getByRole("group", { name: "Schaden" }).getByRole("status")).toHaveText("Chatuger: 1W6 + 4");
    const hammer = `game.items.getName("Streithammer")`;
    await expect.poll(() => stored(gm, hammer, "system.use.consequences.0.formula")).toBe("1d6 + @constitution");
    await weapon.getByLabel("Gewürfelt gegen").selectOption("opposed");
    const choice = (name: string) => weapon.getByRole("combobox", { name, exact: true });
    await expect(choice("Fertigkeit")).toHaveValue("melee");
    await expect(choice("Attribut"), "a d20 adds no attribute to a skill").toHaveCount(0);
    await choice("Fertigkeit").selectOption("");
    await expect(choice("Attribut")).toBeVisible();
    await expectNoWordOf("pool", "de", gm);
    await closeAll(gm);

    const dialog = await openRoll(await openActor(gm, "Orelius"), "korper-sta", "d20");
    await dialog.getByRole("textbox", { name: "Schwierigkeit" }).fill("14");
    await expectNoWordOf("pool", "de", gm);
    await stageDice(gm, 20, [7]);
    await button(dialog, "Würfeln").click();
    await expectResult(card(gm), 14, "Erfolg");
    await expectNoWordOf("pool", "de", gm);
  });

  test("a French GM sets up the pool, and a player on a phone plays Zetsan's lock and Chatuger's wall", async ({
    table,
  }) => {
    const [gm, player] = [await table.join("gm", { lang: "fr" }), await table.join("player1", { lang: "fr" })];
    const welcome = gm.locator("#sc-welcome");
    await button(welcome, /^Réserve de dés/).click();
    await button(welcome, "trois héros").click();
    await expectNoWordOf("d20", "fr", gm);
    await button(welcome, "Commencer").click();
    for (const hero of ["Zetsan", "Chatuger"]) {
      const row = entry(await sidebar(gm, "actors"), hero);
      await row.hover();
      await answerPrompt(row.locator("[data-command=ownership]"), (dialog) =>
        dialog.locator(`[name=${table.userId("player1")}]`).selectOption("3"),
      );
    }
    await player.setViewportSize({ width: 390, height: 844 });

    /** The GM names the difficulty, so that a failure earns its point. */
    async function attempt(
      hero: string,
      skill: string,
      difficulty: number,
      prepare: (dialog: Locator) => Promise<void>,
    ) {
      const dialog = await openRoll(await openActor(player, hero), skill, "pool");
      await expectNoWordOf("d20", "fr", player);
      await prepare(dialog);
      await rung(dialog, difficulty).click();
      await expect(dialog).toBeHidden();
      await closeAll(player);
      await card(gm).locator("[data-sc-action=confirm]").click();
    }

    await attempt("Zetsan", "lockpicking", 24, () => stagePool(player, 9, 29));
    await expectResult(card(player), 29, "Échec");
    await expect(card(player)).toContainText("1 point de chance gagné");

    await attempt("Chatuger", "climbing", 30, async (dialog) => {
      await dialog.locator("[name=conditions]").check();
      await stagePool(player, 8, 21);
    });
    await expectResult(card(player), 21, "Échec");
    await stagePool(player, 8, 28);
    await rerollButton(card(player)).click();
    await expectResult(card(gm), 28, "Réussite");
    for (const page of [gm, player]) await expectNoWordOf("d20", "fr", page);
  });
});
