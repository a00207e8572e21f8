import { closeWindow, opensWindow } from "../support/chrome.ts";
import { card, grant, macro, setSetting, stagePool } from "../support/play.ts";
import { actorNamed, enter, inEditMode, showSheet, takeAllSkills } from "../support/sheets.ts";
import { closeAll, LONG_NAME, LONG_TEXT, narrowest, type Scenes } from "./stage.ts";

const CHATUGER = actorNamed("Chatuger");
const NPC = `game.actors.find(({ type }) => type === "npc")`;

const tab = (sheet, name) => sheet.locator(`[data-action=tab][data-tab=${name}]`).click();

export const sheets: Scenes = async function* ({ gm, player }) {
  await grant(gm, "Chatuger", 2);
  await stagePool(player, 8, 21);
  await macro(player, `await api.check(actor("Chatuger"), { rules: "pool", skill: "climbing", difficulty: 30 });`);
  let sheet = await showSheet(player, CHATUGER);
  yield ["character", sheet];
  for (const name of ["effects", "ledger", "notes"]) {
    await tab(sheet, name);
    yield [`character-${name}`, sheet];
  }
  await tab(sheet, "overview");
  yield ["character-edit", await inEditMode(sheet)];
  yield ["character-edit-narrow", await narrowest(sheet)];
  yield ["dialog-delete", await opensWindow(player, () => sheet.locator("[data-action=deleteItem]").first().click())];
  await closeAll(player);

  sheet = await showSheet(gm, NPC);
  yield ["npc", sheet];
  yield ["npc-narrow", await narrowest(sheet)];
  yield ["npc-edit-narrow", await inEditMode(sheet)];
  await closeAll(gm);
  await macro(gm, `await ${NPC}.update({ "ownership.default": 1 });`);
  await player.waitForFunction(`${NPC}.limited`);
  yield ["npc-limited", await showSheet(player, NPC)];
  await closeAll(player);

  for (const type of ["skill", "advantage", "gear"]) {
    yield [`item-${type}`, await narrowest(await showSheet(gm, `${CHATUGER}.itemTypes.${type}[0]`))];
    await closeAll(gm);
  }
};

const CAMPAIGN_ITEMS = [
  { type: "power", name: "Schlaf" },
  {
    type: "gear",
    name: "Kettenhemd",
    effects: [{ name: "Kettenhemd", changes: [{ key: "system.derived.armour", value: "2" }] }],
  },
  {
    type: "origin",
    name: "Vampir",
    system: { attributes: { strength: 1 }, skills: { stealth: 2 }, advantages: ["keen-senses"] },
  },
];

export const campaignSheets: Scenes = async function* ({ gm, player }) {
  await macro(
    gm,
    `await api.loadExampleRules();
    await ${CHATUGER}.update({ "system.approved": true });
    const powers = await game.packs.get("schicksal-chance.powers-en").getDocuments();
    await ${CHATUGER}.createEmbeddedDocuments("Item", [powers.find(({ identifier }) => identifier === "entangle").toObject()]);`,
  );
  yield ["campaign-hero", await showSheet(player, CHATUGER)];
  await closeAll(player);
  yield ["campaign-npc", await showSheet(gm, NPC)];
  await closeAll(gm);
  yield ["campaign-power", await narrowest(await showSheet(gm, `${CHATUGER}.itemTypes.power[0]`))];
  await closeAll(gm);

  await takeAllSkills(player, "Chatuger", 18);
  await macro(
    gm,
    `await ${CHATUGER}.toggleStatusEffect("inspired");
    await ${CHATUGER}.items.getName("Climbing").update({ "system.favourite": true });
    await ${CHATUGER}.createEmbeddedDocuments("Item", ${JSON.stringify(CAMPAIGN_ITEMS)});`,
  );
  const sheet = await showSheet(gm, CHATUGER);
  yield ["campaign", sheet];
  yield ["campaign-edit", await inEditMode(sheet)];
  await closeAll(gm);
  yield ["campaign-narrow", await narrowest(await showSheet(player, CHATUGER))];
  await closeAll(player);
  for (const { type, name } of CAMPAIGN_ITEMS.slice(1)) {
    yield [`campaign-${type}`, await narrowest(await showSheet(player, `${CHATUGER}.items.getName("${name}")`))];
    if (type === "gear") await player.locator("[data-action=showItem]").click();
    await closeAll(player);
  }
  yield ["card-item", card(player)];
};

export const emptyAndCrowdedSheets: Scenes = async function* ({ gm, player }) {
  const sheet = await showSheet(gm, `Actor.create({ name: "Ida", type: "character", ownership: { default: 1 } })`);
  yield ["character-empty", sheet];
  await player.waitForFunction(actorNamed("Ida"));
  yield ["character-limited", await showSheet(player, actorNamed("Ida"))];
  await closeAll(player);

  for (const action of ["createItem", "grantWithReason", "createEffect"]) {
    if (action === "createEffect") await tab(sheet, "effects");
    const dialog = await opensWindow(gm, () => sheet.locator(`[data-action=${action}]`).first().click());
    yield [`dialog-${action}`, dialog];
    if (action === "createEffect") {
      await dialog.locator("[name=effect]").fill(LONG_NAME);
      await enter(dialog.locator("[name=amount]"), "2");
    } else await closeWindow(dialog);
    await dialog.waitFor({ state: "detached" });
  }
  await sheet.locator("[data-effect]").waitFor();
  yield ["character-effects-narrow", await narrowest(sheet)];
  await tab(sheet, "overview");
  await sheet.locator("[data-action=takeStockSkills]").click();
  await sheet.locator(".sc-search").waitFor();
  await closeAll(gm);

  const attributes = Array.from({ length: 9 }, (_, index) => ({ key: `a${index}`, name: "Wahrnehmungsvermögen" }));
  await setSetting(gm, "houseRules", { attributes });
  await grant(gm, "Ida", 25);
  await macro(
    gm,
    `await actor("Ida").createEmbeddedDocuments("Item", ["skill", "advantage", "gear"].map((type) => (
      { type, name: "${LONG_NAME}", system: { value: 50, pool: 12, d20: 10, condition: "${LONG_TEXT}", quantity: 1200 } })));
    await actor("Ida").update({ name: "${LONG_NAME}", system: { concept: "${LONG_TEXT}", experience: 12500,
      health: { value: 108, max: 240 }, attributes: { a0: { value: 50 }, a1: { value: -20 } } } });`,
  );
  const crowded = await showSheet(gm, actorNamed(LONG_NAME));
  await macro(gm, `${actorNamed(LONG_NAME)}.sheet.setPosition({ width: 860 });`);
  yield ["character-crowded", crowded];
  yield ["character-crowded-narrow", await narrowest(crowded)];
  await crowded.getByRole("switch").first().click();
  await crowded.locator("h2.sc-name").waitFor();
  yield ["character-crowded-play-narrow", crowded];
  await closeAll(gm);
};
