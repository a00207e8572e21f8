// Round trips and the work at a GM's start, on the simulation's virtual clock and without a browser.
import { USERS } from "../../preview/shared/protocol.ts";
import { bundleSystem } from "../simulation/bundle.ts";
import { CALM } from "../simulation/network.ts";
import { Room } from "../simulation/room.ts";
import { atMost, ratio, type Row } from "./report.ts";
import { median } from "./sampling.ts";

const ONE_WAY_MS = 50;
const FAILURE = `{ rules: "pool", attribute: "strength", difficulty: 30 }`;

const CAST = `for (const name of ["Hero", "Rival"]) await Actor.create({ name, type: "character",
  ownership: { ${USERS.player1.id}: 3 }, system: { attributes: { strength: { value: 2 } }, chance: { value: 3 } } });`;

/** Round trips from each of a player's calls until its result is on their card, and until all its writes have landed. */
export async function roundTrips(gmTabs: number) {
  const room = new Room(await bundleSystem());
  const gm = await room.join("gm");
  for (let tabs = 1; tabs < gmTabs; tabs++) await room.join("gm");
  await room.run(gm, CAST);
  const player = await room.join("player1");
  room.network.weather = { ...CALM, latency: ONE_WAY_MS };
  const tripsOf = (call: string) =>
    room.run<{ shown: number; done: number }>(
      player,
      `const start = Date.now(), trips = () => (Date.now() - start) / ${2 * ONE_WAY_MS};
      let shown;
      const hook = Hooks.on("schicksal-chance.verdictChange", () => void (shown = trips()));
      await ${call};
      Hooks.off("schicksal-chance.verdictChange", hook);
      return { shown, done: trips() };`,
    );
  await room.run(player, "dice(2);");
  const task = await tripsOf(`api.check(actor("Hero"), { ...${FAILURE}, task: "Wall" })`);
  await room.run(player, "dice(4);");
  const reroll = await tripsOf(`api.reroll(latest("check"))`);
  await room.run(gm, `await api.request([actor("Hero")], ${FAILURE});`);
  const answer = await tripsOf(`player.answerRequest(latest("request"), actor("Hero"))`);
  const opposed = await tripsOf(`api.oppose({ actor: actor("Hero"), rules: "pool", attribute: "strength" },
    { actor: actor("Rival"), attribute: "strength", modifier: 5 })`);
  return { reroll, answer, task, opposed };
}

const TRIPS = {
  reroll: ["Round trips of a reroll", 2],
  answer: ["… of an answer to a request", 2],
  task: ["… of a check with a task", 2],
  opposed: ["… of an opposed roll with both sides rolled", 3],
} as const;

export async function trips(): Promise<Row[]> {
  const runs = [await roundTrips(1), await roundTrips(2)];
  return Object.entries(TRIPS).map(([name, [measure, limit]]) => {
    const [shown, done] = ["shown", "done"].map((end) => Math.max(...runs.map((run) => run[name][end])));
    return { ...atMost(measure, done, limit), result: `${done}; the result shows after ${shown}` };
  });
}

/** Milliseconds from the `ready` hook until all that it set off is over, in a world of so many d20 checks. */
async function startWith(system: string, checks: number): Promise<number> {
  const founding = new Room(system);
  const roll = `await api.check(actor("Hero"), { rules: "d20", attribute: "strength", difficulty: 12 });`;
  await founding.run(await founding.join("gm"), CAST + roll);
  const saved = structuredClone(founding.network.world.toJSON());
  const [card] = saved.documents.ChatMessage;
  saved.documents.ChatMessage = Array.from({ length: checks }, (_, index) => ({
    ...card,
    _id: String(index).padStart(16, "c"),
  }));
  const room = new Room(`Hooks.once("ready", () => void (globalThis.readyAt = performance.now())); ${system}`, {
    saved,
  });
  const times = [];
  for (let sample = 0; sample < 3; sample++) {
    const gm = await room.join("gm");
    times.push(await gm.client!.run<number>("return performance.now() - readyAt;"));
    room.close(gm);
  }
  return median(times);
}

export async function start(): Promise<Row[]> {
  const system = await bundleSystem();
  const [few, many] = [await startWith(system, 2000), await startWith(system, 20_000)];
  return [ratio("Work at the GM's start, 20,000 d20 checks / 2,000", many, few, "ms", 12)];
}
