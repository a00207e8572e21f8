import { openEntry, opensWindow, sidebar } from "../support/chrome.ts";
import { stageDice } from "../support/dice.ts";
import { openGmScreen, openHouseRules, openRequestWindow } from "../support/gm.ts";
import { grant, macro, openRoll, setSetting } from "../support/play.ts";
import { actorNamed, showSheet } from "../support/sheets.ts";
import { CLIMB, FAILED_CLIMB, post } from "./cards.ts";
import { closeAll, LONG_NAME, LONG_TEXT, narrowest, unfolded, type Scenes } from "./stage.ts";

export const rolling: Scenes = async function* ({ gm, player }) {
  const open = async (page, trait, rules) => openRoll(await showSheet(page, actorNamed("Chatuger")), trait, rules);
  let dialog = await open(player, "climbing", "pool");
  await dialog.locator("[name=conditions]").check();
  await dialog.locator("[name=difficulty]").fill("30");
  await dialog.locator(".sc-legend").waitFor();
  yield ["roll-pool", dialog];
  await closeAll(player);

  dialog = await open(gm, "climbing", "d20");
  await dialog.locator("[name=difficulty]").fill("14");
  await dialog.locator(".sc-legend").waitFor();
  yield ["roll-d20-gm", await unfolded(dialog)];
  await closeAll(gm);

  const sheet = await showSheet(player, actorNamed("Chatuger"));
  yield ["roll-challenge", await opensWindow(player, () => sheet.locator("[data-action=challenge]").click())];
  await closeAll(player);

  const card = await post(gm, `request([actor("Chatuger")], ${JSON.stringify({ ...CLIMB, conditions: [] })})`);
  const action = (page, name) => card(page).locator(`[data-sc-action=${name}]`).click();
  dialog = await opensWindow(player, () => action(player, "answerWithDialog"));
  yield ["roll-answer", dialog];
  await stageDice(player, 6, FAILED_CLIMB);
  await dialog.locator("[type=submit]").click();

  await card(gm).locator("details").first().waitFor();
  await unfolded(card(gm));
  for (const ruling of ["cost", "correct", "reopen"]) {
    yield [`prompt-${ruling}`, await opensWindow(gm, () => action(gm, ruling))];
    await closeAll(gm);
  }
};

export const gmWindows: Scenes = async function* ({ gm }) {
  yield ["gm-screen-empty", await openGmScreen(gm)];
  await closeAll(gm);
  const ask = async () => {
    const window = await openRequestWindow(gm);
    await window.locator("[name=trait]").selectOption("skill:climbing");
    await window.locator("[name=difficulty]").fill("24");
    await window.locator(".sc-legend").waitFor();
    return window;
  };
  const asking = await ask();
  yield ["request-window", asking];
  await asking.locator("[data-action=keep]").click();
  await asking.locator("[name=trait]").selectOption("skill:korper-sta");
  await asking.locator("[name=opponent]").selectOption({ index: 1 });
  await asking.locator("[name=opponentTrait]:enabled").waitFor();
  yield ["request-window-choice", asking];
  await closeAll(gm);

  await grant(gm, "Chatuger", 2);
  await grant(gm, "Zetsan", 1);
  const card = await post(gm, `request(["Chatuger", "Orelius", "Zetsan"].map(actor), ${JSON.stringify(CLIMB)})`);
  await stageDice(gm, 6, FAILED_CLIMB);
  await card(gm).locator("[data-sc-action=answer]").first().click();
  const compare = async () => {
    const screen = await openGmScreen(gm);
    await screen.locator("[name=compared]").selectOption("skill:melee");
    await screen.locator(".sc-best").first().waitFor();
    return screen;
  };
  await card(gm).locator(".sc-total").waitFor();
  yield ["gm-screen", await compare()];
  await closeAll(gm);

  const rules = await openHouseRules(gm);
  yield ["house-rules", rules];
  const preview = await opensWindow(gm, () => rules.locator("[data-action=example]").click());
  yield ["game-preview", preview];
  await preview.locator("[data-action=cancel]").click();
  const before = await macro(gm, "const file = api.exportGame(); await api.loadExampleRules(); return file;");
  for (const page of ["campaign", "skills", "ladders", "values", "conditions", "characters", "attributes"]) {
    await rules.locator(`nav [data-key=${page}]`).click();
    await rules.locator(`[data-key=page-${page}]`).waitFor();
    if (page === "conditions") await rules.locator("[data-key=conditions] summary").nth(5).click();
    yield [`house-rules-${page}`, rules];
  }
  await macro(gm, `await api.importGame(${JSON.stringify(before)});`);
  yield ["house-rules-narrow", await narrowest(rules)];
  await closeAll(gm);

  const npcs = await opensWindow(gm, () => macro(gm, "api.windows.importNpcs();"));
  yield ["npc-window-empty", npcs];
  const text = npcs.locator("textarea");
  await text.fill(String(await text.getAttribute("placeholder")));
  await npcs.getByRole("article").waitFor();
  yield ["npc-window", npcs];
  const table = Buffer.from("Name;STR;HP;Angeln;Alter\nFährmann;4;14;3;61\nMoorhund;5;8;;4");
  await npcs.locator("[type=file]").setInputFiles({ name: "npcs.csv", mimeType: "text/csv", buffer: table });
  await npcs.getByRole("group").waitFor();
  yield ["npc-window-table", npcs];
  await text.fill("Wirt\nStärke 2\nLP 9, wenn er nüchtern ist\n\nAlte Berta\nWeiß alles über den Hafen.");
  await npcs.getByRole("article", { name: "Wirt" }).waitFor();
  yield ["npc-window-questions", npcs];
  await text.fill(`${LONG_NAME}\nStärke 3, Kochen 2\n\nOger\nStärke 80\n${LONG_TEXT}`);
  await npcs.locator("[data-fault]").first().waitFor();
  yield ["npc-window-faults", await narrowest(npcs)];
  await closeAll(gm);

  await macro(
    gm,
    `const hero = actor("Zetsan").toObject();
    await Actor.createDocuments(["${LONG_NAME}", "Ida", "Yann", "Maëlle", "Jörg"].map((name) => ({ ...hero, name })));`,
  );
  yield ["request-window-crowded", await narrowest(await ask())];
  await closeAll(gm);
  yield ["gm-screen-crowded", await narrowest(await compare())];
  await closeAll(gm);
};

export const firstRun: Scenes = async function* ({ gm }) {
  await setSetting(gm, "welcomed", false);
  await gm.reload();
  const welcome = gm.locator("#sc-welcome");
  await welcome.waitFor();
  yield ["welcome", welcome];
  await welcome.locator("[data-rules=both]").click();
  await welcome.locator("[data-key=steps]").waitFor();
  yield ["welcome-steps", welcome];
  for (const rules of ["d20", "both"]) {
    await welcome.locator("[data-action=back]").click();
    await welcome.locator(`button[data-rules=${rules}]`).click();
    await welcome.locator("[data-key=steps]").waitFor();
    if (rules === "d20") yield ["welcome-d20", welcome];
  }
  await closeAll(gm);

  await macro(gm, "api.windows.tour();");
  const tour = gm.locator("#sc-tour");
  for (const step of ["sheet", "roll", "reroll", "gm"]) {
    await gm.locator(`[data-sc-tour=${step}]`).waitFor();
    yield [`tour-${step}`, tour];
    await tour.locator(".sc-primary").click();
  }
  await tour.waitFor({ state: "detached" });
  await closeAll(gm);

  const content = `<p>[[/check climbing 14 d20 hidden]] [[/check lockpicking 24 pool]]</p>
    <p>[[/check strength 30 pool]]{${LONG_TEXT}}</p><p>[[/check juggling 12]]</p>
    <p>[[/check Klettern Schwer Vorteil]] [[/check stealth or=dexterity against=perception]]</p>`;
  const pages = [{ name: "Nordtor", type: "text", text: { content } }];
  await macro(gm, `await JournalEntry.create(${JSON.stringify({ name: "Burg", pages })});`);
  const journal = await openEntry(await sidebar(gm, "journal"), "Burg");
  yield ["links", journal.locator(".journal-page-content")];
  await closeAll(gm);
};
