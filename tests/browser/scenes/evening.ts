import { stageDice } from "../support/dice.ts";
import { openGmScreen } from "../support/gm.ts";
import { card, grant, macro } from "../support/play.ts";
import { closeAll, type Scenes } from "./stage.ts";

export const evening: Scenes = async function* ({ gm }) {
  await macro(gm, "await api.loadExampleRules();");
  await grant(gm, "Chatuger", 2);
  await stageDice(gm, 20, [20, 17, 1, 4, 12, 20]);
  await macro(
    gm,
    `const clock = await api.clocks.create({ name: "Der Tresor", size: 6 });
    const roll = (name, skill, more) => api.check(actor(name), { rules: "d20", skill, difficulty: 14, hidden: false, ...more });
    await roll("Zetsan", "lockpicking", { task: "Das Schloss", clock });
    await roll("Zetsan", "stealth");
    await roll("Orelius", "climbing", { task: "Die Mauer" });
    await roll("Orelius", "stealth");
    await roll("Chatuger", "climbing");
    await roll("Chatuger", "climbing", { task: "Die Mauer" });
    await actor("Orelius").update({ "system.health.value": 5 });
    await actor("Orelius").toggleStatusEffect("shaken");
    await api.request([actor("Zetsan")], { rules: "d20", skill: "climbing", difficulty: 12 });`,
  );
  const screen = await openGmScreen(gm);
  await screen.locator("[data-action=endEvening]").click();
  const window = gm.locator("#sc-evening");
  await window.locator("[name=experience]").fill("4");
  await window.locator("[name=notes]").fill("Die Mühle ist abgebrannt.\nHinz ist entkommen.");
  await window.locator("[name=resetChance]").check();
  await window.getByText("+4").first().waitFor();
  yield ["evening", window];
  await window.locator("[type=submit]").click();
  await gm.locator(".sc-recap").waitFor();
  yield ["evening-recap", gm.locator(".sc-recap")];
  await closeAll(gm);
  yield ["evening-card", card(gm)];
};
