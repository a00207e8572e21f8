import { expect, test } from "./support/index.ts";

const ROWERS = `await src("data/catalogue").loadCatalogue();
  const { renameSkill, turnIntoSkill } = src("play/game/skill-names");
  const rowing = await Item.create({ name: "Rowing", type: "skill" });
  const copyFor = async (name) => (await actor(name).createEmbeddedDocuments("Item", [rowing.toObject()]))[0];
  const [first, second] = [await copyFor("Zetsan"), await copyFor("Orelius")];`;

test("copies follow a skill that the world renames, by hand or by an import, unless they have a name of their own", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`${ROWERS}
    await renameSkill(second, "Paddling");
    await renameSkill(rowing, "Boating");
    const byHand = first.name, file = api.exportGame();
    file.items[0].name = "Seamanship";
    await api.importGame(file);
    return [byHand, first.name, second.name, second.identifier];`);
  expect(seen).toEqual(["Boating", "Seamanship", "Paddling", "rowing"]);
});

test("a skill that becomes another one no longer answers for the old one", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`${ROWERS}
    await turnIntoSkill(first, "Sailing");
    await turnIntoSkill(rowing, "Diving");
    const rolled = src("play/checks/compose").ownSkill(actor("Zetsan"), "rowing");
    return { rolled: rolled?.name ?? null, sheet: first.identifier, world: rowing.identifier, untouched: second.name };`);
  expect(seen).toEqual({ rolled: null, sheet: "sailing", world: "diving", untouched: "Rowing" });
});

test("a request has the world's name for a skill that a player has renamed", async ({ table }) => {
  const gm = await table.join("gm");
  const title = await gm.run(`${ROWERS}
    await renameSkill(first, "Sailing");
    return (await api.request([actor("Zetsan")], { rules: "d20", skill: "rowing", difficulty: 10 })).system.title.name;`);
  expect(title).toBe("Rowing");
});
