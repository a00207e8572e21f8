// What a long campaign costs: in stored bytes, in the size of writes and in time. It runs without a browser.
import { bundleSystem } from "../simulation/bundle.ts";
import { Room, type Tab } from "../simulation/room.ts";
import { hero } from "./actors.ts";
import { atMost, ratio, type Row } from "./report.ts";
import { pair, timeOf } from "./sampling.ts";

const [EVENINGS, CHECKS_AN_EVENING] = [200, 150];
/** An account keeps fewer receipts than two evenings bring, so the checks of earlier ones leave no trace. */
const FULL_EVENINGS = 2;

const harm = (formula: string) => ({ kind: "harm", resource: "health", formula });
const CAST = `
  await api.loadExampleRules();
  const attributes = Object.fromEntries(["strength", "constitution", "willpower"].map((key) => [key, { value: 4 }]));
  const hero = ${JSON.stringify(hero("Hero"))};
  const hex = { cost: { resource: "mana", amount: 1 }, consequences: [${JSON.stringify(harm("1"))}, { kind: "condition", condition: "shaken" }] };
  const club = { attribute: "strength", against: "difficulty", difficulty: "10", consequences: [${JSON.stringify(harm("1"))}] };
  hero.items.push({ type: "power", name: "Hex", system: { use: hex } }, { type: "gear", name: "Club", system: { use: club } });
  for (const name of ["Hero", "Novice"]) await Actor.create({ ...hero, name, system: { attributes, approved: true } });
  const guard = await Actor.create({ name: "Guard", type: "npc", system: { attributes, health: { value: 500, max: 500 } } });
  await Scene.create({ name: "Gate", tokens: [{ name: "Guard", actorId: guard.id }] });`;

const use = (item: string, target: string) =>
  `await api.use(actor("Hero").items.getName("${item}"), { rules: "pool", targets: [${target}] });`;
const BLOW = `dice(4); ${use("Club", `token("Guard").actor`)}`;

/** Every other check fails, and every other failure is rerolled. One in ten names a task. */
const checks = (count: number) => `
  for (let made = 0; made < ${count}; made++) {
    dice(made % 2 ? 2 : 5);
    const task = made % 10 ? undefined : "Task " + made;
    const card = await api.check(actor("Hero"), { rules: "pool", skill: "climbing", difficulty: 28, task });
    dice(5);
    if (made % 4 === 3) await api.reroll(card);
  }`;

/** The hex costs the hero mana, harms them and gives a condition, so that each of their accounts fills up. */
const evening = (count: number, buys: boolean) => `
  ${use("Hex", `actor("Hero")`)}
  ${checks(count)}
  ${buys ? `await api.raise(actor("Hero"), { skill: "skill-0" }); await api.refund(actor("Hero"));` : ""}
  await api.endEvening({ experience: 3 });
  await ChatMessage.deleteDocuments([], { deleteAll: true });`;

const bytesOf = (data: unknown): number => Buffer.byteLength(JSON.stringify(data));

async function sitDown(): Promise<{ room: Room; gm: Tab }> {
  const room = new Room(await bundleSystem());
  const gm = await room.join("gm");
  await room.run(gm, CAST);
  return { room, gm };
}

export async function campaign(): Promise<Row[]> {
  const { room, gm } = await sitDown();
  let largest = 0;
  room.network.onWrite = (operation) => (largest = Math.max(largest, bytesOf(operation)));
  for (let left = EVENINGS; left > 0; left--) {
    await room.run(gm, evening(left > FULL_EVENINGS ? 0 : CHECKS_AN_EVENING, left % 10 === 1));
  }
  const stored = bytesOf(await room.run(gm, `return actor("Hero").toObject()`));
  const preparing = (name: string) => () =>
    timeOf(() => room.run(gm, `for (let made = 0; made < 20; made++) actor("${name}").reset();`));
  const [veteran, novice] = await pair({ rounds: 15, warmUp: 3 }, preparing("Hero"), preparing("Novice"));
  return [
    atMost("A character after 200 evenings of 150 checks", stored, 100_000, "bytes"),
    atMost("The largest write during them", largest, 10_000, "bytes"),
    ratio("Preparing that character 20 times / a new one", veteran.spent, novice.spent, "ms", 1.5),
  ];
}

export async function tokens(): Promise<Row[]> {
  const { room, gm } = await sitDown();
  const size = async () => bytesOf(await room.run(gm, `return token("Guard").toObject()`));
  const copyAndStrike = `const original = token("Guard"), { parent } = original, data = original.toObject();
    await original.delete();
    await parent.createEmbeddedDocuments("Token", [data]);
    ${BLOW}`;
  await room.run(gm, BLOW.repeat(10));
  const struck = await size();
  await room.run(gm, copyAndStrike);
  const first = await size();
  for (let generation = 2; generation <= 20; generation++) await room.run(gm, copyAndStrike);
  return [
    atMost("A token after 10 blows", struck, 3000, "bytes"),
    ratio("… after 20 generations of copying and a blow / after one", await size(), first, "bytes", 1),
  ];
}

/** The log holds copies of a check by an actor who has since been deleted. */
export async function longLog(): Promise<Row[]> {
  const founding = await sitDown();
  await founding.room.run(
    founding.gm,
    `await api.check(actor("Novice"), { rules: "d20", attribute: "strength", difficulty: 12 });
    await actor("Novice").delete();`,
  );
  async function blowAmong(length: number) {
    const saved = structuredClone(founding.room.network.world.toJSON());
    const [card] = saved.documents.ChatMessage;
    saved.documents.ChatMessage = Array.from({ length }, (_, n) => ({ ...card, _id: String(n).padStart(16, "c") }));
    const room = new Room(founding.room.system, { saved });
    const gm = await room.join("gm");
    return () => timeOf(() => room.run(gm, BLOW));
  }
  const [many, few] = await pair({ rounds: 30, warmUp: 5 }, await blowAmong(30_000), await blowAmong(300));
  return [ratio("A blow with 30,000 messages in the log / 300", many.spent, few.spent, "ms", 1.2)];
}
