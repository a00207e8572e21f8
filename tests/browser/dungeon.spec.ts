// An evening in a dungeon, played by clicks. The only numbers that anybody has typed are those in the trap's link.
import type { Locator, Page } from "@playwright/test";
import type { RuleSetId } from "../../src/rules/rule-sets.ts";
import {
  closeWindow,
  expect,
  notifications,
  openEntry,
  sidebar,
  stageDice,
  test,
  trackerCommand,
} from "./support/index.ts";
import { mobPicker, turnPanel } from "./support/mobs.ts";
import { boxOf, button, card, macro, part, rerollButton, rollIn, setSetting } from "./support/play.ts";

test.use({ world: "demo" });

const harm = (formula: string, half = false) => ({ kind: "harm", resource: "health", formula, half });
const power = (name: string, use: object, effects: object[] = []) => ({
  name,
  type: "power",
  system: { use },
  effects,
});
const raising = (key: string, value: number) => ({ changes: [{ key, mode: 2, value: String(value) }] });

function weapon(name: string, consequences: object[], item = "") {
  const use = { attribute: "strength", against: "opposed", defence: ["dexterity"], cost: { item }, consequences };
  return { name, type: "gear", system: { use } };
}

/** Each has 3 in every attribute that is rolled, and so six dice or +3. */
function creature(name: string, type: "character" | "npc", items: object[], effects: object[] = []) {
  const keys = ["strength", "dexterity", "constitution", "willpower"];
  const attributes = Object.fromEntries(keys.map((key) => [key, { value: 3 }]));
  const own = type === "npc" ? { health: { value: 10, max: 10 } } : { chance: { value: 1 } };
  return { name, type, items, effects, ownership: { default: type === "npc" ? 0 : 3 }, system: { attributes, ...own } };
}

const CAST = [
  creature("Ada", "character", [
    power("Ward", { consequences: [{ kind: "effect", duration: "rounds", rounds: 1 }] }, [
      { name: "Ward", transfer: false, ...raising("system.derived.armour", 3) },
    ]),
    power("Fireball", {
      against: "resisted",
      difficulty: "14",
      defence: ["dexterity"],
      radius: 1,
      cost: { resource: "mana", amount: 3 },
      consequences: [harm("7", true)],
    }),
  ]),
  creature("Bo", "character", [
    weapon("Bow", [harm("4")], "arrows"),
    { name: "Arrows", type: "gear", system: { identifier: "arrows", quantity: 1 } },
  ]),
  creature(
    "Chief",
    "npc",
    [weapon("Cleaver", [harm("@constitution - @target.armour"), { kind: "condition", condition: "bleeding" }])],
    [{ name: "Frenzy", disabled: true, ...raising("system.attributes.constitution.value", 2) }],
  ),
  creature("Cy", "character", []),
  creature("Goblin", "npc", [weapon("Knife", [harm("2")])]),
];

const TRAP = "<p>[[/check dexterity 14 harm=1d4]]{Darts}</p>";

/** The goblins stand in a row, a metre apart. */
const SET_UP = `await api.loadExampleRules();
  const scene = game.scenes.current;
  await scene.deleteEmbeddedDocuments("Token", scene.tokens.map(({ id }) => id));
  await Actor.deleteDocuments(game.actors.map(({ id }) => id));
  await Actor.createDocuments(${JSON.stringify(CAST)});
  const named = ["Ada", "Bo", "Chief", "Cy"].map((name, n) => ({ name, actorId: actor(name).id, actorLink: name !== "Chief", x: 100 * n, y: 700 }));
  const goblins = [1, 2, 3, 4, 5, 6, 7, 8].map((n) => ({ name: "Goblin " + n, actorId: actor("Goblin").id, x: 100 * n, y: 400 }));
  const tokens = await scene.createEmbeddedDocuments("Token", [...named, ...goblins].map((token) => ({ ...token, sight: { enabled: true } })));
  await Combat.implementation.create({ scene: scene.id, active: true, combatants: tokens.map(({ id, actorId }) => ({ sceneId: scene.id, tokenId: id, actorId })) });
  await JournalEntry.create({ name: "Cellar", pages: [{ name: "Stairs", type: "text", text: { content: ${JSON.stringify(TRAP)} } }] });`;

/** A die's face. Low misses a difficulty of 14 and loses to fair, which loses to high. None is critical on the d20. */
const FACES = { pool: { low: 2, fair: 3, high: 4 }, d20: { low: 6, fair: 12, high: 16 } };

async function stageChecks(page: Page, rules: RuleSetId, ...throws: ("low" | "fair" | "high")[]): Promise<void> {
  const [sides, dice] = rules === "pool" ? [6, 6] : [20, 1];
  await stageDice(
    page,
    sides,
    throws.flatMap((height) => Array(dice).fill(FACES[rules][height])),
  );
}

const actionIn = (panel: Locator, name: string): Locator => panel.locator(".sc-row", { hasText: name });
const use = (panel: Locator, name: string) => actionIn(panel, name).locator("[data-action=useItem]").click();
const turnOf = (panel: Locator, name: string) =>
  expect(panel.getByRole("heading", { name, exact: true })).toBeVisible();

for (const rules of ["d20", "pool"] as const) {
  test(
    `three heroes set off a trap, and fight eight goblins and a boss: ${rules}`,
    { tag: "@v13" },
    async ({ table }) => {
      test.slow();
      const gm = await table.join("gm");
      await setSetting(gm, "ruleSets", rules);
      await setSetting(gm, "d20Chance", rules === "d20");
      await setSetting(gm, "sharedInitiative", true);
      await macro(gm, SET_UP);
      const player = await table.join("player1");
      const [panel, gmPanel] = [turnPanel(player), turnPanel(gm)];

      async function expectHealth(expected: Record<string, number>): Promise<void> {
        const read = `return Object.fromEntries(game.scenes.current.tokens.map(({ name, actor }) => [name, actor.system.health.value]));`;
        await expect.poll(() => macro(gm, read)).toMatchObject(expected);
      }

      await test.step("the trap", async () => {
        await stageDice(gm, 4, [3]);
        const journal = await openEntry(await sidebar(gm, "journal"), "Cellar");
        await button(journal, "Post as a request").click();
        await closeWindow(journal);
        await stageChecks(player, rules, "high", "low", "high");
        for (const name of ["Ada", "Bo", "Cy"]) {
          await rollIn(part(card(player), name)).click();
          await expect(part(card(player), name).locator(".sc-total")).toBeVisible();
        }
        await expectHealth({ Ada: 12, Bo: 9, Cy: 12 });
      });

      await test.step("initiative is one card", async () => {
        const faces = [6, 5, 4, 3, 2].flatMap((face) => Array(rules === "pool" ? 6 : 1).fill(face));
        await stageDice(gm, rules === "pool" ? 6 : 20, faces);
        await trackerCommand(gm, "rollAll");
        await expect(card(player).getByRole("listitem")).toHaveText([/Ada/, /Bo/, /Chief/, /Cy/, /Goblin.*8/s]);
        await trackerCommand(gm, "next");
      });

      await test.step("a fireball that one goblin half resists, and a buff", async () => {
        await button(panel, "Goblin 2").click();
        await expect(button(panel, "Goblin 2")).toHaveAttribute("aria-pressed", "true");
        await use(panel, "Fireball");
        const picker = player.locator("form[id^=sc-targets-]");
        await expect(picker.locator("label:has(:checked):has([name=target])")).toHaveText([
          /Goblin 1/,
          /Goblin 2/,
          /Goblin 3/,
        ]);
        await stageChecks(gm, rules, "low", "high", "low");
        await picker.locator("[type=submit]").click();
        await expectHealth({ "Goblin 1": 3, "Goblin 2": 7, "Goblin 3": 3, "Goblin 4": 10 });
        await expect(picker).toHaveCount(0);

        // The goblin is still her target, and must not get it.
        await use(panel, "Ward");
        await picker.getByLabel("Cy").check();
        await picker.locator("[type=submit]").click();
        await expect(part(card(player), "Cy")).toContainText(/Ward\s+1 round/);
        await button(panel, "End turn").click();
      });

      await test.step("a quiver runs empty", async () => {
        await turnOf(panel, "Bo");
        await button(panel, "Chief").click();
        await stageChecks(player, rules, "high");
        await stageChecks(gm, rules, "low");
        await use(panel, "Bow");
        await expectHealth({ Chief: 6 });
        await expect(actionIn(panel, "Bow")).toContainText("Arrows (0 left)");
        await use(panel, "Bow");
        await expect(notifications(player, "warning")).toHaveText("Bo has no “Arrows” left.");
        await button(panel, "End turn").click();
      });

      await test.step("the boss's second phase draws blood", async () => {
        await turnOf(gmPanel, "Chief");
        await button(gmPanel, "Frenzy").click();
        await expect(button(gmPanel, "Frenzy")).toHaveAttribute("aria-pressed", "true");
        await button(gmPanel, "Cy").click();
        await stageChecks(gm, rules, "fair");
        await use(gmPanel, "Cleaver");
        await stageChecks(player, rules, "low");
        await card(player).locator("[data-sc-action=answer]").click();
        await expectHealth({ Cy: 12 - (3 + 2 - 3) });
      });

      await test.step("the GM steps back over the bleeding, and the buff runs out", async () => {
        await button(gmPanel, "End turn").click();
        await expectHealth({ Cy: 9 });
        await trackerCommand(gm, "previous");
        await expect(card(player)).toContainText(/Bleeding[^]*Taken back/);
        await expectHealth({ Cy: 10 });
        await trackerCommand(gm, "next");
        await expectHealth({ Cy: 9 });
        await turnOf(panel, "Cy");
        await expect(panel.locator(".sc-conditions span.sc-chip strong")).toHaveText(["Bleeding", "Ward"]);
        await button(panel, "End turn").click();
        await expect.poll(() => macro(gm, `return actor("Cy").system.derived.armour;`)).toBe(0);
      });

      await test.step("eight goblins attack, and a defence is rerolled after two later ones", async () => {
        await stageChecks(gm, rules, ...Array(8).fill("fair"));
        await button(gmPanel, /^Attack together with Knife/).click();
        await button(mobPicker(gm), /^Attack$/).click();
        const mob = player.locator("#chat .sc-mob");
        await stageChecks(player, rules, "low", "low", "high");
        await button(mob.getByRole("group", { name: "Against Ada" }), "Defend against 3").click();
        await expect(part(mob, "Goblin 7").first().locator("summary").first()).toContainText("Miss");
        await expectHealth({ Ada: 8 });
        await stageChecks(player, rules, "high");
        await rerollButton(part(mob, "Goblin 1").first()).click();
        await expectHealth({ Ada: 10 });

        await stageChecks(player, rules, "high", "high", "high", "low", "high");
        await button(mob.getByRole("group", { name: "Against Bo" }), "Defend against 3").click();
        await expect(part(mob, "Goblin 8").first().locator("summary").first()).toContainText("Miss");
        await button(mob.getByRole("group", { name: "Against Cy" }), "Defend against 2").click();
        await expectHealth({ Ada: 10, Bo: 9, Cy: 7 });
        expect((await boxOf(mob)).height).toBeLessThanOrEqual(600);
        await button(gmPanel, "End for all 8").click();
        await turnOf(panel, "Ada");
        await expect(panel).toContainText("Round 2");
      });
    },
  );
}
