import { opensWindow, selectToken, token, typeInChat } from "../support/chrome.ts";
import { stageDice } from "../support/dice.ts";
import { openRequestWindow } from "../support/gm.ts";
import { card, macro, part, stagePool } from "../support/play.ts";
import { showSheet } from "../support/sheets.ts";
import { placeSentries } from "../support/uses.ts";
import { closeAll, unfolded, type Scenes } from "./stage.ts";

export const hazards: Scenes = async function* ({ gm, player }) {
  await placeSentries(gm);
  const window = await openRequestWindow(gm);
  await window.locator("[name=harm]").fill("2d6");
  yield ["hazard-window", await unfolded(window)];
  await closeAll(gm);

  await stageDice(gm, 8, [3, 4]);
  await macro(
    gm,
    `const consequences = [{ kind: "harm", formula: "2d8", half: true }, { kind: "condition", condition: "prone" }];
    await api.request(["Mira", "Orelius"].map(actor), { rules: "pool", attribute: "strength", difficulty: 30, consequences });`,
  );
  await stagePool(player, 8, 20);
  await part(card(player), "Mira").locator("[data-sc-action=answer]").click();
  await card(gm).locator(".sc-dealt").nth(1).waitFor();
  yield ["hazard-request-gm", card(gm)];
  yield ["hazard-request", card(player)];

  await selectToken(token(gm, "Ada"));
  await typeInChat(gm, "/harm 2d4");
  await card(gm).locator(".sc-sign[data-kind=harm]").waitFor();
  yield ["hazard-line", card(gm)];

  await macro(
    gm,
    `const powers = await game.packs.get("schicksal-chance.powers-" + game.i18n.lang).getDocuments();
    const data = powers.find(({ system }) => system.identifier === "fireball").toObject();
    [globalThis.fireball] = await actor("Mira").createEmbeddedDocuments("Item", [data]);`,
  );
  const picker = await opensWindow(gm, async () => void (await macro(gm, "await api.windows.use(fireball);")));
  await picker.locator("[name=centre]").selectOption({ label: "Ada" });
  yield ["radius-targets", picker];
  await closeAll(gm);
  const sheet = await unfolded(await showSheet(gm, "fireball"));
  await sheet.locator("[name$=half]").scrollIntoViewIfNeeded();
  yield ["radius-editor", sheet];
  await closeAll(gm);
};
