import { openGmScreen } from "../support/gm.ts";
import { macro, setSetting } from "../support/play.ts";
import { actorNamed, showSheet } from "../support/sheets.ts";
import { closeAll, LONG_NAME, narrowest, unfolded, type Scenes } from "./stage.ts";

const OVERSPENT = {
  name: LONG_NAME,
  type: "character",
  ownership: { default: 3 },
  system: { attributes: { strength: { value: 12 } } },
};

export const creation: Scenes = async function* ({ gm, player }) {
  await macro(
    gm,
    `await api.loadExampleRules();
    await Actor.createDocuments([{ name: "Ida", type: "character", ownership: { default: 3 } }, ${JSON.stringify(OVERSPENT)}]);`,
  );
  await player.waitForFunction(actorNamed("Ida"));
  const sheet = await showSheet(player, actorNamed("Ida"));
  yield ["creation-invitation", sheet];
  await sheet.locator("[data-action=openCreation]").click();

  const window = player.locator(".sc-creation");
  const goTo = async (step: string) => {
    await window.locator(`nav [data-step=${step}]`).click();
    await window.locator(`.sc-body[data-step=${step}]`).waitFor();
  };
  const press = async (selector: string) => {
    await window.locator(selector).click();
    await window.locator(`${selector}:is([aria-pressed=true], [checked])`).waitFor();
  };
  await press("[data-key=vampire]");
  yield ["creation-origin", window];
  await goTo("attributes");
  await press("[data-key=strength] [value='5']");
  await press("[data-key=dexterity] [value='5']");
  yield ["creation-attributes", window];
  await goTo("skills");
  await press("[data-key=climbing] [data-choice=passion]");
  await press("[data-key=climbing] [value='7']");
  await press("[data-key=acrobatics] [data-choice=experienced]");
  await press("[data-key=acrobatics] [value='3']");
  yield ["creation-skills", window];
  await goTo("advantages");
  await press("[data-key=reactive]");
  yield ["creation-advantages", window];
  await goTo("powers");
  await press("[data-key=fire-bolt]");
  yield ["creation-powers", window];
  await goTo("gear");
  await press("[data-key=chain-mail]");
  await press("[data-key=sword]");
  yield ["creation-gear", window];
  await narrowest(window);
  for (const step of ["attributes", "skills", "gear"]) {
    await goTo(step);
    yield [`creation-${step}-narrow`, window];
  }
  await setSetting(gm, "playersSeeOdds", false);
  await goTo("attributes");
  yield ["creation-attributes-without-odds", window];
  await goTo("skills");
  yield ["creation-skills-without-odds", window];
  await goTo("finish");
  yield ["creation-finish", window];
  await window.locator("[data-action=ready]").click();
  await window.waitFor({ state: "detached" });
  await closeAll(player);

  const screen = await openGmScreen(gm, "characters");
  await screen.locator("[data-application-part=creation] .sc-primary").waitFor();
  yield ["creation-gm-screen", await unfolded(screen)];
  await closeAll(gm);
  yield ["creation-overspent", await narrowest(await showSheet(gm, actorNamed(LONG_NAME)))];
};
