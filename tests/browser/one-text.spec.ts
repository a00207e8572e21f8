// A world of one rule text shows nothing of the other (G8).
import type { Locator, Page } from "@playwright/test";
import { adventure } from "./scenes/adventure.ts";
import { post } from "./scenes/cards.ts";
import { closeAll, setStage, type Stage } from "./scenes/index.ts";
import { ruleBook } from "./scenes/rules.ts";
import { openHouseRules } from "./support/gm.ts";
import { expect, openPack, openSettings, openSettingsMenu, opensWindow, test } from "./support/index.ts";
import { macro, setSetting } from "./support/play.ts";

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
const HARMLESS = /Schicksal & Chance|schicksal-chance|level ground|Glückwunsch/g;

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
  yield* visit("evening", opensWindow(gm, () => endEvening.click()));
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
  yield* visit("creation", opensWindow(player, () => blank.locator("[data-action=openCreation]").click()));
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
    const card = await post(gm, call);
    for (const page of [gm, player]) yield [call, card(page)];
  }
  for (const ruling of ["cost", "correct", "reopen"]) {
    const button = gm.locator(`#chat .sc-card [data-sc-action=${ruling}]`).last();
    yield* visit(ruling, opensWindow(gm, () => button.dispatchEvent("click")));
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
        const [foreign, own] = [other, rules].map((text) => new RegExp(WORDS[text][lang], "i"));
        const found = new Map<string, string>();
        let ownWords = 0;
        for (const scenes of [adventure(stage), ruleBook(stage), windows(stage, lang), cards(stage, rules)]) {
          for await (const [name, surface] of scenes) {
            for (const line of await linesOf(surface)) {
              const words = line.replace(HARMLESS, "").trim();
              if (foreign.test(words) && !found.has(words)) found.set(words, name);
              if (own.test(words)) ownWords++;
            }
          }
        }
        expect([...found].map(([words, name]) => `${name}: ${words}`)).toEqual([]);
        expect(ownWords).toBeGreaterThan(20);
      });
    }
  }
});
