import { expect, stageDice, test } from "./support/index.ts";
import { beginFight, mobPicker, musterGoblins, pickMob, turnPanel } from "./support/mobs.ts";
import {
  boxOf,
  button,
  card,
  confirm,
  grant,
  macro,
  part,
  rerollButton,
  rule,
  setSetting,
  stagePool,
} from "./support/play.ts";
import { useButton } from "./support/uses.ts";

test.use({ world: "demo" });

test("eight goblins attack three heroes on one card, and a hero answers hers with one click", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player2")]);
  await musterGoblins(gm);
  await grant(gm, "Mira", 2);
  const health = () => macro(gm, `return actor("Mira").system.health.value;`);
  const full = Number(await health());
  await button(await pickMob(gm), /^Attack$/).click();
  const shown = player.locator("#chat .sc-card:visible");
  await expect(shown.getByRole("region")).toHaveCount(8);
  await expect(shown).toHaveCount(1);
  await expect(gm.locator("#sc-gm-screen [data-request]")).toHaveText([/Blade.*Chatuger, Mira,? and Orelius/s]);

  for (const total of [19, 18, 17]) await stagePool(player, 6, total);
  await button(shown.getByRole("group", { name: "Against Mira" }), "Defend against 3").click();
  await expect(shown.getByRole("img", { name: "2 harm" })).toHaveCount(3);
  await expect.poll(health).toBe(full - 6);
  await expect(rerollButton(shown).filter({ visible: true })).toHaveCount(3);
  for (const page of [gm, player]) expect((await boxOf(card(page))).height).toBeLessThanOrEqual(600);

  await stagePool(player, 6, 24);
  await rerollButton(part(shown, "Goblin 2").first()).click();
  await expect(part(shown, "Goblin 2").first().locator("summary").first()).toContainText("Miss");
  await expect.poll(health).toBe(full - 4);

  const last = part(card(gm), "Goblin 8").first();
  await last.locator("summary").first().click();
  await button(last, "Take back").click();
  await expect.poll(health).toBe(full - 2);
  await macro(gm, `await game.scenes.current.tokens.getName("Goblin 5").delete();`);
  const dead = part(card(gm), "Goblin 5").first();
  await dead.locator("summary").first().click();
  await rule(part(dead, "Goblin 5"), "Void");
  await expect.poll(health).toBe(full);
  await button(card(gm), "Void all").click();
  await confirm(gm);
  await expect.poll(health).toBe(full);
  await expect(button(shown, /^Defend/)).toHaveCount(0);
});

test("on a phone, a turn is a target, an attack and its end, and the next one needs no target", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player2")]);
  await player.setViewportSize({ width: 390, height: 800 });
  await musterGoblins(gm);
  await beginFight(gm);
  const panel = turnPanel(player);
  const health = () => macro(gm, `return game.scenes.current.tokens.getName("Goblin 2").actor.system.health.value;`);
  async function strike(): Promise<void> {
    await stagePool(gm, 6, 20);
    await stagePool(player, 8, 21);
    await stageDice(player, 6, [4]);
    await useButton(panel, "Blade").click();
  }
  await button(panel, "Goblin 2").click();
  await expect(panel).toBeInViewport({ ratio: 1 });
  await expect(turnPanel(gm)).toHaveCount(0);
  await expect(panel.getByText(/^Odds/), "they would tell the goblin's dice").toHaveCount(0);
  await strike();
  await expect.poll(health).toBe(7);
  await expect(card(player)).toBeInViewport({ ratio: 1 });
  const [above, below] = [await boxOf(panel), await boxOf(card(player))];
  expect(above.y + above.height, "the panel leaves the newest card free").toBeLessThanOrEqual(below.y);
  await button(panel, "End turn").click();
  await expect(panel).toHaveCount(0);

  await expect(turnPanel(gm).getByRole("heading", { name: "Goblin 1" })).toBeVisible();
  await button(turnPanel(gm), "Mira").click();
  await expect(turnPanel(gm).locator(".sc-row", { hasText: "Blade" })).toContainText(/Odds: .*\d+%/);

  await macro(gm, "await game.combat.update({ round: 2, turn: 0 });");
  await strike();
  await expect.poll(health).toBe(4);
  await setSetting(player, "turnPanel", false);
  await expect(panel).toHaveCount(0);
});

test("a goblin that has attacked with the mob is not offered again in that round", async ({ table }) => {
  const gm = await table.join("gm");
  await musterGoblins(gm);
  await beginFight(gm);
  await macro(gm, `await game.scenes.current.tokens.getName("Goblin 8").actor.applyDamage(99);`);
  const panel = turnPanel(gm);
  await button(panel, "End turn").click();
  await expect(button(panel, /all 7/), "the fallen one does not count").toBeVisible();

  const attackTogether = () => panel.locator("[data-action=useTogether][data-rules=d20]").first().click();
  const goblin = (number: number) => mobPicker(gm).getByRole("checkbox", { name: `Goblin ${number}` });
  await attackTogether();
  for (const number of [3, 4, 5, 6, 7]) await goblin(number).uncheck();
  for (const face of [2, 10]) {
    await stageDice(gm, 20, [face]);
    await stageDice(gm, 6, [1]);
  }
  await button(mobPicker(gm), /^Attack$/).click();
  await expect(mobPicker(gm)).toHaveCount(0);
  await button(panel, "End turn").click();
  await expect(panel).toContainText(/Goblin 2[^]*Has already attacked/);
  await attackTogether();
  await expect(goblin(3)).toBeChecked();
  await expect(goblin(2)).not.toBeChecked();

  await macro(gm, "await game.combat.update({ round: 2, turn: 2 });");
  await expect(panel).toContainText("Round 2");
  await expect(panel).not.toContainText("Has already attacked");
});

test("a mob goes for the target that is picked in the turn panel, and Escape closes only its window", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await musterGoblins(gm);
  await beginFight(gm);
  const panel = turnPanel(gm);
  await button(panel, "End turn").click();
  await expect(panel.getByRole("heading", { name: "Goblin 1" })).toBeVisible();
  await button(panel, "Orelius").click();
  await expect(button(panel, "Orelius")).toHaveAttribute("aria-pressed", "true");
  await panel.locator("[data-action=useTogether][data-rules=d20]").first().click();
  const targets = mobPicker(gm).getByRole("group", { name: "Whom?" }).getByRole("checkbox", { checked: true });
  await expect(targets).toHaveAccessibleName(/Orelius/);

  await expect(button(mobPicker(gm), /^Attack$/)).toBeFocused();
  await gm.keyboard.press("Escape");
  await expect(mobPicker(gm)).toHaveCount(0);
  await expect(panel).toBeVisible();
});

test("a hit that a natural 1 let through says so on the mob's line", async ({ table }) => {
  const gm = await table.join("gm");
  await musterGoblins(gm);
  await stageDice(gm, 20, [2]);
  await stageDice(gm, 6, [1]);
  await macro(
    gm,
    `await actor("Mira").update({ "system.attributes.willpower.value": 9 });
    const blade = game.scenes.current.tokens.getName("Goblin 1").actor.items.getName("Blade");
    await api.useTogether([blade], { rules: "d20", targets: [actor("Mira")] });`,
  );
  await stageDice(gm, 20, [1]);
  await button(card(gm), /^Defend/).click();
  await expect(card(gm)).toContainText(/Hit\s*·\s*against 10 \(Critical failure\)/);
});

test("a world of the two texts has no turn panel", async ({ table }) => {
  const gm = await table.join("gm");
  await macro(
    gm,
    `const combat = await Combat.implementation.create({ active: true, combatants: [{ actorId: actor("Chatuger").id }] });
    await combat.startCombat();`,
  );
  await gm.waitForTimeout(500);
  await expect(turnPanel(gm)).toHaveCount(0);
  await macro(gm, "await api.loadExampleRules();");
  await expect(turnPanel(gm)).toBeVisible();
});
