import { opensWindow } from "../support/chrome.ts";
import { openGmScreen } from "../support/gm.ts";
import { macro, setSetting } from "../support/play.ts";
import { actorNamed, inEditMode, showSheet } from "../support/sheets.ts";
import { closeAll, LONG_TEXT, narrowest, unfolded, type Scenes } from "./stage.ts";

const CHATUGER = actorNamed("Chatuger");

export const advancement: Scenes = async function* ({ gm, player }) {
  await macro(
    gm,
    `await api.loadExampleRules();
    await ${CHATUGER}.update({ "system.approved": true });
    await ${CHATUGER}.grantExperience(40, "${LONG_TEXT}");
    for (const skill of ["climbing", "riding"]) await api.raise(${CHATUGER}, { skill });
    await api.refund(${CHATUGER});`,
  );
  await setSetting(gm, "lockApproved", true);
  yield ["experience-screen", await openGmScreen(gm, "characters")];
  await closeAll(gm);

  const sheet = await showSheet(player, CHATUGER);
  yield ["dialog-give", await opensWindow(player, () => sheet.locator("[data-action=giveItem]").nth(1).click())];
  await closeAll(player);
  yield ["locked-edit", await inEditMode(await showSheet(player, CHATUGER))];
  await sheet.locator("[data-action=tab][data-tab=experience]").click();
  await sheet.locator("[data-action=refund]").waitFor();
  yield ["experience", sheet];
  await unfolded(sheet.locator(".sc-advancement"));
  yield ["experience-narrow", await narrowest(sheet)];
  await closeAll(player);
  yield ["locked-skill", await showSheet(player, `${CHATUGER}.itemTypes.skill[0]`)];
  await closeAll(player);
};
