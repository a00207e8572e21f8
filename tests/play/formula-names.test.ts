import { expect, test } from "./support/index.ts";

const LANGUAGES = ["de", "fr", "en"];
const NAMES = `await src("data/catalogue").loadCatalogue();
  const names = src("data/house-rules/formula-names").formulaNames();`;

test("what any reader is shown of a formula can be typed by any other, and is stored as it was", async ({ table }) => {
  const clients = [];
  for (const lang of LANGUAGES) clients.push(await table.join("gm", { lang }));
  await clients[0].run("await api.loadExampleRules();");
  const stored = await clients[0].run(`${NAMES}
    const keys = [...names.values, ...names.skills].map(({ key }) => key.replaceAll("-", "_"));
    return [...keys, "levels", "margin", "critical", "next"].map((key) => "2d6 + @" + key + " - @target." + key);`);
  expect(stored.length).toBeGreaterThan(30);
  for (const reader of clients) {
    const typed = await reader.run(`${NAMES} return ${JSON.stringify(stored)}.map((text) => names.typed(text));`);
    for (const writer of clients) {
      expect(await writer.run(`${NAMES} return ${JSON.stringify(typed)}.map((text) => names.stored(text));`)).toEqual(
        stored,
      );
    }
  }
});

test("a wrong name is refused with the nearest right one, in the reader's words", async ({ table }) => {
  const gm = await table.join("gm", { lang: "de" });
  const seen = await gm.run(`await api.loadExampleRules(); ${NAMES}
    const { resultOf, formulaInWords } = src("data/formulas");
    const refusal = (typed) => src("platform/refusal").orRefusal(() => resultOf(names.stored(typed), () => undefined)).message;
    return [...["@Stärcke", "@ziel.rüstng", "@zeil.rüstung", "@Kletern", "@Banane", "2 x @KON"].map(refusal),
      formulaInWords("1d6 + 2 * @levels - @target.armour")];`);
  expect(seen).toEqual([
    "Kein Wert heißt hier @Stärcke. Meinst du @Stärke?",
    "Kein Wert heißt hier @Ziel.rüstng. Meinst du @Ziel.Rüstung?",
    "Kein Wert heißt hier @zeil.rüstung. Meinst du @Ziel.Rüstung?",
    "Kein Wert heißt hier @Kletern. Meinst du @Klettern?",
    "Einen Wert namens @Banane gibt es hier nicht.",
    "Multipliziere mit * statt mit x: 2 * @Konstitution",
    "1W6 + 2 × Erfolgsgrade − Rüstung des Ziels",
  ]);
});

const STOCK_BLOW = `await src("data/catalogue").loadCatalogue();
  const takeItem = async (owner, type, key) =>
    owner.createEmbeddedDocuments("Item", [(await fromUuid(src("data/catalogue").knownItem(type, key).uuid)).toObject()]);
  const [user, target] = await Actor.createDocuments(["Ida", "Max"].map((name) => ({ name, type: "character" })));
  await takeItem(user, "gear", "sword");
  await takeItem(target, "gear", "chain-mail");
  const { formula } = user.items.getName("Sword").system.use.consequences[0];
  const { keysIn, namesOf, valuesFor, PLAIN_LANDING } = src("play/uses/values");
  const names = namesOf({}, valuesFor(target, keysIn(formula).target), PLAIN_LANDING);
  const harmOfASix = src("data/formulas").resultOf(formula, names, [6]);`;

test("the stock sword deals its harm in a world that has no armour", async ({ table }) => {
  const gm = await table.join("gm");
  expect(await gm.run(`${STOCK_BLOW} return harmOfASix;`)).toBe(6);
});

test("a GM's own Rüstung is raised by stock mail and stops the stock sword", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`const derived = [{ key: "rustung", name: "Rüstung", formula: "0" }];
    await api.importGame({ system: "schicksal-chance", houseRules: { derived } });
    await api.loadExampleRules();
    ${STOCK_BLOW}
    return { derived: target.system.derived, harmOfASix };`);
  expect(seen).toEqual({ derived: { rustung: 3 }, harmOfASix: 3 });
});
