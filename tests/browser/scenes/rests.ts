import { openGmScreen, openHouseRules } from "../support/gm.ts";
import { openActor } from "../support/index.ts";
import { card, macro } from "../support/play.ts";
import { closeAll, type Scenes } from "./stage.ts";

export const rests: Scenes = async function* ({ gm }) {
  await macro(
    gm,
    `await api.loadExampleRules();
    await actor("Orelius").applyDamage(9);
    await actor("Orelius").toggleStatusEffect("exhausted");
    await actor("Zetsan").applyDamage(2);
    await actor("Zetsan").items.find(({ identifier }) => identifier === "rations")?.delete();`,
  );
  const screen = await openGmScreen(gm);
  yield ["rest-buttons", screen];
  await screen.locator("[data-action=rest][data-key=night]").click();
  const window = gm.locator("form.sc-rest");
  yield ["rest", window];
  await window.locator("[type=submit]").click();
  await window.waitFor({ state: "detached" });
  await closeAll(gm);
  yield ["rest-card", card(gm)];

  const rules = await openHouseRules(gm);
  await rules.locator("[data-action=showPage][data-key=campaign]").click();
  for (const key of ["short", "night"]) await rules.locator(`[data-key="rests.${key}"] summary`).click();
  for (const key of ["short", "night"]) await rules.locator(`[name="rests.${key}.byPlayers"]`).check();
  yield ["rest-rules", rules];
  await rules.locator("[type=submit]").click();
  await rules.waitFor({ state: "detached" });
  yield ["rest-sheet", await openActor(gm, "Orelius")];
};
