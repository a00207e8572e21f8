import { openGmScreen } from "../support/gm.ts";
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
  await screen.locator("[data-action=rest][data-key=night]").click();
  const window = gm.locator("form.sc-rest");
  yield ["rest", window];
  await window.locator("[type=submit]").click();
  await window.waitFor({ state: "detached" });
  await closeAll(gm);
  yield ["rest-card", card(gm)];
};
