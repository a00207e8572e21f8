import { beginFight, musterGoblins, pickMob, turnPanel } from "../support/mobs.ts";
import { card, grant, macro, part, setSetting, stagePool } from "../support/play.ts";
import { closeAll, type Scenes } from "./stage.ts";

export const mobs: Scenes = async function* ({ gm, player }) {
  await musterGoblins(gm);
  await grant(gm, "Mira", 2);
  await setSetting(gm, "sharedInitiative", true);
  await macro(gm, "await game.combat.rollAll();");
  yield ["initiative", player.locator("#chat .sc-initiative")];

  const picker = await pickMob(gm);
  yield ["mob-picker", picker];
  await picker.locator("[type=submit]").click();
  await picker.waitFor({ state: "detached" });
  const mob = player.locator("#chat .sc-mob");
  await mob.locator("summary .sc-total").nth(7).waitFor();
  await gm.locator("#sc-gm-screen .sc-forecast [role=status]:not([data-stale])").waitFor();
  yield ["mob-screen", gm.locator("#sc-gm-screen")];
  await closeAll(gm);
  yield ["mob-waiting", mob];
  for (const total of [19, 25, 8]) await stagePool(player, 6, total);
  await mob.locator("[data-sc-action=answerAll]").nth(1).click();
  await part(card(gm), "Goblin 8").first().locator("summary .sc-sign[data-kind=harm]").waitFor();
  yield ["mob", mob];
  await part(card(gm), "Goblin 2").first().locator("summary").first().click();
  yield ["mob-details", part(card(gm), "Goblin 2").first()];

  // The mob has felled her, and the defeated are offered no attack.
  await macro(gm, `await actor("Mira").applyDamage(-10); await actor("Mira").toggleStatusEffect("frightened");`);
  await beginFight(gm);
  await turnPanel(player).locator("[data-action=pick]").nth(1).click();
  yield ["turn-panel", turnPanel(player)];
  await turnPanel(player).locator("[data-action=endTurn]").click();
  await turnPanel(gm).locator("[data-action=pick]").first().click();
  yield ["turn-panel-gm", turnPanel(gm)];
  await closeAll(gm);
};
