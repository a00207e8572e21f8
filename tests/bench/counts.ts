// The measures that are no timings. The benchmark prints them, and tests/browser/budgets.spec.ts holds them.
import type { Page } from "@playwright/test";
import { stageDice } from "../browser/support/dice.ts";
import type { Table } from "../browser/support/table.ts";
import { closeWindow } from "../browser/support/windows.ts";
import { CHECK, FAILURE, hero, overloaded, SUCCESS } from "./actors.ts";

/** Longer than a GM waits before stepping in, so that a late write or redraw is counted too. */
const AFTERMATH_MS = 1600;

const PORTRAIT = "systems/schicksal-chance/art/default/npc.svg";

export interface Seats {
  gm: Page;
  player: Page;
}

export async function sitDown(table: Table): Promise<Seats> {
  const gm = await table.join("gm");
  await closeWindow(gm.locator("#sc-welcome"));
  return { gm, player: await table.join("player1") };
}

/** Returns the UUID, once the player has the actor too. */
export async function createActor({ gm, player }: Seats, data: object, { onToken = false } = {}): Promise<string> {
  const uuid = await gm.evaluate(
    async ({ data, onToken }) => {
      const actor = await Actor.create(data);
      if (!onToken) return actor.uuid;
      const token = (await actor.getTokenDocument()).toObject();
      return (await game.scenes.contents[0].createEmbeddedDocuments("Token", [token]))[0].actor.uuid;
    },
    { data, onToken },
  );
  await player.waitForFunction((uuid) => Boolean(fromUuidSync(uuid, { strict: false })), uuid);
  return uuid;
}

const storedBytes = async (page: Page, uuid: string): Promise<number> =>
  Buffer.byteLength(await page.evaluate(async (uuid) => JSON.stringify((await fromUuid(uuid)).toObject()), uuid));

const grant = (gm: Page, actor: string) => gm.evaluate(async (uuid) => (await fromUuid(uuid)).grantChance(3), actor);

export async function check(page: Page, actor: string, faces: number[], options = {}): Promise<string> {
  await stageDice(page, 6, faces);
  return page.evaluate(
    async ({ actor, options }) => (await game.system.api.check(await fromUuid(actor), options)).uuid,
    { actor, options: { ...CHECK, ...options } },
  );
}

async function reroll(page: Page, card: string, faces: number[]): Promise<void> {
  await stageDice(page, 6, faces);
  await page.evaluate(async (uuid) => game.system.api.reroll(await fromUuid(uuid)), card);
}

/** Bytes of a card with one reroll of nine dice. */
export async function cardSizes(seats: Seats, core: number): Promise<{ plain: number; overloaded: number }> {
  const sizeFor = async (actor: string, options = {}) => {
    await grant(seats.gm, actor);
    const card = await check(seats.player, actor, FAILURE, options);
    await reroll(seats.player, card, FAILURE);
    const dice = await seats.player.evaluate((uuid) => fromUuidSync(uuid).system.throws, card);
    if (String(dice) !== String([FAILURE, FAILURE])) throw new Error(`Not two rolls of nine dice: ${dice}`);
    return storedBytes(seats.player, card);
  };
  const plain = await sizeFor(await createActor(seats, hero("Hero")));
  // Letters of 3 and of 4 bytes, and one that JSON escapes.
  const sizes = [];
  for (const [letter, path] of [
    ["龍", 300],
    ["𠮷", 60],
    ['"', 160],
  ] as const) {
    const { data, skill } = overloaded(core, letter, `${PORTRAIT}?`.padEnd(path, "p"));
    sizes.push(
      await sizeFor(await createActor(seats, data, { onToken: true }), { skill, difficulty: 40, visibility: "gm" }),
    );
  }
  return { plain, overloaded: Math.max(...sizes) };
}

/** What the pages add to a global list during an action and its aftermath. */
async function tallyOf(pages: Page[], list: string, action: () => Promise<unknown>): Promise<string[]> {
  await pages[0]!.waitForTimeout(AFTERMATH_MS);
  await Promise.all(pages.map((page) => page.evaluate(`globalThis.${list} = []`)));
  await action();
  await pages[0]!.waitForTimeout(AFTERMATH_MS);
  return (await Promise.all(pages.map((page) => page.evaluate(list)))).flat();
}

/** The writes that leave the GM's and the player's browser, counted on the practice table's socket. */
export async function writeCounts(seats: Seats): Promise<Record<"checks" | "rerolls", number[]>> {
  const { gm, player } = seats;
  for (const page of [gm, player]) {
    await page.evaluate(() => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (frame) {
        if (JSON.parse(frame).kind === "write") globalThis.writes?.push(frame);
        send.call(this, frame);
      };
    });
  }
  const actor = await createActor(seats, hero("Writer"));
  await grant(gm, actor);
  const writes = async (action: () => Promise<unknown>) => (await tallyOf([gm, player], "writes", action)).length;
  let card = "";
  const checkWrites = (faces: number[]) => writes(async () => (card = await check(player, actor, faces)));
  const checks = [];
  for (const faces of [SUCCESS, FAILURE, SUCCESS, FAILURE, FAILURE]) checks.push(await checkWrites(faces));
  const rerolls = [];
  for (const faces of [FAILURE, SUCCESS]) rerolls.push(await writes(() => reroll(player, card, faces)));
  return { checks, rerolls };
}

/** Cards drawn on either screen while one of three heroes with a reroll on offer is granted, spends and earns points. */
export async function redrawCounts(seats: Seats): Promise<{ own: number; others: number }> {
  const { gm, player } = seats;
  let [actor, card] = ["", ""];
  for (const name of ["First", "Second", "Third"]) {
    actor = await createActor(seats, hero(name));
    await grant(gm, actor);
    card = await check(player, actor, FAILURE);
  }
  for (const page of [gm, player]) {
    await page.evaluate(() => {
      Hooks.on("renderChatMessageHTML", ({ system }) => void globalThis.drawn?.push(system.actor?.uuid));
    });
  }
  const drawn = await tallyOf([gm, player], "drawn", async () => {
    await grant(gm, actor);
    await reroll(player, card, SUCCESS);
    await check(player, actor, FAILURE);
  });
  const own = drawn.filter((uuid) => uuid === actor).length;
  return { own, others: drawn.length - own };
}
