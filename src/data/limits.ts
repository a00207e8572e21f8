import * as v from "valibot";
import { formatNumber, translate } from "../platform/i18n.ts";
import { notify, Refusal } from "../platform/refusal.ts";
import { isWithin, LIMITS, type Limit } from "../rules/limits.ts";
import type { Stock } from "../rules/stock.ts";
import { LONGEST_TEXT, Text, Whole } from "../text/schemas.ts";
import { parseStock } from "../text/stock.ts";
import { parseWholeNumber } from "../text/whole-number.ts";

/** A whole number within a limit. */
export const within = (limit: Limit) => v.pipe(Whole, v.minValue(LIMITS[limit].min), v.maxValue(LIMITS[limit].max));

export const Difficulty = within("difficulty");

/** Says what is wrong with a value that a user or a macro has given, and where. */
export function refusalOver(issue: v.BaseIssue<unknown>): Refusal {
  const { type, input, requirement, received } = issue;
  const name = v.getDotPath(issue) ?? "options";
  if (type === "max_length") {
    const key = typeof input === "string" ? "SC.Refusal.tooLong" : "SC.Refusal.tooMany";
    return new Refusal(key, { name, max: Number(requirement) });
  }
  return new Refusal("SC.Refusal.badOption", { name, value: typeof input === "object" ? received : String(input) });
}

/** A checked copy of data from outside, or a refusal over its first mistake. */
export function parseOrRefuse<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (!result.success) throw refusalOver(result.issues[0]);
  return result.output;
}

function limitRefusal(limit: Limit, value: unknown): Refusal {
  const { min, max } = LIMITS[limit];
  const shown = typeof value === "number" ? formatNumber(value) : String(value);
  return new Refusal(`SC.Limit.${limit}`, { min: formatNumber(min), max, value: shown });
}

/** The value, or a refusal that names the limit. */
export function requireWithin(limit: Limit, value: unknown): number {
  if (!isWithin(limit, value)) throw limitRefusal(limit, value);
  return value;
}

/** What a user typed into a number field: null if blank, else a number within the limit or a refusal. */
export function readNumber(limit: Limit, typed: string): number | null {
  return typed.trim() ? requireWithin(limit, parseWholeNumber(typed) ?? typed.trim()) : null;
}

/** A stock's new value after what a user typed into its field, or a refusal that names the limit. */
export function readStock(limit: Limit, typed: string, stock: Stock): number {
  return requireWithin(limit, parseStock(typed, stock) ?? typed.trim());
}

export function requireShort(text: string): string {
  if (!v.is(Text, text)) throw new Refusal("SC.Refusal.tooLong", { max: LONGEST_TEXT });
  return text;
}

/** For `_preCreate` and `_preUpdate`, which cannot throw: tells the user of the first given value past the limit. */
export function admits(limit: Limit, ...values: unknown[]): boolean {
  const numbers = values.map((value) => (typeof value === "string" ? (parseWholeNumber(value) ?? value) : value));
  const wrong = numbers.find((value) => value !== undefined && !isWithin(limit, value));
  if (wrong !== undefined) notify("warn", limitRefusal(limit, wrong).message);
  return wrong === undefined;
}

/** Cancels a write from `_preCreate` or `_preUpdate`, with the reason. */
export function veto(key: string, name = ""): false {
  notify("warn", translate(key, { name }));
  return false;
}
