import { inject } from "vitest";
import { joinHeadless, type HeadlessClient } from "../../../preview/server/headless-client.ts";
import { newWorld, type WorldName } from "../../support/worlds.ts";
import { Store } from "../../../preview/server/store.ts";
import { World } from "../../../preview/server/world.ts";
import { USERS, type Generation, type UserName } from "../../../preview/shared/protocol.ts";
import { Random } from "../../simulation/random.ts";
import { Clock } from "../../support/clock.ts";

const { manifest, packs, files, system, client } = inject("prepared");

const SYSTEM = `${system}
  globalThis.staged = [];
  CONFIG.Dice.randomUniform = () => staged.shift() ?? 1 - unstaged();
  globalThis.notices = [];
  for (const kind of ["info", "warn", "error"]) ui.notifications[kind] = (text) => notices.push(text);`;

const AT_HAND = `const { api } = game.system, { src } = system, actor = (name) => game.actors.getName(name);`;

/** One user's tab. Every call waits until the whole table is quiet again, timers included. */
export class Client {
  constructor(
    private readonly client: HeadlessClient,
    private readonly clock: Clock,
    private readonly leave: () => void,
  ) {}

  /** Runs a macro with `api`, `actor(name)` and `src("play/checks/check")` at hand. Its result comes back through JSON. */
  async run<T = unknown>(script: string): Promise<T> {
    const result = this.client.run<T>(`${AT_HAND} { ${script} }`);
    await Promise.all([result.catch(() => undefined), this.clock.advance()]);
    const json = JSON.stringify(await result);
    return json && JSON.parse(json);
  }

  /** The next dice that this client rolls show these faces. Calls add up. */
  stageDice(sides: number, faces: number[]): Promise<void> {
    return this.run(`staged.push(${faces.map((face) => 1 - (face - 0.5) / sides)});`);
  }

  /** The next pool of this many d6 adds up to `total`. */
  stagePool(dice: number, total: number): Promise<void> {
    const faces = Array.from({ length: dice }, (_, die) => Math.floor((total + die) / dice));
    return this.stageDice(6, faces);
  }

  setSetting(key: string, value: unknown): Promise<void> {
    return this.run(`await game.settings.set("${manifest.id}", "${key}", ${JSON.stringify(value)});`);
  }

  /** The texts of this client's notifications so far. */
  notifications(): Promise<string[]> {
    return this.run("return notices;");
  }

  close(): Promise<void> {
    this.leave();
    return this.clock.advance();
  }
}

/** One world in memory and on a virtual clock, and the people at it. */
export class Table {
  readonly clock = new Clock();
  readonly store: Store;
  readonly #clients: HeadlessClient[] = [];
  #lastStamp = 0;
  readonly #allowed: RegExp[] = [];

  constructor(
    readonly core: Generation,
    world: WorldName,
  ) {
    const setup = { generation: core, manifest, packs, modules: [], now: () => this.#stamp() };
    this.store = new Store(new World(setup, newWorld(world, setup)));
  }

  /** Writes take no time here, but no two reach a real server in the same millisecond if one waits for the other. */
  #stamp(): number {
    return (this.#lastStamp = Math.max(this.#lastStamp + 1, this.clock.now));
  }

  get unexpectedErrors(): string[] {
    const errors = this.#clients.flatMap((each) => each.errors);
    return errors.filter((error) => !this.#allowed.some((pattern) => pattern.test(error)));
  }

  userId(user: UserName): string {
    return USERS[user].id;
  }

  /** For a test that provokes an error on purpose. */
  allowError(pattern: RegExp): void {
    this.#allowed.push(pattern);
  }

  /** Joining twice as one user opens a second tab. */
  async join(user: UserName, { lang = "en" } = {}): Promise<Client> {
    const tab = { closed: false };
    const onPageHide: (() => void)[] = [];
    const addEventListener = (type: string, listener: () => void) => type === "pagehide" && onPageHide.push(listener);
    // Seeded, so that no test passes or fails by luck.
    const unstaged = new Random(this.#clients.length + 1).next;
    const globals = { ...this.clock.globalsFor(tab), addEventListener, unstaged, TextEncoder, TextDecoder, URL };
    const readText = async (path: string) => files[path];
    const joined = await joinHeadless(this.store, user, { system: SYSTEM, client, language: lang, globals, readText });
    this.#clients.push(joined);
    await this.clock.advance();
    return new Client(joined, this.clock, () => {
      for (const listener of onPageHide) listener();
      tab.closed = true;
      queueMicrotask(joined.close);
    });
  }
}
