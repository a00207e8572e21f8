import { counterAfter, type Counter } from "../rules/counter.ts";

/** A whole number as people type it: `+3`, `−2`, ` 4 `. Null for anything else, a blank included. */
export function parseWholeNumber(text: string): number | null {
  const [, sign, digits] = /^([+\-−–‑]?)\s*(\d{1,15})$/.exec(text.trim()) ?? [];
  if (!digits) return null;
  return sign && sign !== "+" ? 0 - Number(digits) : Number(digits);
}

/** `+5` and `-3` change a counter; `7` and `=-3` set it. Null for anything else. */
export function parseCounter(text: string, counter: Counter): number | null {
  const typed = text.trim();
  if (typed.startsWith("=")) return parseWholeNumber(typed.slice(1));
  const number = parseWholeNumber(typed);
  return number === null || /^\d/.test(typed) ? number : counterAfter(counter, number);
}
