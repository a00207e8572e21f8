import { constants, createContext, runInContext, Script } from "node:vm";
import type { Host } from "../client/game.ts";
import type { Data } from "../shared/data.ts";
import { USERS, type ServerMessage, type UserName } from "../shared/protocol.ts";
import { bundleClient } from "./bundle.ts";
import type { Store } from "./store.ts";

export interface HeadlessOptions {
  /** A classic script that plays the part of the system. */
  system?: string;
  /** The table's own client, if it has been bundled already. */
  client?: string;
  language?: string;
  readText?(path: string): Promise<string>;
  /** Globals to add or replace, such as timers. */
  globals?: Data;
}

export interface HeadlessClient {
  /** Runs code in the client, as a macro would. */
  run<T = unknown>(code: string): Promise<T>;
  errors: string[];
  close(): void;
}

let bundle: Promise<string> | undefined;

/** Many contexts run the same two scripts, which are parsed once. */
const scripts = new Map<string, Script>();

function compiled(code: string): Script {
  const script = scripts.get(code) ?? new Script(code);
  scripts.set(code, script);
  return script;
}

/** Joins a store with the document layer alone, in a vm context of its own. */
export async function joinHeadless(
  store: Store,
  user: UserName,
  options: HeadlessOptions = {},
): Promise<HeadlessClient> {
  const { system = "", readText = async () => "{}" } = options;
  const errors: string[] = [];
  const quiet = () => undefined;
  const console = {
    log: quiet,
    info: quiet,
    warn: quiet,
    error: (...parts: unknown[]) => errors.push(parts.join(" ")),
  };
  // An ordinary context, which looks its globals up much faster than one that is backed by an object.
  const context = createContext(constants.DONT_CONTEXTIFY);
  Object.assign(context, { console, setTimeout, clearTimeout, ...options.globals });
  compiled(options.client ?? (await (bundle ??= bundleClient("headless.ts")))).runInContext(context);

  // Parsed inside the context, a message is made of that context's own objects and arrays.
  const parse: (json: string) => ServerMessage = runInContext("JSON.parse", context);
  let receive: (message: ServerMessage) => void = quiet;
  const connection = store.connect(USERS[user].id, (message) =>
    queueMicrotask(() => receive(parse(JSON.stringify(message)))),
  );
  const stored = new Map<string, string>();
  const host: Host = {
    language: options.language ?? "en",
    readText,
    storage: { getItem: (key) => stored.get(key) ?? null, setItem: (key, value) => stored.set(key, value) },
    transport: {
      send(message) {
        const json = JSON.stringify(message);
        queueMicrotask(() => connection.receive(JSON.parse(json)));
      },
      listen: (listener) => (receive = listener),
    },
    applications: () => ({}),
    loadSystem: async () => compiled(system).runInContext(context),
  };
  await context.practice.startGame(host);
  return { errors, run: (code) => runInContext(`(async () => { ${code} })()`, context), close: connection.close };
}
