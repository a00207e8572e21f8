import { openGmScreen } from "../support/gm.ts";
import { macro } from "../support/play.ts";
import { closeAll, type Scenes } from "./stage.ts";

export const forecast: Scenes = async function* ({ gm }) {
  await macro(gm, `await api.loadExampleRules();`);
  const screen = await openGmScreen(gm, "fight");
  const panel = screen.locator(".sc-forecast");
  yield ["forecast-empty", panel];

  for (const index of [0, 2]) {
    await panel.locator("select").selectOption({ index });
    await panel.locator("[data-action=addFoe]").click();
  }
  await panel.locator("[data-step='-1']").nth(1).click();
  await panel.locator("[role=status]:not([data-stale]) .sc-forecast-answer").first().waitFor();
  yield ["forecast", screen];
  await closeAll(gm);
};
