import { describe } from "vitest";
import { expect, test, testIn } from "./support/index.ts";

const NUMBERS = `return game.actors.map(({ name, system }) =>
  [name, system.health.value, system.health.max, system.derived.armour ?? "none", system.chance.value].join(" ")).sort();`;

for (const core of [13, 14] as const) {
  describe(`on v${core}`, () => {
    const shipped = testIn({ core, world: "shipped" });

    shipped(
      "heroes and guard start whole with or without the example set, and armour counts while worn",
      async ({ table }) => {
        const gm = await table.join("gm");
        expect(await gm.run(NUMBERS)).toEqual([
          "Chatuger 14 14 none 1",
          "Orelius 16 16 none 1",
          "Town Guard 10 10 none 0",
          "Zetsan 14 14 none 1",
        ]);
        await gm.run("await api.loadExampleRules();");
        expect(await gm.run(NUMBERS)).toEqual([
          "Chatuger 14 14 0 1",
          "Orelius 16 16 1 1",
          "Town Guard 10 10 1 0",
          "Zetsan 14 14 0 1",
        ]);
        await gm.run(`await actor("Town Guard").items.getName("Leather Armour").update({ "system.equipped": false });`);
        expect(await gm.run(NUMBERS)).toContain("Town Guard 10 10 0 0");
      },
    );
  });
}

test("the stock gear of version 1 gains its use with the example set, and other gear stays", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`const piece = (name, art, system) =>
      ({ name, type: "gear", img: "systems/schicksal-chance/art/" + art + ".svg", system: { format: 1, ...system } });
    const items = [piece("Schwert", "gear/sword"), piece("Seil", "gear/rope"), piece("Spieß", "default/gear"),
      piece("Wurfdolch", "gear/dagger", { use: { skill: "stealth" } })];
    const hero = await Actor.create({ name: "Mira", type: "character", items });
    const skills = () => hero.items.map(({ system }) => system.use.skill);
    await api.importGame(api.exportGame());
    const before = skills();
    await api.loadExampleRules();
    const card = await api.use(hero.items.getName("Schwert"), { targets: [actor("Zetsan")] });
    return [before, skills(), card.system.consequences.map(({ kind }) => kind)];`);
  expect(seen).toEqual([["", "", "", "stealth"], ["melee", "", "", "stealth"], ["harm"]]);
});

test("each hero is a legal character of the example set, with the origin that the texts give him", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const reviews = await gm.run(`await api.loadExampleRules();
    return ["Orelius", "Zetsan", "Chatuger"].map(actor).map((hero) =>
      [hero.itemTypes.origin[0].identifier, ...src("play/creation/review").reviewOf(hero).faults]);`);
  expect(reviews).toEqual([["human"], ["centaur"], ["vampire"]]);
});

test("the heroes already have all that their origins give, and a French reader sees it in French", async ({
  table,
}) => {
  const player = await table.join("player2", { lang: "fr" });
  const names = await player.run(`const hero = actor("Chatuger");
    const before = hero.items.size;
    await src("documents/origin-items").followOrigin(hero);
    const shown = hero.items.filter((item) => item.system.fromOrigin || item.identifier === "sword");
    return [hero.items.size - before, ...shown.map((item) => item.displayName).sort()];`);
  expect(names).toEqual([0, "Morsure", "Nyctalope", "Épée"]);
});

test("a pasted NPC gets stock gear and powers with their uses and effects", async ({ table }) => {
  const gm = await table.join("gm", { lang: "de" });
  const text = "Hexer\nStärke 3, Willenskraft 4\nAusrüstung: Schwert, Kettenhemd\nKräfte: Schlaf";
  const npc = await gm.run(`await api.loadExampleRules();
    const { created: [npc], problems } = await api.importNpcs(${JSON.stringify(text)});
    const consequences = ["Schwert", "Schlaf"].map((name) => npc.items.getName(name).system.use.consequences[0]);
    return { problems, armour: npc.system.derived.armour, consequences };`);
  expect(npc).toMatchObject({
    problems: [],
    armour: 3,
    consequences: [{ formula: "1d6 + 2 * @levels + 3 * @critical - @target.armour" }, { condition: "asleep" }],
  });
});

test("a quick NPC can fight, but only in a world that has rules for it", async ({ table }) => {
  const gm = await table.join("gm");
  const quick = `await src("data/catalogue").loadCatalogue();
    const { npc } = src("text/npcs/competence").quickNpc("Thug", "capable", ["strength"], src("play/npcs/arms").quickArms());
    const [thug] = await src("play/npcs/create").createNpcs([npc]);
    return thug.items.map(({ identifier, system }) => identifier + " " + (system.value ?? system.use.against)).sort();`;
  expect(await gm.run(quick)).toEqual([]);
  await gm.run("await api.loadExampleRules();");
  expect(await gm.run(quick)).toEqual(["dodging 4", "melee 4", "sword opposed"]);
});

for (const core of [13, 14] as const) {
  testIn({ core })(`on v${core}, the best body armour counts and a shield adds to it`, async ({ table }) => {
    const gm = await table.join("gm");
    const armour = await gm.run(`await api.loadExampleRules();
      const ida = await Actor.create({ name: "Ida", type: "character" }), seen = [];
      for (const key of ["shield", "leather-armour", "chain-mail"]) {
        const piece = await fromUuid(src("data/catalogue").catalogue("gear").get(key).uuid);
        await src("documents/item-copies").addCopies(ida, [piece]);
        seen.push(ida.system.derived.armour);
      }
      return seen;`);
    expect(armour).toEqual([1, 2, 4]);
  });
}
