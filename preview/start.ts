import { execFileSync, spawn } from "node:child_process";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { demoWorld, emptyWorld } from "./server/new-world.ts";
import { serve } from "./server/serve.ts";
import { Store } from "./server/store.ts";
import { readSystem } from "./server/system.ts";
import { WorldFile } from "./server/world-file.ts";
import { World, type Setup } from "./server/world.ts";
import { messageOf } from "./shared/data.ts";

const USAGE = `npm start -- [options]
  --port N        port on 127.0.0.1 (default 30013; 0 picks a free one)
  --data DIR      where the world is kept (default .practice)
  --system DIR    serve this built system and build nothing
  --core 13|14    the generation of Foundry to imitate (default 14)
  --lang en|de|fr language of a new world's actors (default en)
  --empty         start a new world without heroes
  --dice-so-nice  add a stand-in for that module
  --no-open       do not open a browser`;

function readOptions() {
  const { values } = parseArgs({
    options: {
      port: { type: "string", default: "30013" },
      data: { type: "string", default: ".practice" },
      system: { type: "string" },
      core: { type: "string", default: "14" },
      lang: { type: "string", default: "en" },
      empty: { type: "boolean" },
      "dice-so-nice": { type: "boolean" },
      "no-open": { type: "boolean" },
      help: { type: "boolean" },
    },
  });
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) throw new Error("--port takes a number up to 65535.");
  if (!["13", "14"].includes(values.core)) throw new Error("--core takes 13 or 14.");
  if (!["en", "de", "fr"].includes(values.lang)) throw new Error("--lang takes en, de or fr.");
  return values;
}

function openBrowser(url: string): void {
  const opener = process.platform === "darwin" ? "open" : process.platform === "win32" ? "explorer" : "xdg-open";
  spawn(opener, [url], { stdio: "ignore", detached: true })
    .on("error", () => console.log("Open that address in your browser."))
    .unref();
}

async function start(): Promise<void> {
  const options = readOptions();
  if (options.help) return console.log(USAGE);
  if (!options.system) execFileSync(process.execPath, ["--import", "tsx", "scripts/build.ts"], { stdio: "inherit" });

  const systemFolder = resolve(options.system ?? "dist");
  const setup: Setup = {
    ...(await readSystem(systemFolder)),
    generation: options.core === "13" ? 13 : 14,
    modules: options["dice-so-nice"] ? ["dice-so-nice"] : [],
  };
  const file = new WorldFile(resolve(options.data));
  const world = new World(setup, file.read() ?? (options.empty ? emptyWorld() : demoWorld(setup, options.lang)));
  const store = new Store(world, () => file.saveSoon(world));
  const { url } = await serve({ port: Number(options.port), systemFolder, store });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      file.save(world);
      process.exit(0);
    });
  }
  console.log(`Practice table (not Foundry; imitating v${setup.generation}): ${url}/`);
  if (!options["no-open"]) openBrowser(url);
}

try {
  await start();
} catch (error) {
  const busy = error instanceof Error && "code" in error && error.code === "EADDRINUSE";
  console.error(busy ? "That port is in use. Choose another with --port." : messageOf(error));
  process.exit(1);
}
