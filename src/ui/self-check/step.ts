// What a step of the installation check is, and how it waits for Foundry.
import { translate, type Placeholders } from "../../platform/i18n.ts";
import { pause } from "../../platform/in-turn.ts";
import type { Bench } from "./bench.ts";

/** Numbers, flags and our own words. The report is passed on to strangers, so never a name or text from the world. */
type Reportable = boolean | number | string | null | undefined | readonly Reportable[] | { [key: string]: Reportable };

/** A step passes if what came equals what was expected. `noted` is behaviour that the system copes with either way. */
export interface Finding {
  expected: Reportable;
  came: Reportable;
  noted?: Reportable;
}

/** What a step returns if this world's settings leave it nothing to test. */
export const SKIPPED = "skipped";

export interface Step {
  /** The same in every language, such as "roll" or "sheet.npc". */
  id: string;
  name: string;
  run(bench: Bench): Promise<Finding | typeof SKIPPED> | Finding | typeof SKIPPED;
}

/** Its name is `SC.SelfCheck.Step.<id>`; a part of the id after a dot tells the steps of one name apart. */
export function step(id: string, run: Step["run"], placeholders: Placeholders = {}): Step {
  return { id, name: translate(`SC.SelfCheck.Step.${id.split(".")[0]}`, placeholders), run };
}

/** Expects each of these to be true. */
export const allOf = (came: Record<string, boolean>): Finding => ({
  expected: Object.fromEntries(Object.keys(came).map((key) => [key, true])),
  came,
});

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
