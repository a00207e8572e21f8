// What people write who know formulas from school or from a German or French spreadsheet.
import type { FormulaFault } from "./fault.ts";

/** Each slip, and the text without it. A comma is mended before a semicolon becomes one. */
export const SLIPS: [FormulaFault, (text: string) => string][] = [
  ["timesSign", (text) => text.replace(/(?<=[\d\s)])x(?=[\d\s(@])/gi, "*")],
  ["hyphen", (text) => text.replace(/(?<=@[\p{L}\p{N}_.-]+)-(?!(?:min|max|floor|ceil)\(|[dw]\d)(?=\p{L})/giu, "_")],
  ["decimalComma", (text) => text.replace(/(?<=\d),(?=\d)/g, ".")],
  ["semicolon", (text) => text.replaceAll(";", ",")],
];
