import { createHash } from "node:crypto";
import type { Page } from "@playwright/test";

/** The next dice that this page rolls show these faces: `stageDice(page, 6, [6, 6, 1])`. Calls add up. */
export async function stageDice(page: Page, sides: number, faces: number[]): Promise<void> {
  const draws = faces.map((face) => 1 - (face - 0.5) / sides);
  await page.evaluate((values) => {
    const dice: { randomUniform(): number; staged?: number[] } = Reflect.get(globalThis, "CONFIG").Dice;
    if (!("staged" in dice)) {
      const random = dice.randomUniform;
      dice.staged = [];
      dice.randomUniform = () => dice.staged?.shift() ?? random();
    }
    dice.staged?.push(...values);
  }, draws);
}

/** Until it reloads, this page throws the same dice in every run, so that no test passes or fails by luck. */
export function seedDice(page: Page, seed: string): Promise<void> {
  return page.evaluate(`{
    let state = ${createHash("sha1").update(seed).digest().readUIntBE(0, 3)};
    CONFIG.Dice.randomUniform = () => (state = (state * 48271) % 2147483647) / 2147483647;
    undefined;
  }`);
}

/** With the `diceSoNice` option: what this viewer has seen fly. */
export const diceFlights = (page: Page): Promise<{ messageId: string | null; faces: number[] }[]> =>
  page.evaluate("practiceDice.flights");

/** With the `diceSoNice` option: ends the animations on this page, which run until then. */
export const landDice = (page: Page): Promise<void> => page.evaluate("practiceDice.land()");
