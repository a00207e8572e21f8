import { readFileSync } from "node:fs";
import { joinHeadless, type HeadlessClient } from "../../preview/server/headless-client.ts";
import { emptyWorld } from "../../preview/server/new-world.ts";
import { Store } from "../../preview/server/store.ts";
import { World, type SavedWorld } from "../../preview/server/world.ts";
import type { Generation, UserName } from "../../preview/shared/protocol.ts";
import { readLanguage } from "../../scripts/lib/languages.ts";
import { Clock } from "../support/clock.ts";
import { Network } from "./network.ts";
import { Random } from "./random.ts";

const manifest = JSON.parse(readFileSync(new URL("../../system.json", import.meta.url), "utf8"));
const english = JSON.stringify(readLanguage("en"));

/** For macros. `dice(3)` makes every d6 show 3 from then on. */
const AT_HAND = `
  const { api } = game.system;
  const actor = (name) => game.actors.getName(name);
  const token = (name) => game.scenes.contents.flatMap(({ tokens }) => tokens.contents).find((each) => each.name === name);
  const latest = (type) => game.messages.contents.findLast((message) => message.type === type);
  const setting = (key, ...value) => game.settings[value.length ? "set" : "get"]("schicksal-chance", key, ...value);
  const dice = (face) => (CONFIG.Dice.randomUniform = () => 1 - (face - 0.5) / 6);`;

export interface Tab {
  user: UserName;
  closed: boolean;
  /** Its number on the network. */
  line?: number;
  /** Absent while the tab loads. */
  client?: HeadlessClient;
}

/** One world on a virtual clock, and the tabs that have it open. */
export class Room {
  readonly clock = new Clock();
  readonly random: Random;
  readonly network: Network;
  readonly errors: string[] = [];
  tabs: Tab[] = [];

  constructor(
    readonly system: string,
    { seed = 1, generation = 14 as Generation, saved = emptyWorld() as SavedWorld } = {},
  ) {
    this.random = new Random(seed);
    // The server draws ids, and those break ties.
    Math.random = new Random(-seed).next;
    const setup = { generation, manifest, modules: [], packs: [], now: () => this.clock.now };
    this.network = new Network(new World(setup, saved), this.clock, this.random);
  }

  /** Starts to load a tab; it is ready once the clock has moved on. */
  async open(user: UserName, skew = 0): Promise<Tab> {
    // The first client of a process is bundled in real time, which the virtual clock must not run past.
    await (warmedUp ??= joinHeadless(new Store(this.network.world), "player1").then((client) => client.close()));
    const tab: Tab = { user, closed: false };
    const globals = { ...this.clock.globalsFor(tab, skew), TextEncoder, performance, random: this.random };
    const system = `Math.random = random.next; ${this.system}`;
    // Others see the user come online while the tab is still loading.
    const loaded = new Promise<void>((resolve) =>
      this.clock.at(this.clock.now + this.random.between(2000, 8000), resolve),
    );
    const readText = () => loaded.then(() => english);
    void joinHeadless(this.network, user, { system, globals, readText }).then((client) => (tab.client = client));
    this.network.onConnect.push((line) => (tab.line = line));
    this.tabs.push(tab);
    return tab;
  }

  async join(user: UserName): Promise<Tab> {
    const tab = await this.open(user);
    await this.clock.advance();
    return tab;
  }

  close(tab: Tab): void {
    tab.closed = true;
    tab.client!.close();
    this.errors.push(...tab.client!.errors);
    this.tabs = this.tabs.filter((other) => other !== tab);
  }

  /** Runs a macro, and waits until the table is quiet again. */
  async run<T>(tab: Tab, code: string): Promise<T> {
    const result = tab.client!.run<T>(`${AT_HAND} ${code}`);
    await Promise.all([result, this.clock.advance()]);
    return result;
  }
}

let warmedUp: Promise<void> | undefined;
