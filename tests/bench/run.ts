// `npm run bench`. The method is in docs/performance.md.
import { cpus, loadavg, totalmem, type } from "node:os";
import { chromium, type Browser } from "@playwright/test";
import { fail, readArguments } from "../../scripts/lib/command.ts";
import { reload } from "../browser/support/chrome.ts";
import { findChromium } from "../../scripts/lib/chromium.ts";
import { startPracticeHost } from "../browser/support/practice-host.ts";
import { Table } from "../browser/support/table.ts";
import { FAILURE, hero, SUCCESS } from "./actors.ts";
import { cardSizes, check, createActor, redrawCounts, sitDown, writeCounts } from "./counts.ts";
import type { Seats } from "./counts.ts";
import { checkLinks } from "./links.ts";
import { derivedValues } from "./derived.ts";
import { mob, turns } from "./fights.ts";
import { forecast } from "./forecast.ts";
import { campaign, longLog, tokens } from "./history.ts";
import { copyLog, trimLog } from "./logs.ts";
import { odds } from "./odds.ts";
import { atMost, figure, ratio, size, toTable, type Row } from "./report.ts";
import { rowsDrawn } from "./rows.ts";
import { pair } from "./sampling.ts";
import { scriptBytes, styleBytes } from "./shipped.ts";
import { playChecks, timeCard, timeSheet } from "./timings.ts";
import { start, trips } from "./trips.ts";

const USAGE =
  "npm run bench -- [--core 13|14] [trips] [start] [answers] [sizes] [check] [odds] [sheet] [derived] [links] [age] [campaign] [tokens] [log] [mob] [turns] [forecast]";
const { values, positionals } = readArguments(USAGE, {
  options: { core: { type: "string", default: "14" } },
  allowPositionals: true,
});
const core = ([13, 14] as const).find((known) => String(known) === values.core) ?? fail(`Usage: ${USAGE}`);

let browser: Browser | undefined;

/** Runs a measure in a new world with a server of its own, a GM and a player. */
async function inWorld(measure: (seats: Seats, table: Table) => Promise<Row[]>): Promise<Row[]> {
  browser ??= await chromium.launch({ executablePath: findChromium() });
  const host = await startPracticeHost();
  await host.openWorld({ core, world: "empty", diceSoNice: false });
  const table = new Table(host, browser, core);
  // tsx wraps named functions in this helper, also those that are sent to a page.
  table.beforeLoad("globalThis.__name = (named) => named");
  try {
    const rows = await measure(await sitDown(table), table);
    if (table.unexpectedErrors.length) throw new Error(table.unexpectedErrors.join("\n"));
    return rows;
  } finally {
    await table.close();
    await host.close();
  }
}

async function sizes(seats: Seats): Promise<Row[]> {
  const cards = await cardSizes(seats, core);
  const writes = await writeCounts(seats);
  return [
    size("Script that a player loads at start, minified", scriptBytes()),
    atMost("Shipped styles", styleBytes(), 70_000, "bytes"),
    size("Card with one reroll of 9 dice, plain hero", cards.plain),
    size("The same card, overloaded token", cards.overloaded),
    atMost("Most writes for a check", Math.max(...writes.checks), 2),
    atMost("Most writes for a reroll", Math.max(...writes.rerolls), 2),
    atMost("Others' cards redrawn when a balance changes", (await redrawCounts(seats)).others, 0),
  ];
}

async function checkAgainstBareRoll(seats: Seats): Promise<Row[]> {
  const actor = await createActor(seats, hero("Hero"));
  const [ours, bare] = await pair(
    { rounds: 100, warmUp: 20 },
    () => timeCard(seats.player, actor, SUCCESS),
    () => timeCard(seats.player, null, SUCCESS),
  );
  return [
    ratio("Successful check / bare roll, until painted", ours.painted, bare.painted, "ms", 1.5),
    ratio("… until laid out", ours.laidOut, bare.laidOut, "ms"),
  ];
}

async function sheet(seats: Seats): Promise<Row[]> {
  const [large, small] = [await createActor(seats, hero("Large", 300)), await createActor(seats, hero("Small", 30))];
  const [many, few] = await pair(
    { rounds: 20, warmUp: 3 },
    () => timeSheet(seats.player, large),
    () => timeSheet(seats.player, small),
  );
  return [ratio("Sheet with 300 items / 30", many.painted, few.painted, "ms", 10)];
}

/** The first check of a world: there is no message, and the actor is new. Without a hero it is a bare roll. */
async function timeFirstCheck(seats: Seats, faces: number[], { withHero = true } = {}) {
  await seats.gm.evaluate(async () => {
    await ChatMessage.deleteDocuments([...game.messages.keys()]);
    await Actor.deleteDocuments([...game.actors.keys()]);
  });
  const actor = await createActor(seats, hero("Hero"));
  return timeCard(seats.player, withHero ? actor : null, faces);
}

async function age(founders: Seats, table: Table): Promise<Row[]> {
  const { gm } = founders;
  const actor = await createActor(founders, hero("Hero"));
  await founders.player.close();
  const { failed, rerolled } = await playChecks(gm, actor, 5000);
  await reload(gm);
  const old = { gm, player: await table.join("player1") };

  /** Like a first check, it follows no open offer of a reroll. */
  const timeLateCheck = async (faces: number[], { withHero = true } = {}) => {
    await check(old.player, actor, SUCCESS);
    for (const page of Object.values(old)) await trimLog(page);
    return timeCard(old.player, withHero ? actor : null, faces);
  };
  return inWorld(async (young) => {
    const compare = (faces: number[], options?: { withHero: boolean }) =>
      pair(
        { rounds: 50, warmUp: 10 },
        () => timeLateCheck(faces, options),
        () => timeFirstCheck(young, faces, options),
      );
    const [full, empty] = await compare(SUCCESS);
    const [bareFull, bareEmpty] = await compare(SUCCESS, { withHero: false });

    // With as much on both screens, what remains is the cost of the history itself.
    const compareAlike = async (faces: number[]) => {
      for (let made = 0; made < 10; made++) await timeLateCheck(faces);
      await copyLog(old.gm, young.gm);
      await copyLog(old.player, young.player);
      return compare(faces);
    };
    const [success, firstSuccess] = await compareAlike(SUCCESS);
    const [failure, firstFailure] = await compareAlike(FAILURE);
    const mix = `${figure(failed)} failed, ${figure(rerolled)} rerolled`;
    return [
      ratio("Success after 5,000 checks / first, screens alike", success.painted, firstSuccess.painted, "ms", 1.2),
      ratio("Failure after 5,000 checks / first, screens alike", failure.painted, firstFailure.painted, "ms", 1.2),
      ratio("… until its point is booked too", failure.done, firstFailure.done, "ms", 1.2),
      ratio("Success into a full log / first, into an empty one", full.painted, empty.painted, "ms"),
      ratio("… until laid out", full.laidOut, empty.laidOut, "ms"),
      ratio("… a bare roll into the same two logs", bareFull.painted, bareEmpty.painted, "ms"),
      { measure: "… of those 5,000", result: mix },
    ];
  });
}

async function answers(seats: Seats): Promise<Row[]> {
  const [few, many] = [await rowsDrawn(seats, 6), await rowsDrawn(seats, 60)];
  return [ratio("Rows drawn while 60 characters answer a request / 6", many, few, "rows", 12)];
}

const links = (full: Seats): Promise<Row[]> => inWorld((empty) => checkLinks(full, empty));

const onScreen = (measure: Parameters<typeof inWorld>[0]) => () => inWorld(measure);

const MEASURES = {
  trips,
  start,
  answers: onScreen(answers),
  sizes: onScreen(sizes),
  check: onScreen(checkAgainstBareRoll),
  odds: onScreen(odds),
  sheet: onScreen(sheet),
  derived: onScreen(derivedValues),
  links: onScreen(links),
  age: onScreen(age),
  campaign,
  tokens,
  log: longLog,
  mob,
  turns,
  forecast: onScreen(forecast),
};
if (positionals.some((name) => !Object.hasOwn(MEASURES, name))) fail(`Usage: ${USAGE}`);

const rows: Row[] = [];
for (const [name, measure] of Object.entries(MEASURES)) {
  if (positionals.length && !positionals.includes(name)) continue;
  console.error(`${figure(process.uptime())} s: measuring ${name}`);
  rows.push(...(await measure()));
}
console.log(`\n${toTable(rows)}\n`);
const chromiumUsed = browser ? `Chromium ${browser.version()} (headless), ` : "";
console.log(`Practice table as v${core}, ${chromiumUsed}Node ${process.versions.node}.`);
console.log(`${type()}, ${cpus().length} × ${cpus()[0]?.model}, ${figure(totalmem() / 2 ** 30)} GB.`);
console.log(`The run took ${figure(process.uptime())} s at a load average of ${figure(loadavg()[1]!, 1)}.`);
await browser?.close();
if (rows.some(({ holds }) => holds === false)) process.exitCode = 1;
