/** A player's whole screen, with a hidden, a disguised and a plain NPC on every surface that can name one. */
import type { Page } from "@playwright/test";
import { expect, openToken, stageDice, test, token, trackerCommand } from "./support/index.ts";
import { turnPanel } from "./support/mobs.ts";
import { button, card, macro, part, rerollButton, stagePool } from "./support/play.ts";
import { tradeWindow, ware } from "./support/trade.ts";
import { armBoth } from "./support/uses.ts";

test.use({ world: "demo" });

const tokenOf = (name: string) => `game.scenes.current.tokens.getName("${name}")`;
const npc = (name: string) => `${tokenOf(name)}.actor`;
const ALL = `[actor("Mira"), ${["Bo", "Beggar", "Lurker"].map(npc).join()}]`;

/** The hidden token, the actors behind all three, their picture, and their health and money. */
const SECRETS = /Lurker|Usurper|Sentinel|Assassin|art\/gear\/rope|\b(73\d|8[.,\s]?64\d)\b/;

/** Bo is a plain token. The Beggar is a linked disguise, and the Lurker is hidden. */
async function setScene(gm: Page): Promise<void> {
  await armBoth(gm);
  await macro(
    gm,
    `const scene = game.scenes.current;
    const system = { attributes: { strength: { value: 2 }, constitution: { value: 2 } },
      health: { value: 735, max: 739 }, resources: { money: { value: 8645 } } };
    const items = [{ name: "Dagger", type: "gear", system: { price: 2, quantity: 3 } }];
    const [plain, disguised, hidden] = await Actor.createDocuments(["Sentinel", "Usurper", "Assassin"].map((name) =>
      ({ name, type: "npc", img: "systems/schicksal-chance/art/gear/rope.svg", system, items })));
    await actor("Mira").update({ "system.resources.money.value": 10 });
    await scene.deleteEmbeddedDocuments("Token", scene.tokens.map(({ id }) => id));
    await scene.update({ tokenVision: false });
    await scene.createEmbeddedDocuments("Token", [
      { name: "Mira", actorId: actor("Mira").id, actorLink: true },
      { name: "Bo", actorId: plain.id },
      { name: "Beggar", actorId: disguised.id, actorLink: true },
      { name: "Lurker", actorId: hidden.id, hidden: true },
    ].map((each, place) => ({ ...each, x: 100 * place, y: 300, texture: { src: actor("Mira").img } })));`,
  );
}

/** Reads text, attributes, notifications and live regions, all that has been on screen since, and the exported log. */
async function watchScreen(player: Page): Promise<() => Promise<void>> {
  const seen = await player.evaluateHandle(() => {
    const states = new Set<string>();
    const note = () => void states.add(document.body.innerHTML.replace(/ (style|d|points)="[^"]*"/g, ""));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
    return states;
  });
  return async () => {
    const leaks = await seen.evaluate((states, secrets) => {
      const found = [...states].flatMap((html) => {
        const index = html.search(secrets);
        return index < 0 ? [] : html.slice(Math.max(0, index - 120), index + 40);
      });
      states.clear();
      return [...new Set(found)];
    }, SECRETS);
    expect(leaks).toEqual([]);
    const lines = `game.messages.map((message) => message.export().replace(/^\\[.*?\\]/, ""))`;
    expect(await macro(player, `return ${lines}.join();`)).not.toMatch(SECRETS);
  };
}

async function seat(table) {
  const gm = await table.join("gm");
  await setScene(gm);
  const player = await table.join("player1");
  return { gm, player, expectNoSecret: await watchScreen(player) };
}

const show = (gm: Page) => macro(gm, `await ${tokenOf("Lurker")}.update({ hidden: false });`);

test("a request and a rest leave out a hidden token until it is shown", { tag: "@v13" }, async ({ table }) => {
  const { gm, player, expectNoSecret } = await seat(table);
  await macro(gm, `await api.rest(${ALL}, "night");`);
  await expect(card(player).getByRole("listitem")).toContainText(["Mira", "Bo", "Beggar"]);
  await expect(card(gm)).toContainText("Hidden from players: Lurker");
  await expectNoSecret();

  await macro(
    gm,
    `const consequences = [{ kind: "harm", resource: "health", formula: "2" }];
    await api.request(${ALL}, { rules: "pool", attribute: "strength", difficulty: 20, consequences });`,
  );
  await expect(card(gm)).toContainText("Hidden from players: Lurker");
  for (const name of ["Lurker", "Beggar"]) {
    await stagePool(gm, 4, 10);
    await part(card(gm), name).locator("[data-sc-action=answer]").click();
    await expect(part(card(gm), name)).toContainText("2 harm");
  }
  await expect(part(card(player), "Beggar")).toContainText("2 harm");
  await expect(card(player)).not.toContainText("Successes");
  await expectNoSecret();

  await show(gm);
  await expect(part(card(player), "Lurker")).toContainText("2 harm");
  await expect(card(player)).toContainText("Successes");
  await expect(player.locator("#chat .sc-rest")).toContainText("Lurker");
});

test(
  "a player rolls and rerolls against a hidden token without learning its name",
  { tag: "@v13" },
  async ({ table }) => {
    const { gm, player, expectNoSecret } = await seat(table);
    await stagePool(gm, 4, 20);
    await macro(
      gm,
      `await api.request([actor("Mira")], { rules: "pool", attribute: "strength", against: { actor: ${npc("Lurker")}, attribute: "strength" } });`,
    );
    await expect(card(player)).toContainText("Difficulty 20");
    await stagePool(gm, 4, 20);
    await macro(
      gm,
      `await api.oppose({ actor: ${npc("Lurker")}, rules: "pool", attribute: "strength" }, { actor: actor("Mira") });`,
    );
    await button(card(player), "Roll for Mira").click();
    await stagePool(player, 8, 16);
    await button(player.locator("form.application"), /^Roll$/).click();
    await expect(card(player)).toContainText("Someone unseen wins");
    // The odds would tell the total that the card keeps back.
    await expect(rerollButton(card(player))).not.toContainText("%");
    await expect(rerollButton(card(gm))).toContainText("%");
    await stagePool(player, 8, 25);
    await rerollButton(card(player)).click();
    await expect(card(player)).toContainText("Mira wins");
    await expectNoSecret();

    await show(gm);
    await expect(card(player)).toContainText(/Lurker[^]*20[^]*Mira wins/);
  },
);

test("ticks and the turn panel tell of no hidden token and no NPC's values", { tag: "@v13" }, async ({ table }) => {
  const { gm, player, expectNoSecret } = await seat(table);
  await macro(
    gm,
    `const tokens = ["Lurker", "Beggar", "Bo", "Mira"].map((name) => game.scenes.current.tokens.getName(name));
    for (const { actor } of tokens) await actor.toggleStatusEffect("bleeding");
    await Combat.create({ active: true, scene: game.scenes.current.id, combatants: tokens.map(({ id, actorId, hidden }, place) =>
      ({ tokenId: id, sceneId: game.scenes.current.id, actorId, hidden, initiative: 9 - place })) });`,
  );
  for (const name of ["Lurker", "Beggar", "Bo", "Mira"]) {
    await trackerCommand(gm, "next");
    await expect(part(card(gm), name)).toContainText("1 harm");
    if (name !== "Lurker") await expect(part(card(player), name)).toContainText("1 harm");
  }
  const panel = turnPanel(player);
  for (const name of ["Bo", "Beggar"]) {
    await button(panel, name).click();
    await expect(button(panel, name)).toHaveAttribute("aria-pressed", "true");
    await expect(panel).not.toContainText("%");
  }
  await expectNoSecret();
});

test("a shop keeps its disguise after its token is deleted", { tag: "@v13" }, async ({ table }) => {
  const { gm, player, expectNoSecret } = await seat(table);
  const window = tradeWindow(player);
  const sheet = await openToken(token(gm, "Beggar"));
  await sheet.locator("[data-trade=shop]").click();
  await button(card(player), /wares/i).click();
  await window.getByRole("combobox").selectOption({ label: "Mira" });
  await button(window, /Buy: Dagger/).click();
  await expect(ware(window, "Dagger")).toContainText("×2");
  await macro(gm, `await ${tokenOf("Beggar")}.delete();`);
  await expect(token(player, "Beggar")).toHaveCount(0);
  await button(window, "Your gear").click();
  await button(window, /Sell: Dagger/).click();
  await expect(card(player)).toContainText("Mira sells Dagger");
  await expectNoSecret();

  // Loot shows its money.
  await macro(gm, `await actor("Usurper").update({ "system.resources.money.value": 5 });`);
  await sheet.locator("[data-trade=loot]").click();
  await expect(card(player)).toContainText(/Beggar\s+Loot/);
  await sheet.locator("[data-trade=loot]").click();
  await expect(window).toContainText(/closed/i);
  await expectNoSecret();

  await macro(gm, `await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));`);
  await expect(window).toContainText("Beggar has been deleted.");
  await expectNoSecret();
});

test("a trap's harm does not tell that it is the margin to a hidden difficulty", async ({ table }) => {
  const { gm, player } = await seat(table);
  await stageDice(gm, 20, [5]);
  await stageDice(gm, 6, [3]);
  await macro(
    gm,
    `const consequences = [{ kind: "harm", resource: "health", formula: "1d6 + @margin" }];
    await api.check(actor("Mira"), { rules: "d20", attribute: "strength", difficulty: 12, hidden: true, consequences });`,
  );
  await expect(card(gm).locator(".sc-dealt")).toContainText(/6 harm[^]*Margin\s*3/);
  await expect(card(player).locator(".sc-dealt")).toHaveText("6 harm");
});
