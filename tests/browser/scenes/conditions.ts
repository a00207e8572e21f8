import { openGmScreen, showTab } from "../support/gm.ts";
import { expect } from "../support/index.ts";
import { card, macro } from "../support/play.ts";
import { actorNamed, showSheet } from "../support/sheets.ts";
import { closeAll, LONG_NAME, narrowest, unfolded, type Scenes } from "./stage.ts";

export const conditions: Scenes = async function* ({ gm, player }) {
  await macro(
    gm,
    `await api.loadExampleRules();
    const npc = game.actors.find(({ type }) => type === "npc");
    const place = async () => game.scenes.current.createEmbeddedDocuments("Token", [(await npc.getTokenDocument()).toObject()]);
    const [[felled], [asleep]] = [await place(), await place()];
    for (let more = 0; more < 3; more++) await place();
    const other = await Actor.create({ ...actor("Zetsan").toObject(), name: "${LONG_NAME}", type: "npc", ownership: { default: 0 } });
    await game.scenes.current.createEmbeddedDocuments("Token", [(await other.getTokenDocument()).toObject()]);
    await felled.actor.update({ "system.health.value": 0 });
    await asleep.actor.toggleStatusEffect("asleep");
    for (const key of ["shaken", "inspired", "frightened"]) await actor("Chatuger").toggleStatusEffect(key);`,
  );
  const screen = await openGmScreen(gm);
  yield ["party-screen", screen];
  yield ["fight-screen", await showTab(screen, "fight")];
  await screen.locator("section .sc-fighter summary").first().click();
  await screen.locator("[data-key=fallen] > summary").click();
  await narrowest(screen);
  // The clicks have scrolled it, and axe takes a button that is halfway under the sticky head for too small.
  await screen.locator(".window-content").evaluate((content) => content.scrollTo(0, 0));
  yield ["conditions-screen", screen];
  await closeAll(gm);
  const sheet = await showSheet(player, actorNamed("Chatuger"));
  await unfolded(sheet.locator(".sc-conditions"));
  yield ["conditions-sheet", sheet];
  yield ["conditions-sheet-narrow", await narrowest(sheet)];
  await closeAll(player);

  await macro(
    gm,
    `const hero = actor("Chatuger");
    const stock = await game.packs.get("schicksal-chance.powers-" + game.i18n.lang).getDocuments();
    const { system, ...data } = stock.find(({ system }) => system.identifier === "stone-skin").toObject();
    const use = { ...system.use, against: "none" };
    [globalThis.spell] = await hero.createEmbeddedDocuments("Item", [{ ...data, system: { ...system, use } }]);
    await api.use(spell, { targets: [hero] });`,
  );
  yield ["effect-card", card(gm)];
  const spell = await showSheet(gm, "spell");
  await unfolded(spell);
  yield ["effect-spell", spell];
  await closeAll(gm);
  await macro(
    gm,
    `await actor("Chatuger").toggleStatusEffect("bleeding");
    await (await Combat.create({ active: true, combatants: [{ actorId: actor("Chatuger").id }] })).startCombat();`,
  );
  await expect(card(gm).locator("[data-kind=harm]")).toBeVisible();
  yield ["tick-card", card(gm)];
  yield ["effect-sheet", await showSheet(player, actorNamed("Chatuger"))];
  await closeAll(player);
};
