import { pause } from "../../platform/in-turn.ts";

const LOOK_EVERY_MS = 15;
const LONGEST_WAIT_MS = 4000;

/** The first truthy answer, or the last one if none comes in time. */
export async function eventually<T>(ask: () => T): Promise<T> {
  const end = performance.now() + LONGEST_WAIT_MS;
  while (!ask() && performance.now() < end) await pause(LOOK_EVERY_MS);
  return ask();
}

export async function inTime<T>(ms: number, work: Promise<T>): Promise<T> {
  let timer: number | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = window.setTimeout(() => reject(new Error(`No answer within ${ms / 1000} s`)), ms);
  });
  return Promise.race([work, late]).finally(() => window.clearTimeout(timer));
}

export function required<T>(value: T, what: string): NonNullable<T> {
  if (value === undefined || value === null) throw new Error(`Missing: ${what}`);
  return value;
}
