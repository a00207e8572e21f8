// Money (M1): the purse, prices, the lock, creation's sum, stored coins, the game file and pasted NPCs.
import { outcomeOf } from "./support/campaign.ts";
import { expect, test, type Client } from "./support/index.ts";
import { seat } from "./support/newcomer.ts";

const AT_HAND = `const ida = actor("Ida"), piece = (key) => ida.items.find(({ identifier }) => identifier === key);
  const { takeItem, dropItem } = src("play/creation/choices"), { reviewOf } = src("play/creation/review");
  const { approve, handBack } = src("play/creation/approval"), { convertToMoney } = src("play/money/coins");
  const stock = (key) => fromUuid(src("data/catalogue").catalogue("gear").get(key).uuid);
  const drop = async (key) => (await src("documents/item-copies").addCopies(ida, [await stock(key)]))[0];
  const purse = (who = ida) => who.system.resources.money.value, left = () => reviewOf(ida).budgets.money.left;
  const type = (value) => ida.update({ "system.resources.money.value": value });
  await src("data/catalogue").loadCatalogue();`;
const run = <T>(client: Client, script: string) => client.run<T>(`${AT_HAND} ${script}`);

test("a purse holds more than any bar, takes only whole sums, and outlasts an evening's end", async ({ table }) => {
  const [gm] = await seat(table);
  await run(gm, `await type(250000); await type(1.5); await type(-1); await api.endEvening();`);
  expect(await run(gm, `return purse();`)).toBe(250000);
  expect(await gm.notifications()).toEqual(expect.arrayContaining([expect.stringContaining("not “1.5”")]));
});

test("harm to money is refused for what it is", async ({ table }) => {
  const [gm] = await seat(table);
  const consequences = JSON.stringify([{ kind: "harm", resource: "money", formula: "2" }]);
  const toll = `api.check(actor("Ida"), { rules: "d20", attribute: "strength", consequences: ${consequences} })`;
  expect(await outcomeOf(gm, toll)).toBe("SC.Use.noneToHarm");
});

test("starting gear is paid from the sum, and the approval puts the rest into the purse once", async ({ table }) => {
  const [gm, player] = await seat(table);
  expect(
    await run(
      player,
      `await takeItem(ida, "gear", "chain-mail"); await takeItem(ida, "gear", "arrows"); return left();`,
    ),
  ).toBe(18);
  await expect(run(player, `await takeItem(ida, "gear", "sword");`)).rejects.toThrow(
    "The gear costs 132\u00a0silver, and there is only 120\u00a0silver to spend.",
  );
  expect(await run(player, `await drop("sword"); return reviewOf(ida).faults[0];`)).toContain("The gear costs 132");
  expect(await run(player, `await dropItem(ida, piece("chain-mail")); return left();`)).toBe(78);

  await run(gm, `await api.give(actor("Orelius").items.getName("Axe"), ida);`);
  expect(await run(gm, `return [Boolean(piece("axe")), left()];`), "a gift costs nothing").toEqual([true, 78]);
  const assistant = await table.join("assistant");
  await Promise.all([gm, assistant].map((client) => run(client, `await approve(ida);`)));
  expect(await run(player, `return [ida.system.approved, purse()];`)).toEqual([true, 78]);
});

test("a character that is handed back gets no second sum, and pays for more from its purse", async ({ table }) => {
  const [gm, player] = await seat(table);
  await run(player, `await takeItem(ida, "gear", "sword");`);
  await run(gm, `await approve(ida); await drop("amulet"); await handBack(ida);`);
  expect(await run(player, `await takeItem(ida, "gear", "shield"); return [purse(), left()];`)).toEqual([90, 75]);
  expect(await run(gm, `await approve(ida); await handBack(ida); await approve(ida); return purse();`)).toBe(75);
});

test("a GM who allows more gear than the sum pays for takes nothing from the purse", async ({ table }) => {
  const [gm] = await seat(table);
  const allowed = `await type(40); await drop("chain-mail"); await drop("amulet"); await approve(ida);`;
  expect(await run(gm, `${allowed} return purse();`)).toBe(40);
});

test("a locked player spends money, and makes neither money nor anything to sell", async ({ table }) => {
  const [gm, player] = await seat(table);
  await gm.setSetting("lockApproved", true);
  await run(gm, `await drop("rope"); await approve(ida);`);
  await run(
    player,
    `await type(100); await type(101); await drop("lantern");
    await piece("rope").update({ "system.price": 500 }); await piece("rope").update({ "system.quantity": 9 });`,
  );
  expect(await outcomeOf(player, `actor("Ida").applyDamage(-5, { resource: "money" })`)).toBe("SC.Lock.money");
  const seen = `return [purse(), ida.items.map(({ system }) => [system.quantity, system.price])];`;
  expect(await run(player, seen)).toEqual([100, [[1, 2]]]);
  expect(await player.notifications()).toContain(
    "Ida is approved: money comes from the GM, a sale or another character.",
  );
});

test("a locked player makes no ammunition and no rations of their own, and still notes down a keepsake", async ({
  table,
}) => {
  const [gm, player] = await seat(table);
  await gm.setSetting("lockApproved", true);
  await run(gm, `await drop("bow"); await approve(ida);`);
  const names = await run(
    player,
    `for (const name of ["Arrows", "Rations", "Pebble"]) await ida.createEmbeddedDocuments("Item", [{ name, type: "gear" }]);
    return ida.items.map(({ name }) => name);`,
  );
  expect(names).toEqual(["Bow", "Pebble"]);
});

test("a use can cost money, which a void returns", async ({ table }) => {
  const [gm, player] = await seat(table);
  await run(
    gm,
    `await type(7); await ida.createEmbeddedDocuments("Item", [{ name: "Bribe", type: "power", system: { use: {
      against: "difficulty", attribute: "charisma", difficulty: "10", d20Difficulty: "10", cost: { resource: "money", amount: 5 } } } }]);`,
  );
  expect(await run(player, `await api.use(piece("bribe")); return purse();`)).toBe(2);
  expect(await outcomeOf(player, `api.use(actor("Ida").items.getName("Bribe"))`)).toBe("SC.Use.notEnough");
  await gm.run(`await api.voidCheck(game.messages.contents.findLast(({ type }) => type === "check"));`);
  await expect.poll(() => run(gm, `return purse();`)).toBe(7);
});

test("stored coins stay gear until a GM converts them, and two GMs convert them once", async ({ table }) => {
  const [gm, player] = await seat(table);
  await run(gm, `await (await drop("coins")).update({ "system.quantity": 30 }); await type(5);`);
  await expect(run(player, `await convertToMoney(piece("coins"));`)).rejects.toThrow("GM");
  const assistant = await table.join("assistant");
  const gms = [gm, assistant];
  for (const client of gms) await run(client, `globalThis.coins = piece("coins");`);
  await Promise.all(gms.map((client) => run(client, `await convertToMoney(coins);`)));
  expect(await run(player, `return [purse(), ida.items.size];`)).toEqual([35, 0]);
});

test("stock gear from before money gets its price when money comes, and only then", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`const sword = actor("Chatuger").items.getName("Sword"), seen = [];
    for (const _ of [1, 2]) {
      await sword.update({ "system.price": 0 });
      await api.loadExampleRules();
      seen.push(sword.system.price);
    }
    return seen;`);
  expect(seen).toEqual([30, 0]);
});

test("the money's name, the shop's share, creation's sum and prices travel in the game file", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`const file = api.exportGame();
    file.houseRules.resources.push({ key: "money", name: "Credits", max: "10" });
    file.houseRules.shopShare = 30;
    file.items.push({ type: "gear", name: "Blaster", system: { price: 25 } });
    await api.importGame(file);
    const { houseRules, items } = api.exportGame(), { moneyText, shopPays } = src("data/money");
    const { price } = items.find(({ name }) => name === "Blaster").system;
    return [houseRules.resources, moneyText(shopPays(price)), moneyText(1), src("data/house-rules").hasHarmRules()];`);
  expect(seen).toEqual([
    [{ key: "money", name: "Credits", formerNames: [], max: "", retired: false }],
    "7\u00a0Credits",
    "1×\u00a0Credits",
    false,
  ]);
});

test("a pasted NPC brings its purse, and a sum in another unit stays a note", async ({ table }) => {
  const [gm] = await seat(table);
  const text = ["Silver: 14", "Geld 1200", "Argent : 3", "Gold: 9"]
    .map((line, index) => `Guard ${"ABCD"[index]}\nStrength 3, Dexterity 2\n${line}`)
    .join("\n\n");
  const purses = await run(
    gm,
    `const { created } = await api.importNpcs(${JSON.stringify(text)});
    return created.map((npc) => [purse(npc), npc.effects.size, npc.system.gmNotes]);`,
  );
  expect(purses).toEqual([
    [14, 0, ""],
    [1200, 0, ""],
    [3, 0, ""],
    [0, 0, "<p>Gold: 9</p>"],
  ]);
});
