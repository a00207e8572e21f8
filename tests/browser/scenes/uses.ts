import { opensWindow } from "../support/chrome.ts";
import { stageDice } from "../support/dice.ts";
import { macro, part, stagePool } from "../support/play.ts";
import { actorNamed, showSheet } from "../support/sheets.ts";
import { armBoth, armFireball, EIGHT_TARGETS, useButton } from "../support/uses.ts";
import { post } from "./cards.ts";
import { closeAll, LONG_NAME, LONG_TEXT, narrowest, unfolded, type Scenes } from "./stage.ts";

const use = (user: string, item: string, targets: string): string =>
  `use(actor("${user}").items.getName("${item}"), { rules: "pool", targets: ${targets} })`;

export const uses: Scenes = async function* ({ gm, player }) {
  await armBoth(gm);
  await player.waitForFunction(`${actorNamed("Sentry")}?.effects.size`);
  await stagePool(gm, 6, 20);
  await stagePool(player, 8, 41);
  await stageDice(player, 6, [6]);
  let card = await post(player, use("Mira", "Blade", `[actor("Sentry")]`));
  await card(player).locator(".sc-dealt").waitFor();
  yield ["use-blow", card(player)];
  yield ["use-blow-gm", await unfolded(card(gm))];
  await macro(gm, `await actor("Sentry").applyDamage(-10);`);

  card = await post(gm, use("Sentry", "Blade", `[actor("Mira")]`));
  await card(player).locator("[data-sc-action=answer]").first().waitFor();
  yield ["use-defence", card(player)];

  await macro(gm, `await Actor.createDocuments(["Ratte", "${LONG_NAME}"].map((name) => ({ name, type: "npc" })));`);
  await player.waitForFunction(actorNamed("Ratte"));
  await stagePool(gm, 4, 22);
  const targets = `["Sentry", "Ratte", "${LONG_NAME}", "Zetsan"].map(actor)`;
  card = await post(player, use("Mira", "Slumber", targets));
  await card(gm).locator(".sc-total").nth(2).waitFor();
  yield ["use-resisted-gm", card(gm)];

  await armFireball(gm);
  card = await post(gm, use("Mira", "Fireball", EIGHT_TARGETS));
  await card(gm).locator(".sc-total").nth(5).waitFor();
  yield ["use-fireball-gm", card(gm)];
  await stagePool(player, 6, 12);
  await part(card(player), "Chatuger").locator("[data-sc-action=answer]").click();
  await part(card(player), "Chatuger").locator(".sc-sign").first().waitFor();
  yield ["use-fireball", card(player)];
  await part(card(gm), "Goblin 2").locator("summary").first().click();
  yield ["use-fireball-details", part(card(gm), "Goblin 2")];

  await macro(
    gm,
    `const system = { description: "<p>${LONG_TEXT}</p>", use: { usesUp: true, consequences: [{ kind: "restore", resource: "health", formula: "1d6" }] } };
    await actor("Mira").createEmbeddedDocuments("Item", [{ name: "Heiltrank", type: "gear", system }]);`,
  );
  await player.waitForFunction(`${actorNamed("Mira")}.items.getName("Heiltrank")`);
  card = await post(player, use("Mira", "Heiltrank", `[actor("Mira")]`));
  await card(player).locator(".sc-dealt").waitFor();
  yield ["use-potion", card(player)];
  await (await showSheet(player, `actor("Mira").items.getName("Heiltrank")`)).locator("[data-action=showItem]").click();
  await closeAll(player);
  yield ["item-card", player.locator("#chat .sc-card", { hasText: LONG_TEXT })];

  const sheet = await showSheet(player, `actor("Mira")`);
  yield ["use-buttons", sheet];
  const picker = await opensWindow(player, () => useButton(sheet, "Slumber").click());
  await picker.getByLabel("Ratte").check();
  yield ["use-targets", picker];
  await closeAll(player);
  yield ["use-editor", await unfolded(await showSheet(gm, `actor("Mira").items.getName("Blade")`))];
  await closeAll(gm);
  yield [
    "use-editor-narrow",
    await narrowest(await unfolded(await showSheet(gm, `actor("Mira").items.getName("Slumber")`))),
  ];
  await closeAll(gm);
};
