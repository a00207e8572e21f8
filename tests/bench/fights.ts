// What a large fight costs against a small one, in work and in writes. It runs without a browser.
import { bundleSystem } from "../simulation/bundle.ts";
import { Room } from "../simulation/room.ts";
import { ratio, type Row } from "./report.ts";
import { pair, timeOf } from "./sampling.ts";

const CAST = `await api.loadExampleRules();
  const attributes = { strength: { value: 3 }, dexterity: { value: 3 } };
  const use = { attribute: "strength", against: "opposed", defence: ["dexterity"], consequences: [{ kind: "harm", resource: "health", formula: "1" }] };
  const health = { value: 500, max: 500 };
  await Actor.createDocuments([
    { name: "Goblin", type: "npc", system: { attributes, health }, items: [{ name: "Knife", type: "gear", system: { use } }] },
    ...[1, 2, 3].map((n) => ({ name: "Guard " + n, type: "npc", system: { attributes, health } })),
  ]);`;

const place = (count: number) => `
  const tokens = Array.from({ length: ${count} }, (_, n) => ({ name: "Goblin " + n, actorId: actor("Goblin").id }));
  const scene = await Scene.create({ name: "Cave", tokens });
  globalThis.goblins = scene.tokens.map((token) => token.actor);`;

/** The guards defend by themselves, and every attack lands. */
const ATTACK = `dice(3);
  const knives = goblins.map(({ items }) => items.getName("Knife"));
  await api.useTogether(knives, { rules: "pool", modifier: 1, targets: [1, 2, 3].map((n) => actor("Guard " + n)) });`;

const BLEED = `for (const goblin of goblins) await goblin.toggleStatusEffect("bleeding");
  const combatants = scene.tokens.map(({ id, actorId }) => ({ sceneId: scene.id, tokenId: id, actorId }));
  globalThis.fight = await Combat.create({ combatants, active: true });
  await fight.startCombat();`;

/** Each sample is taken in a new world, after the same deed has been done there once. */
async function compare(name: string, setUp: string, deed: string): Promise<Row[]> {
  const system = await bundleSystem();
  const sampleOf = (count: number) => async () => {
    const room = new Room(system);
    const gm = await room.join("gm");
    await room.run(gm, CAST + place(count) + setUp);
    await room.run(gm, deed);
    let writes = 0;
    room.network.onWrite = () => void writes++;
    const { spent } = await timeOf(() => room.run(gm, deed));
    room.close(gm);
    if (room.errors.length) throw new Error(room.errors.join("\n"));
    return { spent, writes };
  };
  const [many, few] = await pair({ rounds: 5, warmUp: 1 }, sampleOf(30), sampleOf(3));
  return [ratio(name, many.spent, few.spent, "ms", 12), ratio("… its writes", many.writes, few.writes, "writes", 12)];
}

export const mob = (): Promise<Row[]> => compare("A mob of 30, with defences and harm / of 3", "", ATTACK);

export async function turns(): Promise<Row[]> {
  return [
    ...(await compare("The next turn, 30 combatants who all bleed / 3", BLEED, "await fight.nextTurn();")),
    ...(await compare(
      "A round skipped, so that all 30 tick / 3",
      BLEED,
      "await fight.update({ round: fight.round + 1 });",
    )),
  ];
}
