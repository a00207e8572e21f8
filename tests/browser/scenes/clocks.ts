import { opensWindow } from "../support/chrome.ts";
import { stageDice } from "../support/dice.ts";
import { openGmScreen, openRequestWindow } from "../support/gm.ts";
import { macro, setSetting } from "../support/play.ts";
import { post } from "./cards.ts";
import { closeAll, LONG_TEXT, type Scenes } from "./stage.ts";

const CLOCKS = [
  { name: "Flucht über die Dächer", size: 6, ticks: 2 },
  { name: "Alarm am Tor", size: 4, ticks: 1, hidden: true },
  { name: "Das Ritual", size: 3, ticks: 3 },
  { name: LONG_TEXT, size: 24, ticks: 15 },
];

export const clocks: Scenes = async function* ({ gm, player }) {
  await setSetting(gm, "clocks", true);
  const ids: string[] = [];
  for (const { ticks, ...terms } of CLOCKS) {
    const id = String(await macro(gm, `return api.clocks.create(${JSON.stringify(terms)});`));
    await gm.locator(`#sc-clocks [data-clock="${id}"] [data-segments="1"]`).click({ clickCount: ticks });
    ids.push(id);
  }
  await player.locator("#sc-clocks li", { hasText: /15\D+24/ }).waitFor();
  yield ["clocks-panel", player.locator("#sc-clocks")];
  yield ["clocks-panel-gm", gm.locator("#sc-clocks")];

  await stageDice(gm, 20, [17]);
  const options = { rules: "d20", skill: "climbing", difficulty: 14, clock: ids[0], danger: ids[1] };
  const card = await post(gm, `check(actor("Chatuger"), ${JSON.stringify(options)})`);
  await card(player).getByText("+1").first().waitFor();
  yield ["clocks-card", card(player)];

  const screen = await openGmScreen(gm, "clocks");
  await screen.locator("[name=raceDifficulty]").fill("24");
  await screen.locator("[name=raceDifficulty]").blur();
  await screen.locator(".sc-race output b").waitFor();
  yield ["clocks-gm-screen", screen];
  yield ["clocks-new", await opensWindow(gm, () => screen.locator("[data-action=newClock]").click())];
  await closeAll(gm);
  yield ["clocks-request-window", await openRequestWindow(gm)];
  await closeAll(gm);
};
