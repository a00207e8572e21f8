import * as v from "valibot";
import { formatNumber, translate } from "../platform/i18n.ts";
import { notify, Refusal } from "../platform/refusal.ts";
import { isWithin, LIMITS, type Limit } from "../rules/limits.ts";
import type { Counter } from "../rules/counter.ts";
import { LONGEST_TEXT, Text, Whole } from "../text/schemas.ts";
import { parseCounter, parseWholeNumber } from "../text/whole-number.ts";

/** A whole number within a limit. */
export const within = (limit: Limit) => v.pipe(Whole, v.minValue(LIMITS[limit].min), v.maxValue(LIMITS[limit].max));

export const Difficulty = within("difficulty");

/** A value as a macro's author would know it. The name of its class is no help, since the build shortens those. */
function shown(value: unknown): string {
  if (typeof value === "number") return formatNumber(value);
  if (Array.isArray(value)) return "[…]";
  return Object(value) === value ? "{…}" : String(value);
}

const isNumberAsText = (value: unknown): value is string =>
  typeof value === "string" && parseWholeNumber(value) !== null;

/** What it could have been, where that is a short list. */
function choicesIn({ type, expected }: v.BaseIssue<unknown>): string {
  if (type === "boolean") return "true, false";
  return type === "picklist" && expected !== "never"
    ? (expected ?? "").replace(/^\(|\)$/g, "").replaceAll(" | ", ", ")
    : "";
}

/** Says what is wrong with a value that a user or a macro has given, and where. */
export function refusalOver(issue: v.BaseIssue<unknown>): Refusal {
  const { type, input, requirement, expected } = issue;
  const path = v.getDotPath(issue);
  const name = path ?? "options";
  if (type === "max_length") {
    const key = typeof input === "string" ? "SC.Refusal.tooLong" : "SC.Refusal.tooMany";
    return new Refusal(key, { name, max: Number(requirement) });
  }
  if (!path && expected === "Object") return new Refusal("SC.Refusal.needsOptions");
  if (type === "strict_object" && expected === "never") return new Refusal("SC.Refusal.unknownOption", { name });
  if (input === undefined) return new Refusal("SC.Refusal.missingOption", { name });
  if (type === "array") return new Refusal("SC.Refusal.needsList", { name });
  if (type === "number" && isNumberAsText(input)) return new Refusal("SC.Refusal.numberAsText", { value: input });
  const [value, choices] = [typeof input === "string" ? JSON.stringify(input) : shown(input), choicesIn(issue)];
  return new Refusal(choices ? "SC.Refusal.badChoice" : "SC.Refusal.badOption", { name, value, choices });
}

/** A checked copy of data from outside, or a refusal over its first mistake. */
export function parseOrRefuse<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (!result.success) throw refusalOver(result.issues[0]);
  return result.output;
}

function limitRefusal(limit: Limit, value: unknown): Refusal {
  const { min, max } = LIMITS[limit];
  if (isNumberAsText(value) && isWithin(limit, parseWholeNumber(value))) {
    return new Refusal("SC.Refusal.numberAsText", { value });
  }
  return new Refusal(`SC.Limit.${limit}`, { min: formatNumber(min), max, value: shown(value) });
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

/** A counter's new value after what a user typed into its field, or a refusal that names the limit. */
export function readCounter(limit: Limit, typed: string, counter: Counter): number {
  return requireWithin(limit, parseCounter(typed, counter) ?? typed.trim());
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

export function requireNumber(limit: Limit, typed = ""): number {
  const number = readNumber(limit, typed);
  if (number === null) throw new Refusal("SC.Sheet.needsNumber");
  return number;
}
