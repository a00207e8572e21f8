import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { bundleSystem } from "./bundle.ts";
import { Room } from "./room.ts";

const system = await bundleSystem();

it.each([13, 14] as const)("opens the world of format 2 whole on v%i, and plays on", async (generation) => {
  const saved = JSON.parse(readFileSync("tests/fixtures/world-format-2.json", "utf8"));
  const room = new Room(system, { generation, saved });
  const writes: string[] = [];
  room.network.onWrite = ({ type }) => writes.push(type);
  const gm = await room.join("gm");
  const read = () =>
    room.run(
      gm,
      `const [ada, bram] = [actor("Ada"), actor("Bram")];
      return {
        chance: [ada, bram].map(({ system }) => system.chance.value),
        experience: ada.system.experience,
        climbing: ada.items.getName("Climbing").system.value,
        strength: ada.system.attributes.strength.value,
        mana: ada.system.resources.mana.value,
        rope: [ada, bram].map(({ items }) => Boolean(items.getName("Rope"))),
        coins: [ada, bram].map(({ items }) => items.getName("Coins").system.quantity),
        potions: ada.items.getName("Potion").system.quantity,
        journals: game.journal.size,
        recruit: token("Recruit").actor.system.health.value,
        veteran: token("Veteran").actor.system.health.value,
        statuses: [bram, token("Recruit").actor].flatMap(({ statuses }) => [...statuses]),
        clock: api.clocks.get(game.journal.getName("Escape").id).value,
      };`,
    );
  const stored = {
    chance: [1, 2],
    experience: 14,
    climbing: 3,
    strength: 3,
    mana: 4,
    rope: [false, true],
    coins: [30, 20],
    potions: 2,
    journals: 2,
    recruit: 9,
    veteran: 4,
    statuses: ["poisoned", "asleep"],
    clock: 2,
  };
  expect(await read()).toEqual(stored);
  expect(JSON.stringify(room.network.world.toJSON().documents)).not.toMatch(/"books"|"absorbed":\{|"unsaved":true/);
  writes.length = 0;
  await room.join("gm");
  expect(writes).toEqual([]);

  await room.run(
    gm,
    `dice(6);
    await api.reroll(latest("check"));
    await api.refund(actor("Ada"));
    await api.voidCheck(game.messages.find(({ type }) => type === "use"));`,
  );
  expect(await read()).toEqual({ ...stored, chance: [1, 0], experience: 20, climbing: 2, veteran: 10 });
  expect(gm.client!.errors).toEqual([]);
});
