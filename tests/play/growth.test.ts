// What makes a character stronger: before approval, by purchase, under the lock, and through gear.
import { outcomeOf } from "./support/campaign.ts";
import { expect, test, type Client } from "./support/index.ts";
import { seat } from "./support/newcomer.ts";

const AT_HAND = `const ida = actor("Ida"), piece = (key) => ida.items.find(({ identifier }) => identifier === key);
  const { beginCreation, chooseAttribute, chooseSkill, takeItem, dropItem } = src("play/creation/choices");
  const { markReady, approve } = src("play/creation/approval"), { reviewOf } = src("play/creation/review");
  const stock = (type, key) => fromUuid(src("data/catalogue").catalogue(type).get(key).uuid);
  const drop = async (type, key) => (await src("documents/item-copies").addCopies(ida, [await stock(type, key)]))[0];
  const health = () => ida.system.health.value + "/" + ida.system.health.max;`;
const run = <T>(client: Client, script: string) => client.run<T>(`${AT_HAND} ${script}`);

test("an unhurt character stays unhurt until approval, however its maximum moves", async ({ table }) => {
  const [gm, player] = await seat(table);
  const typed = (value: number) => `await ida.update({ "system.attributes.constitution.value": ${value} });`;
  expect(await run(player, `${typed(4)} return health();`)).toBe("14/14");
  expect(await run(player, `await drop("origin", "centaur"); return health();`)).toBe("16/16");
  expect(await run(player, `await piece("centaur").delete(); return health();`)).toBe("14/14");
  expect(await run(gm, `await approve(ida); ${typed(5)} return health();`)).toBe("14/16");
});

test("so it does under effects of its own or of its items, also as a token, but not under a condition", async ({
  table,
}) => {
  const [gm] = await seat(table);
  const seen = await run(
    gm,
    `const raising = (by) => ({ name: "Tough", ...src("platform/generation").additiveChange("system.attributes.constitution.value", by) });
    await ida.update({ "system.attributes.constitution.value": 4 });
    const { tokens } = await Scene.create({ name: "Yard", tokens: [{ actorId: ida.id, actorLink: false }] });
    const seen = [];
    for (const each of [tokens.contents[0].actor, ida]) {
      const steps = [], note = () => steps.push(each.system.health.value + "/" + each.system.health.max);
      const [gift] = await each.createEmbeddedDocuments("Item", [{ name: "Gift", type: "advantage" }]);
      for (const parent of [each, gift]) {
        const [effect] = await parent.createEmbeddedDocuments("ActiveEffect", [raising(1)]);
        note();
        for (const changes of [{ disabled: true }, { disabled: false }, raising(2)]) note(await effect.update(changes));
        note(await effect.delete());
      }
      note(await each.update({ "system.attributes.constitution.value": 5 }));
      note(await each.createEmbeddedDocuments("ActiveEffect", [{ ...raising(1), statuses: ["helped"] }]));
      seen.push(steps.join(" "));
    }
    return seen;`,
  );
  expect(seen).toEqual(Array(2).fill(`${"16/16 14/14 16/16 18/18 14/14 ".repeat(2)}16/16 16/18`));
});

test("a new character takes as many powers as the world allows, beside those of its origin", async ({ table }) => {
  const [, player] = await seat(table);
  await run(player, `await beginCreation(ida); await takeItem(ida, "origin", "elf");`);
  await run(player, `for (const key of ["sleep", "fire-bolt"]) await takeItem(ida, "power", key);`);
  await expect(run(player, `await takeItem(ida, "power", "dread");`)).rejects.toThrow("Too many powers: 3 of 2.");
  await run(player, `await dropItem(ida, piece("sleep")); await takeItem(ida, "power", "dread");`);
  expect(await run(player, `await drop("power", "trip"); return reviewOf(ida).faults;`)).toEqual([
    "Too many powers: 3 of 2.",
  ]);
});

test("a power is bought and refunded at its price, also under the lock", async ({ table }) => {
  const [gm, player] = await seat(table);
  await gm.setSetting("lockApproved", true);
  await run(gm, `await approve(ida); await ida.grantExperience(20);`);
  const seen = `return [ida.system.experience, Boolean(piece("sleep"))];`;
  expect(await run(player, `await api.raise(ida, { power: "sleep" }); ${seen}`)).toEqual([5, true]);
  await expect(run(player, `await api.raise(ida, { power: "sleep" });`)).rejects.toThrow("already");
  expect(await run(player, `await api.refund(ida); ${seen}`)).toEqual([20, false]);
});

test("no experience and no origin lifts a specialist above 60 % at Impossible", async ({ table }) => {
  const [gm, player] = await seat(table);
  await run(player, `await beginCreation(ida); await takeItem(ida, "origin", "elf");`);
  await expect(
    run(player, `await chooseSkill(ida, "spellcasting", { training: "passion", value: 7 });`),
  ).rejects.toThrow("leaves room for 6");
  await run(gm, `await approve(ida); await ida.grantExperience(999);`);
  const [refusals, odds] = await run<[string[], number]>(
    player,
    `const refusals = [];
    for (const ware of [{ skill: "spellcasting" }, { attribute: "intelligence" }]) {
      try { for (;;) await api.raise(ida, ware); } catch ({ message }) { refusals.push(message); }
    }
    const terms = { rules: "pool", skill: "spellcasting", attribute: "intelligence", difficulty: 48 };
    return [refusals, src("rules/check").successOddsOf(src("play/checks/compose").compose(ida, terms))];`,
  );
  expect(refusals).toEqual([expect.stringContaining("up to 8"), expect.stringContaining("up to 6")]);
  expect(odds).toBeCloseTo(0.59, 2);
});

test("a character that changes is no longer the one that was marked ready", async ({ table }) => {
  const [, player] = await seat(table);
  await run(player, `await beginCreation(ida);`);
  const changes = [
    `ida.update({ "system.notes": "Born at sea" })`,
    `ida.update({ "system.experience": 40 })`,
    `api.raise(ida, { attribute: "strength" })`,
    `drop("power", "sleep")`,
  ];
  const readiness = changes.map((change) => `(await markReady(ida), await ${change}, ida.system.ready)`);
  expect(await run(player, `return [${readiness}];`)).toEqual([true, false, false, false]);
});

test("a gift to a character in creation is gear like any other", async ({ table }) => {
  const [gm, player] = await seat(table);
  await run(player, `await beginCreation(ida);`);
  await run(gm, `await api.give(actor("Orelius").items.find(({ identifier }) => identifier === "rations"), ida, 2);`);
  expect(await run(player, `await dropItem(ida, piece("rations")); return ida.items.size;`)).toBe(0);
});

test("a locked player gains nothing by typing or dropping", async ({ table }) => {
  const [gm, player] = await seat(table);
  await gm.setSetting("lockApproved", true);
  await run(
    gm,
    `for (const key of ["amulet", "remedy", "rope"]) await drop("gear", key);
    await piece("rope").update({ "system.price": 0 }); await approve(ida);`,
  );
  const stored = () => run(gm, `return ida.toObject();`);
  const before = await stored();
  const refused = [
    `ida.update({ "system.health.max": 99 })`,
    `piece("amulet").update({ "system.quantity": 2 })`,
    `piece("amulet").update({ "system.identifier": "charm" })`,
    `piece("remedy").update({ "system.quantity": 2 })`,
    `drop("gear", "remedy")`,
  ];
  await run(player, refused.map((write) => `await ${write};`).join(""));
  expect(await stored()).toEqual(before);
  expect(await player.notifications()).toHaveLength(refused.length);

  const quantities = `await piece("remedy").update({ "system.quantity": 0 }); await piece("rope").update({ "system.quantity": 2 });
    return ["remedy", "rope"].map((key) => piece(key).system.quantity);`;
  expect(await run(player, quantities)).toEqual([0, 2]);
});

test("gear of which none is left does nothing, and of three shields one counts", async ({ table }) => {
  const [gm] = await seat(table);
  const armour = `return ida.system.derived.armour;`;
  expect(await run(gm, `for (const _ of [1, 2, 3]) await drop("gear", "shield"); ${armour}`)).toBe(1);
  expect(await run(gm, `await piece("shield").update({ "system.quantity": 0 }); ${armour}`)).toBe(1);
  expect(await run(gm, `for (const item of ida.items) await item.update({ "system.quantity": 0 }); ${armour}`)).toBe(0);
  await run(gm, `await (await drop("gear", "dagger")).update({ "system.quantity": 0 });`);
  const stab = `api.use(actor("Ida").items.getName("Dagger"), { targets: [actor("Zetsan")] })`;
  expect(await outcomeOf(gm, stab)).toBe("SC.Use.noneLeft");
  expect(await outcomeOf(gm, `api.give(actor("Ida").items.getName("Dagger"), actor("Zetsan"))`)).toBe("SC.Give.gone");
  const amulet = `const mana = () => ida.system.resources.mana.max, amulet = await drop("gear", "amulet"), worn = mana();
    await amulet.update({ "system.quantity": 0 });
    return [worn, mana()];`;
  expect(await run(gm, amulet)).toEqual([2, 0]);
});

test("given armour and shields arrive unworn", async ({ table }) => {
  const [gm] = await seat(table);
  const armour = await run(
    gm,
    `for (const key of ["chain-mail", "shield"]) await api.give(await drop("gear", key), actor("Zetsan"));
    return actor("Zetsan").system.derived.armour;`,
  );
  expect(armour).toBe(0);
});

test("potions whose effect is for their drinker join one stack, and a stronger one does not", async ({ table }) => {
  const [gm] = await seat(table);
  const stacks = await run(
    gm,
    `for (const value of [1, 1, 2]) {
      const change = src("platform/generation").additiveChange("system.attributes.strength.value", value);
      const effects = [{ name: "Might", transfer: false, ...change }];
      const [tonic] = await actor("Zetsan").createEmbeddedDocuments("Item", [{ name: "Tonic", type: "gear", effects }]);
      await api.give(tonic, ida);
    }
    return ida.items.map(({ system }) => [system.quantity, system.equipped]);`,
  );
  expect(stacks).toEqual([
    [2, true],
    [1, true],
  ]);
});
