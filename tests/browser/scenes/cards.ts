import type { Locator, Page } from "@playwright/test";
import { stageDice } from "../support/dice.ts";
import { grant, macro, rerollButton } from "../support/play.ts";
import { LONG_NAME, LONG_TEXT, unfolded, type Scenes } from "./stage.ts";

/** Runs an API call that posts a card, and returns how to find that card on any page. */
export async function post(page: Page, call: string): Promise<(reader: Page) => Locator> {
  const id = await macro(page, `return (await api.${call}).id;`);
  return (reader) => reader.locator(`#chat [data-message-id="${id}"] .sc-card`);
}

const check = (options, name = "Chatuger") => `check(actor("${name}"), ${JSON.stringify(options)})`;
const manyDice = (count) => Array.from({ length: count }, (_, index) => 1 + ((index * 5 + Math.floor(index / 4)) % 6));

export const CLIMB = { rules: "pool", skill: "climbing", difficulty: 30, conditions: ["reactive"] };
export const FAILED_CLIMB = [3, 1, 4, 2, 5, 1, 2, 3];
export const GOOD_CLIMB = [6, 2, 4, 3, 5, 1, 4, 3];

export const checkCards: Scenes = async function* ({ gm, player }) {
  await grant(gm, "Chatuger", 2);
  await stageDice(player, 6, [...FAILED_CLIMB, ...GOOD_CLIMB]);
  let card = await post(player, check(CLIMB));
  await rerollButton(card(player)).waitFor();
  yield ["card-failure", card(player)];
  yield ["card-failure-gm", await unfolded(card(gm))];
  await rerollButton(card(player)).click();
  await card(player).locator(".sc-replaced").waitFor();
  yield ["card-rerolled", card(player)];

  await stageDice(player, 20, [7, 20]);
  card = await post(player, check({ rules: "d20", skill: "melee", difficulty: 14, edge: "advantage" }));
  yield ["card-d20-critical", card(player)];

  await stageDice(player, 20, [4]);
  card = await post(player, check({ rules: "d20", skill: "riding", difficulty: 14, hidden: true, task: LONG_TEXT }));
  yield ["card-d20-hidden", card(player)];
  await card(gm).locator("[data-sc-action=cost]").click();
  await gm.locator("[data-suggestion]").first().click();
  await card(gm).locator(".sc-story").waitFor();
  yield ["card-cost-gm", await unfolded(card(gm))];

  await stageDice(player, 6, [...GOOD_CLIMB, ...FAILED_CLIMB]);
  card = await post(player, check({ rules: "pool", skill: "climbing" }));
  yield ["card-unjudged-gm", card(gm)];
  await (await unfolded(card(gm))).locator("[data-sc-action=void]").click();
  await gm.locator("dialog.sc [data-action=yes]").click();
  await card(player).locator(".fa-ban").waitFor();
  yield ["card-void", card(player)];
  card = await post(player, check({ ...CLIMB, visibility: "blind" }));
  yield ["card-blind", card(player)];
  card = await post(gm, check({ ...CLIMB, minor: true }));
  yield ["card-automatic", card(player)];

  await macro(
    gm,
    `await Actor.create({ name: "${LONG_NAME}", type: "character", system: { attributes: { strength: { value: 10 },
      willpower: { value: 50 } } }, items: [{ type: "skill", name: "${LONG_NAME}", system: { identifier: "long", value: 50,
      attribute: "willpower" } }] });`,
  );
  await stageDice(gm, 6, [...manyDice(20), ...manyDice(100)]);
  card = await post(gm, check({ rules: "pool", attribute: "strength", difficulty: 150, modifier: -12 }, LONG_NAME));
  yield ["card-20-dice", card(gm)];
  card = await post(gm, check({ rules: "pool", skill: "long", difficulty: 300, task: LONG_TEXT }, LONG_NAME));
  yield ["card-100-dice", card(gm)];
};

export const sharedCards: Scenes = async function* ({ gm, player }) {
  const party = `["Chatuger", "Orelius", "Zetsan"].map(actor)`;
  const answer = async (card, row, faces) => {
    const part = card.locator(".sc-answer").nth(row);
    await stageDice(card.page(), 6, faces);
    await part.locator("[data-sc-action=answer]").click();
    await part.locator(".sc-total").waitFor();
  };
  await grant(gm, "Chatuger", 2);
  let card = await post(
    gm,
    `request(${party}, { rules: "pool", skill: "climbing", difficulty: 12, need: "majority" })`,
  );
  yield ["request-open", card(player)];
  await answer(card(gm), 1, [5, 4, 6, 2]);
  await answer(card(player), 0, [1, 2, 1, 1, 2, 1, 1, 2]);
  await rerollButton(card(player)).waitFor();
  yield ["request-answered", card(player)];
  await rerollButton(card(gm)).waitFor();
  yield ["request-answered-gm", await unfolded(card(gm))];

  await macro(
    gm,
    `await Actor.createDocuments(["Ida", "Yann", "Maëlle"].map((name) => ({ ...actor("Zetsan").toObject(), name, ownership: {} })));
    await Actor.create({ name: "Wache", type: "npc", system: { attributes: { intelligence: { value: 4 } } } });`,
  );
  await stageDice(gm, 6, [3, 5, 2, 4]);
  card = await post(
    gm,
    `request(game.actors.filter(({ type }) => type === "character"), { rules: "pool", skill: "climbing", need: "each",
      alternatives: [{ attribute: "dexterity" }], conditions: ["reactive"], against: { actor: actor("Wache"), skill: "perception" } })`,
  );
  for (const name of ["Ida", "Yann"]) {
    const row = card(gm).getByRole("region", { name });
    await stageDice(gm, 6, name === "Ida" ? GOOD_CLIMB : [1, 2, 1, 1, 2, 1, 1, 2]);
    await row.locator("[data-sc-action=answer]").click();
    await row.locator(".sc-total").waitFor();
  }
  yield ["request-six", card(player)];
  yield ["request-six-gm", card(gm)];
  const again = `request(["Ida", "Yann", "Zetsan", "Maëlle"].map(actor), { rules: "pool", skill: "climbing", difficulty: 10, task: "Die Mauer" })`;
  card = await post(gm, again);
  await answer(card(gm), 0, [6, 5]);
  await answer(card(gm), 1, [4, 3]);
  card = await post(gm, again);
  yield ["request-tried-gm", card(gm)];
  card = await post(
    player,
    `oppose({ actor: actor("Chatuger"), rules: "d20", skill: "melee" }, { actor: actor("Wache") })`,
  );
  yield ["opposed-npc-gm", card(gm)];

  const side = (name, more = "") => `{ actor: actor("${name}"), rules: "pool", ${more} }`;
  await stageDice(gm, 6, [6, 4, 5, 2, 3, 5, 4, 1]);
  card = await post(gm, `oppose(${side("Zetsan", `attribute: "dexterity"`)}, ${side("Chatuger")})`);
  yield ["opposed-open", card(player)];
  await card(gm).locator("[data-sc-action=withdraw]").click();
  await card(player).locator(".fa-ban").waitFor();
  yield ["opposed-withdrawn", card(player)];
  await stageDice(gm, 6, [6, 4, 5, 2, 3, 5, 4, 1, ...FAILED_CLIMB]);
  card = await post(
    gm,
    `oppose(${side("Zetsan", `attribute: "dexterity"`)}, ${side("Chatuger", `skill: "climbing"`)})`,
  );
  await rerollButton(card(player)).waitFor();
  yield ["opposed-decided", card(player)];

  await macro(gm, `await actor("Orelius").update({ name: "${LONG_NAME}" });`);
  await stageDice(gm, 20, [17, 3]);
  const d20 = (name) => `{ actor: actor("${name}"), rules: "d20", attribute: "dexterity" }`;
  card = await post(gm, `oppose(${d20(LONG_NAME)}, ${d20("Zetsan")})`);
  await card(gm).locator("details").nth(1).waitFor();
  yield ["opposed-d20-gm", await unfolded(card(gm))];
  card = await post(
    gm,
    `request(game.actors.contents, { rules: "pool", skill: "lockpicking", task: "${LONG_TEXT}", modifier: -3 })`,
  );
  yield ["request-unjudged-gm", card(gm)];
};
