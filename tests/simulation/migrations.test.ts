import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { FORMAT } from "../../src/data/format.ts";
import { NUMBERS, PLAYING_ON } from "../fixtures/numbers.ts";
import { bundle } from "../support/bundle.ts";
import { CALM } from "./network.ts";
import { Room, type Tab } from "./room.ts";

const system = await bundle(new URL("../play/support/entry.ts", import.meta.url));
const fixture = (name: string) => JSON.parse(readFileSync(`tests/fixtures/world-format-${name}.json`, "utf8"));
const named = (documents, name: string) => documents.find((document) => document.name === name);
const { numbers: READ_BY_VERSION_2 } = fixture("2-unfinished");
const unfinished = () => fixture("2-unfinished").world;

const OLD_FIELD = /"(books|ledger|absorbed|booked)":|"unsaved":true/g;

const chanceLedger = (name: string) =>
  `return Object.values(system.src("data/actors/chance-ledger").chanceLines(actor("${name}")))
    .map(({ kind, label, amount, paid }) => ({ kind, name: label.name, amount, paid }));`;

/** The worlds of formats 2 and 3 have seen the same evening. */
async function playOn(room: Room, gm: Tab): Promise<void> {
  await room.run(
    gm,
    `dice(6);
    await api.reroll(latest("check"));
    await api.refund(actor("Ada"));
    await api.voidCheck(game.messages.find(({ type }) => type === "use"));`,
  );
  expect(await room.run(gm, NUMBERS)).toMatchObject({
    Ada: { experience: 20, items: expect.stringContaining("Climbing 2") },
    Bram: { chance: 0 },
    Veteran: { health: "10 of 10" },
  });
}

describe.each([13, 14] as const)("on v%i", (generation) => {
  function open(saved?) {
    // With the seed that the fixtures were played with, the server would draw their ids again.
    const room = new Room(system, { generation, saved, seed: 2 });
    const writes: { type: string; tab: number }[] = [];
    room.network.onWrite = ({ type }, tab) => writes.push({ type, tab });
    const stored = () => structuredClone(room.network.world.toJSON());
    // An item in the sidebar has nothing to convert, and its schema passes over what is left.
    const oldFields = () =>
      JSON.stringify(stored(), (name, value) => (name === "Item" ? [] : value)).match(OLD_FIELD) ?? [];
    const errors = () => room.tabs.flatMap(({ client }) => client!.errors);
    /** As a GM reads them who has just loaded the page. */
    const numbers = async () => room.run(await room.join("gm"), NUMBERS);
    return { room, writes, stored, oldFields, errors, numbers };
  }

  describe("the world of format 1", () => {
    /** Health, concept, chance and gear of everyone. */
    const CAST = `
      const [fence] = await game.packs.get("world.rogues").getDocuments();
      return [actor("Ada"), actor("Bram"), actor("Guard"), token("Veteran").actor, token("Recruit").actor, fence].map(({ system, itemTypes }) =>
        [system.concept, system.health.value, system.chance.value, ...itemTypes.gear.map((gear) => gear.system.quantity)].join(" "));`;
    const STORED = [
      "Smuggler 7 3 2",
      "Smith 10 3",
      "Watch 10 0 1 3",
      "Sergeant 4 2 2 3",
      "Watch 10 0 1 3",
      "Dealer 10 0 5",
    ];

    it("reads whole before a GM has come, and is then stored by one tab, once", async () => {
      const { room, writes, stored, oldFields, errors } = open(fixture("1"));
      const player = await room.join("player1");
      expect(await room.run(player, `return actor("Ada").system.chance.value`)).toBe(3);
      expect(writes).toEqual([]);
      for (const user of ["gm", "assistant"] as const) await room.open(user);
      await room.clock.advance();
      expect(new Set(writes.map(({ tab }) => tab)).size).toBe(1);
      expect(oldFields()).toEqual([]);
      expect(stored().packs[0].locked).toBe(true);

      writes.length = 0;
      const gm = await room.join("gm");
      expect(await room.run(gm, CAST)).toEqual(STORED);
      expect(await room.run(gm, `return game.messages.map(({ type, system }) => system.outcome ?? type)`)).toEqual(
        "success request criticalFailure opposed success failure failure".split(" "),
      );
      const rest = `return [setting("format"), setting("chanceCap"), actor("Ada").system.attributes, actor("Guard").system.gmNotes]`;
      const attributes = { strength: { value: 3 }, luck: { value: 1 } };
      expect(await room.run(gm, rest)).toEqual([FORMAT, 9, attributes, "<p>Takes bribes.</p>"]);
      expect([writes, errors()]).toEqual([[], []]);
    });

    it("keeps its ledger, its attempts, its open reroll and its request, and a void returns what was paid", async () => {
      const { room, errors } = open(fixture("1"));
      const [gm, owner] = [await room.join("gm"), await room.join("player1")];
      const balance = () => room.run(gm, `return actor("Ada").system.chance.value`);
      expect(await room.run(gm, chanceLedger("Ada"))).toEqual([
        { kind: "grant", name: "Start", amount: 3, paid: 0 },
        { kind: "check", name: "Climbing", amount: -1, paid: 1 },
        { kind: "check", name: "Climbing", amount: 1, paid: 0 },
      ]);
      const again = `await api.check(actor("Ada"), { rules: "pool", skill: "climbing", task: "Wall" })`;
      await expect(room.run(owner, again)).rejects.toThrow("Ada has already tried this: a success with 25.");
      await room.run(owner, `dice(6); await api.reroll(latest("check"))`);
      await room.run(
        owner,
        `await system.src("play/requests/requests").answerRequest(latest("request"), actor("Ada"))`,
      );
      expect(await balance()).toBe(1);
      await room.run(gm, `await api.voidCheck(game.messages.contents[0])`);
      expect([await balance(), errors()]).toEqual([2, []]);
    });
  });

  describe("the world of format 2", () => {
    const STORED = {
      Ada: {
        strength: 3,
        mana: "4 of 6",
        chance: 1,
        experience: 14,
        items: "Climbing 3, Club 1, Coins 30, Giant, Hex, Potion 2",
      },
      Bram: { chance: 2, items: "Climbing 2, Coins 20, Rope 1", statuses: "poisoned" },
      Guard: { health: "10 of 10" },
      Recruit: { health: "9 of 10", statuses: "asleep" },
      Veteran: { health: "4 of 10" },
      clocks: { Escape: 2 },
    };

    it("opens whole, and its open reroll, a refund and a void work", async () => {
      const { room, writes, oldFields, errors, numbers } = open(fixture("2"));
      const gm = await room.join("gm");
      expect(oldFields()).toEqual([]);
      writes.length = 0;
      expect(await numbers()).toMatchObject(STORED);
      expect(writes).toEqual([]);

      const ledger = `return Object.values(system.src("play/advancement/ledger").experienceLines(actor("Ada"))).map(({ kind, amount }) => kind + " " + amount)`;
      expect(await room.run(gm, ledger)).toEqual(["award 5", "award 15", "purchase -6"]);
      const again = `await api.check(actor("Ada"), { rules: "pool", skill: "climbing", task: "Wall" })`;
      await expect(room.run(gm, again)).rejects.toThrow("Ada has already tried this");
      await playOn(room, gm);
      expect(errors()).toEqual([]);
    });

    it("takes an old export that arrives later with its numbers, and converts nothing that is made new", async () => {
      const { room, oldFields, numbers } = open();
      const [first, second] = ["1", "2"].map((format) => named(fixture(format).documents.Actor, "Ada"));
      await room.run(
        await room.join("gm"),
        `await api.loadExampleRules();
        await (await Actor.create({ name: "Blank", type: "character" })).importFromJSON(${JSON.stringify(JSON.stringify({ ...second, name: "Imported" }))});
        await Actor.create(${JSON.stringify({ ...second, name: "Created" })});
        await Actor.create(${JSON.stringify({ ...first, name: "Oldest", system: { ...first.system, format: undefined } })});
        await Actor.create({ name: "New", type: "character", system: { chance: { value: 4 }, health: { value: 3 } } });`,
      );
      expect(await numbers()).toMatchObject({
        Imported: STORED.Ada,
        Created: STORED.Ada,
        Oldest: { chance: 3, health: "7 of 6" },
        New: { chance: 4, health: "3 of 6" },
      });
      expect(oldFields()).toEqual([]);
    });

    it("leaves an actor that cannot be converted as it was, and stores the rest", async () => {
      const saved = unfinished();
      const { system: broken } = named(saved.documents.Actor, "Ada");
      broken.books = JSON.parse(JSON.stringify(broken.books).replaceAll(`\\"json\\":\\"{`, `\\"json\\":\\"`));
      const { room, stored } = open(saved);
      await room.join("gm");
      const { Actor: actors } = stored().documents;
      expect(named(actors, "Ada").system).toMatchObject({ format: 2, books: broken.books });
      expect(actors.filter(({ system }) => system.format < FORMAT)).toHaveLength(1);
    });
  });

  describe("a world of format 2 with gifts, a purchase and a reroll under way, folded books and a harmed original", () => {
    const { opened } = READ_BY_VERSION_2;

    it("has every number that version 2 read in it, also after playing on", async () => {
      const { room, oldFields, errors } = open(unfinished());
      const gm = await room.join("gm");
      expect(await room.run(gm, NUMBERS)).toEqual(opened);
      expect(oldFields()).toEqual([]);
      const reloaded = await room.join("gm");
      for (const [name, macro] of Object.entries(PLAYING_ON)) {
        await room.run(reloaded, macro);
        expect(await room.run(reloaded, NUMBERS), name).toEqual(READ_BY_VERSION_2[name]);
      }
      const folded = `await api.voidCheck(game.messages.find(({ system }) => system.actor?.name === "Bram"))`;
      await expect(room.run(gm, folded)).rejects.toThrow(/closed/i);
      expect(errors()).toEqual([]);
    });

    it("converts nothing twice in two tabs, and carries on after both were closed halfway", async () => {
      const { room, writes, oldFields, numbers } = open(unfinished());
      room.network.weather = { ...CALM, stall: 1, longestStall: 1000 };
      await room.open("gm");
      while (writes.length < 2) await room.clock.advance(10);
      await room.open("gm");
      while (writes.at(-1)!.tab === 1) await room.clock.advance(10);
      for (const tab of room.tabs) room.close(tab);
      expect(oldFields()).not.toEqual([]);

      room.network.weather = CALM;
      expect(await numbers()).toEqual(opened);
      expect(oldFields()).toEqual([]);
    });

    it("keeps what a player changes before a GM has come, and the tokens of an original that they harm", async () => {
      const { room, numbers } = open(unfinished());
      const player = await room.join("player1");
      await room.run(
        player,
        `await actor("Cleo").update({ "system.health.value": 9 });
        await actor("Guard").applyDamage(2);
        await token("Thrower").actor.items.getName("Dart").update({ "system.quantity": 4 });`,
      );
      room.close(player);
      const { Cleo, Guard, Untouched, Thrower } = opened;
      expect(await numbers()).toEqual({
        ...opened,
        Cleo: { ...Cleo, health: "9 of 12" },
        Guard: { ...Guard, health: "5 of 10" },
        Untouched: { ...Untouched, health: "5 of 10" },
        Thrower: { ...Thrower, health: "5 of 10", items: "Dart 4, Hex" },
      });
    });

    it("keeps a quantity that was typed on a token after it had used some", async () => {
      const saved = unfinished();
      const dart = named(named(saved.documents.Actor, "Guard").items, "Dart");
      const { delta } = named(
        saved.documents.Scene.flatMap(({ tokens }) => tokens),
        "Thrower",
      );
      delta.items = [{ ...dart, system: { ...dart.system, quantity: 7, absorbed: -2 } }];
      expect((await open(saved).numbers()).Thrower.items).toBe("Dart 7, Hex");
    });

    it("stores at the next start what could not be saved", async () => {
      const { room, oldFields, numbers } = open(unfinished());
      const gm = await room.open("gm");
      room.network.weather = { ...CALM, failedWrite: 1 };
      while (!room.network.faults.failedWrite) await room.clock.advance(10);
      room.network.weather = CALM;
      await room.clock.advance();
      room.close(gm);
      expect(oldFields()).not.toEqual([]);
      expect(await numbers()).toEqual(opened);
      expect(oldFields()).toEqual([]);
    });

    it("gives the tokens of an old scene their numbers when it arrives after its actors were converted", async () => {
      const saved = unfinished();
      const [gate] = saved.documents.Scene.splice(-1);
      const { room, numbers } = open(saved);
      await room.join("gm");
      await room.run(await room.join("gm"), `await Scene.create(${JSON.stringify(gate)});`);
      expect(await numbers()).toEqual(opened);
    });

    it("does so whatever has happened to those actors since, and for a token with a maximum of its own", async () => {
      const saved = unfinished();
      const { tokens } = named(saved.documents.Scene, "Gate");
      for (const name of ["Slain", "Thrower"])
        named(tokens, name).delta.system.attributes = { willpower: { value: 5 } };
      const { Slain, Thrower, Wounded } = await open(structuredClone(saved)).numbers();
      expect([Slain.mana, Thrower.mana]).toEqual(["8 of 10", "6 of 10"]);

      const [gate] = saved.documents.Scene.splice(-1);
      const { room, numbers } = open(saved);
      await room.run(
        await room.join("gm"),
        `await actor("Guard").applyDamage(-3);
        await actor("Guard").items.getName("Dart").update({ "system.quantity": 20 });`,
      );
      await room.run(await room.join("gm"), `await Scene.create(${JSON.stringify(gate)});`);
      const { mana, items } = Thrower;
      expect(await numbers()).toMatchObject({
        Slain: { health: Slain.health, mana: Slain.mana },
        Wounded: { health: Wounded.health },
        Thrower: { mana, items },
      });
    });

    it("places a condition that a void had returned and no tab had placed, also from an export", async () => {
      const saved = unfinished();
      const returned = { key: "shaken", source: "", wanted: true, spentBy: "", placed: false, ended: false };
      const [cleo, slain] = [
        named(saved.documents.Actor, "Cleo"),
        named(named(saved.documents.Scene, "Gate").tokens, "Slain"),
      ];
      const link = {
        after: null,
        height: 99,
        isSummary: false,
        postings: { conditions: { Returned00000000: returned } },
      };
      for (const volume of [cleo.system.books.actor, slain.delta.system.books[slain._id]])
        volume.last = JSON.stringify(link);
      const { _id, ...exported } = structuredClone(cleo);
      const { room, numbers } = open(saved);
      const gm = await room.join("gm");
      const Cleo = { ...opened.Cleo, statuses: "asleep, shaken" };
      const expected = { ...opened, Cleo, Slain: { ...opened.Slain, statuses: "dead, shaken" } };
      expect(await numbers()).toEqual(expected);
      await room.run(gm, `await actor("Cleo").importFromJSON(${JSON.stringify(JSON.stringify(exported))});`);
      expect(await numbers()).toMatchObject({ Cleo: { statuses: Cleo.statuses } });
    });

    it("gives an old token its numbers when it arrives without its scene", async () => {
      const saved = unfinished();
      const tokens = named(saved.documents.Scene, "Gate").tokens.splice(0);
      const { room, numbers } = open(saved);
      const paste = `await game.scenes.getName("Gate").createEmbeddedDocuments("Token", ${JSON.stringify(tokens)});`;
      await room.run(await room.join("gm"), paste);
      expect(await numbers()).toEqual(opened);
    });

    it("gives a copied token the numbers of its model, which had spent nothing when their original did", async () => {
      const saved = unfinished();
      const { tokens } = named(saved.documents.Scene, "Gate");
      const model = named(tokens, "Slain");
      const { books } = model.delta.system;
      books[model._id] = JSON.parse(JSON.stringify(books[model._id]).replaceAll("resources.mana", "resources.rage"));
      tokens.push({ ...structuredClone(model), _id: "CopyOfTheSlain00", name: "Copy" });
      const full = { health: opened.Slain.health, mana: "6 of 6" };
      expect(await open(saved).numbers()).toMatchObject({ Slain: full, Copy: full });
    });

    it("keeps what was left of a retired resource, for the day that it returns", async () => {
      const saved = unfinished();
      const stored = saved.documents.Setting.find(({ key }) => key.endsWith(".houseRules"));
      const rules = JSON.parse(stored.value);
      stored.value = JSON.stringify({ ...rules, resources: [{ ...rules.resources[0], retired: true }] });
      const { room, numbers } = open(saved);
      await room.run(await room.join("gm"), `await setting("houseRules", ${JSON.stringify(rules)});`);
      expect(await numbers()).toEqual(opened);
    });

    it("keeps the sums in a resource that was called Money and had a maximum", async () => {
      const asMoney = (data) => JSON.stringify(data).replaceAll(/\bmana\b/g, "money");
      const purses = asMoney(opened).replaceAll(/("money":"\d+ of )\d+/g, "$1null");
      expect(await open(JSON.parse(asMoney(unfinished()))).numbers()).toEqual(JSON.parse(purses));
    });

    it("puts right the marks of defeat, as version 2 did whenever a GM joined", async () => {
      const saved = unfinished();
      const { tokens } = named(saved.documents.Scene, "Gate");
      named(tokens, "Thrower").delta.effects = named(tokens, "Slain").delta.effects.splice(0);
      expect(await open(saved).numbers()).toEqual(opened);
    });

    it("converts a token on which only a quantity was typed, and lets it inherit the rest", async () => {
      const saved = unfinished();
      const dart = named(named(saved.documents.Actor, "Guard").items, "Dart");
      // Typed before the guard in the sidebar threw one.
      const typed = { ...dart, system: { ...dart.system, quantity: 5, absorbed: 0 } };
      named(named(saved.documents.Scene, "Gate").tokens, "Untouched").delta.items = [typed];
      expect(await open(saved).numbers()).toMatchObject({ Untouched: { ...opened.Untouched, items: "Dart 4, Hex" } });

      const [gate] = saved.documents.Scene.splice(-1);
      const { room, numbers } = open(saved);
      await room.join("gm");
      await room.run(await room.join("gm"), `await Scene.create(${JSON.stringify(gate)});`);
      expect(await numbers()).toMatchObject({ Untouched: { mana: opened.Untouched.mana } });
    });

    it("leaves the gifts that were under way out of an export", async () => {
      const { _id, ...exported } = named(unfinished().documents.Actor, "Ada");
      const { room, numbers } = open(unfinished());
      await room.run(await room.join("gm"), `await Actor.create(${JSON.stringify({ ...exported, name: "Twin" })});`);
      expect(await numbers()).toEqual({ ...opened, Twin: opened.Ada });
    });
  });

  it("opens the world of today's format as it was saved, writes nothing, and plays on", async () => {
    const { world, numbers } = fixture("3");
    const { room, writes, errors } = open(world);
    const gm = await room.join("gm");
    expect([await room.run(gm, NUMBERS), writes]).toEqual([numbers, []]);
    expect(numbers).toMatchObject({
      Ada: { mana: "4 of 6", experience: 14, items: "Climbing 3, Club 1, Coins 30, Giant, Hex, Potion 2" },
      Bram: { chance: 2, items: "Climbing 2, Coins 20, Rope 1" },
      Cleo: { health: "11 of 16", items: "Rations 2", statuses: "bleeding" },
      Pedlar: { items: "Rations 2" },
      Recruit: { health: "9 of 10", statuses: "asleep" },
      Veteran: { health: "4 of 10" },
    });
    await playOn(room, gm);
    expect(errors()).toEqual([]);
  });

  it("goes on showing training in an old world or game file that plays only the pool, and in no new one", async () => {
    const saved = fixture("2");
    const [like] = saved.documents.Setting;
    saved.documents.Setting.push({
      ...like,
      _id: "poolOnly00000000",
      key: "schicksal-chance.ruleSets",
      value: '"pool"',
    });
    const old = open(saved).room;
    expect(await old.run(await old.join("gm"), `return setting("poolTraining")`)).toBe(true);

    const { room } = open();
    const gm = await room.join("gm");
    const afterImport = (format: number) =>
      room.run(
        gm,
        `await api.importGame({ system: "schicksal-chance", houseRules: { format: ${format} }, settings: { ruleSets: "pool" } });
        return setting("poolTraining");`,
      );
    expect([await afterImport(FORMAT), await afterImport(2)]).toEqual([false, true]);
  });

  it("stamps a new world, and writes nothing else", async () => {
    const { room, writes } = open();
    expect(await room.run(await room.join("gm"), `return setting("format")`)).toBe(FORMAT);
    expect(writes).toEqual([{ type: "Setting", tab: 1 }]);
  });

  it("writes nothing to a world of a newer version, not even what is under way in it", async () => {
    const saved = unfinished();
    saved.documents.Setting.find(({ key }) => key === "schicksal-chance.format").value = String(FORMAT + 1);
    const { room, writes } = open(saved);
    await room.join("gm");
    expect(writes).toEqual([]);
  });
});
