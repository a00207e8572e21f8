import { opensWindow } from "../support/chrome.ts";
import { setSetting } from "../support/play.ts";
import { actorNamed, inEditMode, makeCaster, showSheet, turnTo } from "../support/sheets.ts";
import { closeAll, narrowest, type Scenes } from "./stage.ts";

export const caster: Scenes = async function* ({ gm, player }) {
  await makeCaster(gm, player);
  let sheet = await showSheet(player, actorNamed("Ysolde"));
  yield ["caster", sheet];
  await turnTo(sheet, "actions");
  yield ["caster-actions", sheet];
  await sheet.locator("[data-group-key=powers] [data-action=unfold]").first().click();
  await sheet.locator(".sc-details").waitFor();
  yield ["caster-unfolded", sheet];
  await turnTo(sheet, "inventory");
  yield ["caster-inventory", sheet];
  await turnTo(sheet, "overview");
  yield ["caster-edit", await inEditMode(sheet)];
  await sheet.locator("[data-action=toggleMode]").click();
  await turnTo(sheet, "actions");
  yield ["caster-narrow", await narrowest(sheet)];
  await closeAll(player);

  await setSetting(gm, "ruleSets", "d20");
  sheet = await showSheet(gm, actorNamed("Ysolde"));
  await turnTo(sheet, "actions");
  yield ["caster-one-text", sheet];
  yield ["caster-targets", await opensWindow(gm, () => sheet.locator("[data-action=useItem]").first().click())];
  await closeAll(gm);
};
