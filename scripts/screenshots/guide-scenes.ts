// What the guides show, in a world that plays one rule text.
import type { Page } from "@playwright/test";
import { CLIMB, FAILED_CLIMB, GOOD_CLIMB, post } from "../../tests/browser/scenes/cards.ts";
import { closeAll, unfolded, type Scenes } from "../../tests/browser/scenes/index.ts";
import { stageDice } from "../../tests/browser/support/dice.ts";
import { openGmScreen, openRequestWindow } from "../../tests/browser/support/gm.ts";
import { turnPanel } from "../../tests/browser/support/mobs.ts";
import { card, grant, macro, openRoll, part, rerollButton } from "../../tests/browser/support/play.ts";
import { actorNamed, showSheet } from "../../tests/browser/support/sheets.ts";
import { tradeWindow } from "../../tests/browser/support/trade.ts";
import { bringNpc, meetTheWatch } from "./world.ts";

export type Rules = "d20" | "pool";

/** For each text, a difficulty and the dice that tell the same story. */
const STORIES = {
  d20: { faces: 20, difficulty: 14, fails: [5], orelius: [16], zetsan: [15], parry: [6], blow: [15] },
  pool: {
    faces: 6,
    difficulty: 24,
    fails: FAILED_CLIMB,
    orelius: [6, 6, 6, 6],
    zetsan: [6, 4, 5, 2, 3, 5, 4, 1],
    parry: [5, 4, 6, 3, 5, 4],
    blow: [5, 4, 6, 3, 5, 2, 6, 4, 3, 4],
  },
};

const stage = (page: Page, rules: Rules, faces: number[]): Promise<void> =>
  stageDice(page, STORIES[rules].faces, faces);

export const evening = (rules: Rules): Scenes =>
  async function* ({ gm, player }) {
    const { difficulty, fails, orelius, zetsan } = STORIES[rules];
    const climb = JSON.stringify({ rules, skill: "climbing", difficulty, hidden: false });
    if (rules === "pool") await grant(gm, "Chatuger", 2);

    const sheet = await showSheet(player, actorNamed("Chatuger"));
    yield ["character", sheet];
    const dialog = await openRoll(sheet, "climbing", rules);
    await dialog.locator("[name=conditions]").check();
    await dialog.locator("[name=difficulty]").fill(String(difficulty));
    await dialog.locator(".sc-legend").waitFor();
    yield ["roll", dialog];
    await closeAll(player);

    const asking = await openRequestWindow(gm);
    await asking.locator("[name=trait]").selectOption("skill:climbing");
    await asking.locator("[name=difficulty]").fill(String(difficulty));
    await asking.locator(".sc-legend").waitFor();
    yield ["request-window", asking];
    await closeAll(gm);

    await stage(player, rules, fails);
    const failed = await post(player, `check(actor("Chatuger"), ${climb})`);
    yield ["card-failure-gm", await unfolded(failed(gm))];

    await stage(gm, rules, [...zetsan, ...fails]);
    const side = (name: string, trait: string): string => `{ actor: actor("${name}"), rules: "${rules}", ${trait} }`;
    const race = await post(
      gm,
      `oppose(${side("Zetsan", `attribute: "dexterity"`)}, ${side("Chatuger", `skill: "climbing"`)})`,
    );
    await race(player).locator(".sc-verdict").first().waitFor();
    yield ["opposed-decided", race(player)];

    const party = `["Chatuger", "Orelius", "Zetsan"].map(actor)`;
    const request = await post(gm, `request(${party}, { ...${climb}, need: "majority" })`);
    for (const [page, name, faces] of [
      [player, "Chatuger", fails],
      [gm, "Orelius", orelius],
    ] as const) {
      await stage(page, rules, faces);
      await part(request(page), name).locator("[data-sc-action=answer]").click();
      await part(request(player), name).locator(".sc-total").waitFor();
    }
    yield ["request-answered", request(player)];

    const screen = await openGmScreen(gm);
    await screen.locator("[name=compared]").selectOption("skill:melee");
    await screen.locator(".sc-best").first().waitFor();
    yield ["gm-screen", screen];
  };

export const fightAndShop = (rules: Rules): Scenes =>
  async function* ({ gm, player }) {
    await meetTheWatch(gm);
    await macro(gm, "await game.combat.startCombat();");
    const panel = turnPanel(player);
    await panel.locator("[data-action=pick]").first().click();
    await panel.locator("[data-action=pick][aria-pressed=true]").waitFor();
    yield ["turn", panel];

    await stage(gm, rules, STORIES[rules].parry);
    await stage(player, rules, STORIES[rules].blow);
    await stageDice(player, 6, [4]);
    await panel.locator("[data-action=useItem]").first().click();
    await card(player).locator(".sc-dealt").waitFor();
    yield ["blow", card(player)];

    await macro(gm, "await game.combat.delete();");
    const merchant = await bringNpc(gm, "Travelling Merchant");
    const sheet = await showSheet(gm, merchant);
    await sheet.locator("[data-trade=shop]").click();
    await player.locator("#chat [data-sc-action=visit]").click();
    await player.setViewportSize({ width: 1600, height: 560 });
    await tradeWindow(player).locator(".sc-wares").waitFor();
    yield ["shop", tradeWindow(player)];
  };

/** Only the pool has chance points. */
export const reroll: Scenes = async function* ({ gm, player }) {
  await grant(gm, "Chatuger", 2);
  await stageDice(player, 6, [...FAILED_CLIMB, ...GOOD_CLIMB]);
  const climb = (await post(player, `check(actor("Chatuger"), ${JSON.stringify(CLIMB)})`))(player);
  await rerollButton(climb).waitFor();
  yield ["card-failure", climb];
  await rerollButton(climb).click();
  await climb.locator(".sc-replaced").waitFor();
  yield ["card-rerolled", climb];
};
