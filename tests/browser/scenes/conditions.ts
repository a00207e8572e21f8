import { openGmScreen } from "../support/gm.ts";
import { macro } from "../support/play.ts";
import { actorNamed, showSheet } from "../support/sheets.ts";
import { closeAll, narrowest, unfolded, type Scenes } from "./stage.ts";

export const conditions: Scenes = async function* ({ gm, player }) {
  await macro(
    gm,
    `await api.loadExampleRules();
    const npc = game.actors.find(({ type }) => type === "npc");
    const place = async () => game.scenes.current.createEmbeddedDocuments("Token", [(await npc.getTokenDocument()).toObject()]);
    const [[felled], [asleep]] = [await place(), await place()];
    await felled.actor.update({ "system.health.value": 0 });
    await asleep.actor.toggleStatusEffect("asleep");
    for (const key of ["shaken", "inspired", "frightened"]) await actor("Chatuger").toggleStatusEffect(key);`,
  );
  const screen = await openGmScreen(gm);
  await screen.locator(".sc-scene-npc summary").last().click();
  yield ["conditions-screen", screen];
  await closeAll(gm);
  const sheet = await showSheet(player, actorNamed("Chatuger"));
  await unfolded(sheet.locator(".sc-conditions"));
  yield ["conditions-sheet", sheet];
  yield ["conditions-sheet-narrow", await narrowest(sheet)];
  await closeAll(player);
};
