import type { Browser, Page } from "@playwright/test";
import type { Faults } from "../../../preview/server/faults.ts";
import type { Generation, UserName } from "../../../preview/shared/protocol.ts";
import { seedDice } from "./dice.ts";
import type { Host, Seat } from "./host.ts";
import { Tabs } from "./tabs.ts";

export async function untilReady(page: Page): Promise<void> {
  const outcome = await page.waitForFunction("globalThis.game?.ready || document.body?.dataset.failure", undefined, {
    timeout: 30_000,
  });
  const failure = await outcome.jsonValue();
  if (failure !== true) throw new Error(`The game did not start: ${String(failure)}`);
}

/** One world, and the people at it. It collects every console error and page error of their pages. */
export class Table {
  readonly core: Generation;
  readonly #host: Host;
  readonly #tabs: Tabs;
  readonly #taken: Page[] = [];
  readonly #seats = new Map<Page, [UserName, Seat]>();
  readonly #errors: string[] = [];
  readonly #allowed: RegExp[] = [];
  readonly #scripts: string[] = [];

  constructor(host: Host, tabs: Tabs | Browser, core: Generation) {
    this.#host = host;
    this.#tabs = tabs instanceof Tabs ? tabs : new Tabs(tabs);
    this.core = core;
  }

  /** Makes the next matching write fail, or keeps it waiting. */
  get faults(): Faults {
    return this.#host.faults;
  }

  get unexpectedErrors(): string[] {
    return this.#errors.filter((error) => !this.#allowed.some((pattern) => pattern.test(error)));
  }

  userId(user: UserName): string {
    return this.#host.userId(user);
  }

  /** For a test that provokes an error on purpose. */
  allowError(pattern: RegExp): void {
    this.#allowed.push(pattern);
  }

  /** Runs a script first in every page that joins from now on. */
  beforeLoad(script: string): void {
    this.#scripts.push(script);
  }

  /** A page in a browser context of its own, with `game.ready` true. */
  async join(user: UserName, { lang = "en", theme = "dark" }: Partial<Seat> = {}): Promise<Page> {
    const page = await this.#tabs.take();
    this.#taken.push(page);
    for (const script of this.#scripts) await page.context().addInitScript(script);
    return this.#enter(page, user, { lang, theme });
  }

  /** The same user again, in the same browser. */
  async secondTab(page: Page): Promise<Page> {
    const seat = this.#seats.get(page);
    if (!seat) throw new Error("That page has not joined this table.");
    return this.#enter(await page.context().newPage(), ...seat);
  }

  async close(): Promise<void> {
    await Promise.all(this.#taken.splice(0).map((page) => this.#tabs.giveBack(page)));
  }

  async #enter(page: Page, user: UserName, seat: Seat): Promise<Page> {
    this.#seats.set(page, [user, seat]);
    page.on("pageerror", (error) => this.#errors.push(`${user}: ${error.stack ?? error.message}`));
    page.on("console", (message) => {
      if (message.type() === "error") this.#errors.push(`${user}: ${message.text()} (${message.location().url})`);
    });
    await this.#host.join(page, user, seat);
    await untilReady(page);
    await seedDice(page, user);
    return page;
  }
}
