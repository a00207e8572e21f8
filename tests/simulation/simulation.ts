import { USERS, type UserName } from "../../preview/shared/protocol.ts";
import { CALM, type Weather } from "./network.ts";
import { Oracle } from "./oracle.ts";
import type { Action } from "./player.ts";
import { Room, type Tab } from "./room.ts";
import { SET_UP, type Member } from "./world.ts";

export const STORM: Weather = {
  stall: 0.002,
  longestStall: 180_000,
  failedWrite: 0.04,
  repeatedWrite: 0.03,
  missedUpdate: 0.002,
};

const OPERATIONS_A_ROUND = 250;
const MOST_TABS = 3;
const HOUR = 3_600_000;

const FOR_ALL = { roll: 30, reroll: 30, answer: 14, oppose: 4, give: 14, pay: 6, applyDamage: 14, delete: 3 };
const FOR_HEROES = { use: 24, buy: 12, refund: 8, trade: 22, rest: 2 };
const RULINGS = { rule: 24, voidUse: 5, setAmount: 3, request: 5, judge: 3, reveal: 6, reopen: 4, forget: 1 };
const FIGHTING = { nextTurn: 20, previousTurn: 8, mob: 5, inflict: 3 };
const FOR_GMS = { ...RULINGS, ...FIGHTING, grant: 8, tick: 6, typeNumber: 10, editOriginal: 3, duplicate: 1 };

const isGm = ({ user }: Tab) => !user.startsWith("player");

const actionsFor = (tab: Tab, { isHero }: Member) => ({
  ...FOR_ALL,
  ...(isHero && FOR_HEROES),
  ...(isGm(tab) && FOR_GMS),
  ...(isGm(tab) && isHero && { award: 8, takeBack: 8, undoRest: 5 }),
});

export interface Report {
  problems: string[];
  counts: Record<string, number>;
}

/** Plays one world. A tab that misses updates plays on until its round is over. Then the faults stop, and all is audited. */
export async function simulate(system: string, seed: number, operations: number, weather = STORM): Promise<Report> {
  const room = new Room(system, { seed, generation: seed % 2 ? 13 : 14 });
  const { random, clock, network } = room;
  const oracle = new Oracle(network.world, (tab) => network.deaf.has(tab));
  const { problems } = oracle;
  network.onWrite = (operation, tab) => oracle.observe(operation, tab);
  const cast = await room.run<Member[]>(await room.join("gm"), SET_UP);
  oracle.forgetWhatWasTold();
  network.isUnkind = seed % 4 < 2;
  const counts: Record<string, number> = {};
  const count = (name: string) => (counts[name] = (counts[name] ?? 0) + 1);
  const skews = Object.fromEntries(Object.keys(USERS).map((user) => [user, random.between(-3 * HOUR, 3 * HOUR)]));
  const open = (user: UserName) => room.open(user, skews[user]);

  async function comeOrGo(tab: Tab | undefined): Promise<void> {
    const move = tab ? random.weighted({ reload: 2, leave: 4, join: room.tabs.length < MOST_TABS ? 4 : 0 }) : "join";
    count(move);
    if (move !== "join") room.close(tab!);
    if (move !== "leave") await open(move === "reload" ? tab!.user : random.pick(Object.keys(USERS) as UserName[]));
  }

  function play(tab: Tab, action: Action, actor: string): void {
    const other = random.pick(cast.filter(({ uuid }) => uuid !== actor)).uuid;
    const tally = oracle.tally(tab.line!, action);
    tally.begun++;
    if (!room.tabs.some(isGm)) count("operations with no GM");
    if (network.deaf.has(tab.line!)) count("operations while behind");
    tab
      .client!.run<string>(
        `globalThis.isStormy = true; return player.act("${action}", ${JSON.stringify({ actor, other })})`,
      )
      .then(
        (outcome) => {
          if (outcome !== "waits") tally[outcome === "done" ? "done" : "refused"]++;
          count(outcome === "done" ? action : ["idle", "waits"].includes(outcome) ? outcome : "refused or failed");
        },
        (error) => problems.push(`${action} threw: ${error.stack}`),
      );
  }

  async function audit(): Promise<void> {
    network.weather = CALM;
    await Promise.all(room.tabs.map(({ client }) => client?.run("globalThis.isStormy = false;")));
    await clock.advance();
    for (const tab of room.tabs.filter(({ line }) => network.deaf.has(line!))) room.close(tab);
    const visitor = await room.join("gm");
    oracle.audit(cast, JSON.parse(await visitor.client!.run("return player.cards();")));
    if (room.tabs.length > MOST_TABS) room.close(visitor);
    problems.push(...room.errors.splice(0), ...room.tabs.flatMap(({ client }) => client!.errors.splice(0)));
  }

  for (const user of ["player1", "player2"] as const) await open(user);
  let done = 0;
  while (done < operations && !problems.length) {
    network.weather = weather;
    const end = Math.min(operations, done + OPERATIONS_A_ROUND);
    while (done < end) {
      await clock.advance(random.between(0, random.chance(0.3) ? 100 : 2500));
      const ready = room.tabs.filter(({ client }) => client);
      const actor = random.chance(0.4) ? cast[0] : random.pick(cast);
      const owners = ready.filter(({ user }) => actor.owners.includes(user));
      if (!owners.length && (ready.length < room.tabs.length || room.tabs.length >= MOST_TABS || random.chance(0.8)))
        continue;
      if (!owners.length || random.chance(0.015)) {
        await comeOrGo(owners.length ? random.pick(ready) : undefined);
        done++;
        continue;
      }
      const tab = random.pick(owners);
      const action = random.weighted(actionsFor(tab, actor));
      play(tab, action, actor.uuid);
      done++;
      // The same click again, at the same moment: from this tab or another.
      if (action in { ...FOR_ALL, ...FOR_HEROES } && done < end && random.chance(0.2)) {
        play(random.pick(owners), action, actor.uuid);
        done++;
      }
    }
    await audit();
  }
  return {
    problems: problems.map((problem) => `Seed ${seed}, by operation ${done}: ${problem}`),
    counts: { operations: done, ...counts, ...oracle.counts, ...network.faults },
  };
}
