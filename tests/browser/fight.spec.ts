import type { Locator, Page } from "@playwright/test";
import { openGmScreen } from "./support/gm.ts";
import { addToCombat, closeWindow, dragToBoard, expect, openActor, opensWindow } from "./support/index.ts";
import { openToken, sidebar, stageDice, test, token, trackerCommand } from "./support/index.ts";
import { card, cards, confirm, macro, openRoll, part, rerollButton, rule, stagePool } from "./support/play.ts";
import { button, rowOf, showActions } from "./support/sheets.ts";

test.use({ world: "shipped" });

type Rules = "d20" | "pool";

const HEROES = ["Zetsan", "Orelius", "Chatuger"];
const guard = (number: number): string => `Town Guard (${number})`;

/** Each fighter's pool in melee, the sides of their weapon's die, and what that die shows. */
const ARMS = {
  Zetsan: { weapon: "Dague", pool: 2, sides: 4, face: 4 },
  Orelius: { weapon: "Hache", pool: 7, sides: 10, face: 8 },
  Chatuger: { weapon: "Épée", pool: 10, sides: 6, face: 6 },
};
const GUARD_POOL = 6;

/** No stock hero knows a spell, and the d20 has neither rerolls nor rungs until a world gives it some. */
const prepare = (gm: Page): Promise<unknown> =>
  macro(
    gm,
    `await api.loadExampleRules();
    const file = api.exportGame();
    file.houseRules.ladders.d20 = [{ key: "easy", name: "Leicht", difficulty: 12 }];
    await api.importGame({ ...file, settings: { ...file.settings, d20Chance: true } });
    const npcs = await game.packs.get("schicksal-chance.npcs-en").getDocuments();
    await Actor.create(npcs.find(({ name }) => name === "Town Guard").toObject());
    const powers = await game.packs.get("schicksal-chance.powers-en").getDocuments();
    const sleep = powers.find(({ identifier }) => identifier === "sleep");
    await actor("Zetsan").createEmbeddedDocuments("Item", [sleep.toObject()]);
    await actor("Chatuger").update({ "ownership.default": 3 });`,
  );

/** A German GM and a French player, who leads all three heroes. */
class Fight {
  constructor(
    private readonly gm: Page,
    private readonly player: Page,
    private readonly rules: Rules,
  ) {}

  /** The next check on this page shows this d20, or this total on a pool of so many dice. */
  stage(page: Page, d20: number, [dice, total]: [number, number]): Promise<void> {
    return this.rules === "d20" ? stageDice(page, 20, [d20]) : stagePool(page, dice, total);
  }

  /** With no token targeted, a click on a use asks on whom. */
  async aim(sheet: Locator, item: string): Promise<Locator> {
    await showActions(sheet);
    const start = rowOf(sheet, item).locator(`[data-action=useItem][data-rules=${this.rules}]`);
    return opensWindow(sheet.page(), () => start.click());
  }

  async use(sheet: Locator, item: string, targets: string[]): Promise<void> {
    const page = sheet.page();
    const before = await cards(page).count();
    const picker = await this.aim(sheet, item);
    for (const target of targets) await picker.getByLabel(target).first().check();
    await picker.locator("[type=submit]").click();
    await expect(picker).toHaveCount(0);
    await expect(cards(page)).toHaveCount(before + 1);
    await closeWindow(sheet);
  }

  /** A narrow win or a loss, so that no level adds to the weapon's die. */
  async strike(hero: keyof typeof ARMS, target: string, { hits = true } = {}): Promise<void> {
    const { weapon, pool, sides, face } = ARMS[hero];
    await this.stage(this.player, hits ? 15 : 2, [pool, hits ? pool + 9 : pool + 1]);
    await stageDice(this.player, sides, [face]);
    await this.stage(this.gm, 9, [GUARD_POOL, pool + 6]);
    await this.use(await openActor(this.player, hero), weapon, [target]);
    await expect(part(card(this.player), target).locator(".sc-verdict")).toHaveText(hits ? "Coup reçu" : "Paré");
  }

  /** Steps through the tracker until it is this fighter's turn. */
  async turnOf(name: string): Promise<void> {
    const current = async () => String(await macro(this.gm, `return game.combat.combatant?.name`));
    do {
      const before = await current();
      await trackerCommand(this.gm, "next");
      await expect.poll(current).not.toBe(before);
    } while ((await current()) !== name);
  }
}

for (const rules of ["d20", "pool"] as const) {
  const tag = rules === "pool" ? ["@v13"] : [];

  test(`three heroes fight four guards to the end, and nobody types a number: ${rules}`, { tag }, async ({ table }) => {
    test.slow();
    const [gm, player] = await Promise.all([table.join("gm", { lang: "de" }), table.join("player1", { lang: "fr" })]);
    const fight = new Fight(gm, player, rules);
    await prepare(gm);
    const fighters = [...HEROES, ...Array<string>(4).fill("Town Guard")];
    for (const name of fighters) await addToCombat(await dragToBoard(gm, name));
    const tracker = await sidebar(gm, "combat");
    await expect(tracker.locator(".combatant")).toHaveCount(7);
    await stageDice(gm, 20, [19, 17, 15, 12, 9, 6, 3]);
    await trackerCommand(gm, "rollAll");
    await expect(tracker.locator(".token-initiative")).toHaveText(["23", "20", "18", "14", "11", "8", "5"]);
    await trackerCommand(gm, "next");
    const screen = await openGmScreen(gm, "fight");
    const npc = (number: number) => screen.locator(".sc-fighter", { hasText: guard(number) });
    const health = (number: number) => npc(number).locator("input");
    const borne = (number: number) => npc(number).locator("span.sc-chip");
    const dealt = card(player).locator(".sc-dealt");

    // Of three guards, one resists Zetsan's sleep.
    await fight.stage(gm, 15, [GUARD_POOL, 20]);
    await fight.stage(gm, 2, [GUARD_POOL, 8]);
    await fight.stage(gm, 3, [GUARD_POOL, 9]);
    const caster = await openActor(player, "Zetsan");
    await expect(rowOf(caster, "Sommeil")).toContainText("3 Mana");
    await fight.use(caster, "Sommeil", [2, 3, 4].map(guard));
    await expect(card(player)).toContainText(/Payé\s:\s3\sMana/);
    await expect(dealt).toHaveText([/Endormi/, /Endormi/]);
    for (const sleeper of [3, 4]) await expect(borne(sleeper)).toHaveText(/Schlafend/);
    await expect(borne(2)).toHaveCount(0);

    // Orelius wounds the first guard. Chatuger misses him, rerolls and fells him, and the GM undoes that.
    await fight.turnOf("Orelius");
    await fight.strike("Orelius", guard(1));
    await expect(health(1)).toHaveValue("3");
    await fight.turnOf("Chatuger");
    await fight.strike("Chatuger", guard(1), { hits: false });
    await expect(dealt).toHaveCount(0);
    await fight.stage(player, 15, [ARMS.Chatuger.pool, 19]);
    await rerollButton(card(player)).click();
    await expect(dealt).toContainText("5 de dégâts");
    await expect(health(1)).toHaveValue("0");
    await expect(borne(1)).toHaveText(/Besiegt/);
    await expect(tracker.locator(".defeated")).toContainText(guard(1));
    await expect(card(gm).locator(".sc-dealt")).toContainText(/5 Schaden\s+\D*3/);
    // Neither the guard's dice, his armour nor how little health he had left reach the player.
    expect(await part(card(player), guard(1)).innerHTML()).not.toMatch(/×|cible <b>|Mêlée|data-face|ramené/);
    await rule(part(card(gm), "Chatuger"), "Annullieren");
    await confirm(gm);
    await expect(health(1)).toHaveValue("3");
    await expect(borne(1)).toHaveCount(0);
    await expect(tracker.locator(".defeated")).toHaveCount(0);
    await expect(part(card(player), guard(1)).locator(".sc-verdict")).toHaveText("Annulé par le MJ");
    await expect(dealt).toHaveCount(0);

    // The guard strikes back: the GM attacks, and the player defends with one click.
    await fight.turnOf(guard(1));
    await fight.stage(gm, 15, [GUARD_POOL, 20]);
    await stageDice(gm, 8, [5]);
    await closeWindow(screen);
    await fight.use(await openToken(token(gm, guard(1))), "Hellebarde", ["Orelius"]);
    await fight.stage(player, 5, [ARMS.Orelius.pool, 15]);
    await card(player)
      .getByRole("button", { name: /^\s*Mêlée/ })
      .click();
    await expect(dealt).toContainText("4 de dégâts");
    const orelius = await openActor(player, "Orelius");
    await expect(orelius.locator("[name='system.health.value']")).toHaveValue("12");
    await closeWindow(orelius);

    // Stunned for a round, the second guard recovers at the end of his own turn.
    await openGmScreen(gm);
    await npc(2).locator("summary").click();
    await button(npc(2), "Benommen").click();
    await fight.turnOf(guard(2));
    await expect(borne(2)).toHaveText(/Benommen\s+1 Runde/);
    await fight.turnOf("Zetsan");
    await expect(borne(2)).toHaveCount(0);

    // Zetsan helps Chatuger, whose next blow counts it and uses it up.
    const zetsan = await openActor(player, "Zetsan");
    const dialog = await openRoll(zetsan, "persuasion", rules);
    await dialog.getByLabel("Aider").selectOption({ label: "Chatuger" });
    await fight.stage(player, 12, [7, 20]);
    await dialog.locator("button[data-difficulty]").first().click();
    await expect(card(player)).toContainText("Chatuger reçoit");
    await closeWindow(zetsan);
    await fight.turnOf("Orelius");
    await fight.strike("Orelius", guard(2));
    await fight.turnOf("Chatuger");
    const isHelped = () => macro(player, `return actor("Chatuger").statuses.has("helped")`);
    await expect.poll(isHelped).toBe(true);
    await fight.strike("Chatuger", guard(1));
    await expect(part(card(player), "Chatuger")).toContainText("Aidé");
    await expect.poll(isHelped).toBe(false);

    // Asked on whom, he now finds the guards first, and the fallen one is no longer proposed.
    const chatuger = await openActor(player, "Chatuger");
    const picker = await fight.aim(chatuger, "Épée");
    await expect(picker.locator("label").first()).toHaveText(/Town Guard \(1\)\s+Hors de combat/);
    await expect(picker.getByRole("radio", { checked: true })).toHaveCount(0);
    for (const window of [picker, chatuger]) await closeWindow(window);

    await fight.turnOf("Zetsan");
    await fight.strike("Zetsan", guard(2));
    await expect(tracker.locator(".defeated")).toContainText([guard(1), guard(2)]);
    await trackerCommand(gm, "end");
    await expect(screen.locator(".sc-fighter span.sc-chip")).toHaveText([
      /Schlafend/,
      /Schlafend/,
      /Besiegt/,
      /Besiegt/,
    ]);
  });
}
