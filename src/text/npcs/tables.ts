// Cuts lines into cells, as spreadsheets, Markdown and typists part them. For NPCs and for lists of skills.
import { dsvFormat } from "d3-dsv";
import { bare, plain, saysSomething } from "./lines.ts";
import type { Choices, Column, Line } from "./reading.ts";

export interface Row {
  line: Line;
  cells: string[];
}

/** Runs of spaces, where an empty cell leaves no trace. */
export const ALIGNED = "\0";
/** A line, or several where a quoted cell holds line breaks. */
const RECORD = /(?:(?<=^|[\t;,])"[^"]*(?:""[^"]*)*"(?=[\t;,]|$)|.)+/gm;

/** The lines that say something. */
export function recordsOf(lines: Line[]): Line[] {
  const pieces =
    lines
      .map(({ source }) => source || " ")
      .join("\n")
      .match(RECORD) ?? [];
  let next = 0;
  return pieces.flatMap((source) => {
    const [line, height] = [lines[next], source.split("\n").length];
    next += height;
    return line && saysSomething(source) ? { ...line, height, source } : [];
  });
}

/** Commas part cells only where nothing else does. */
export function delimiterOf({ source }: Line): string {
  const unquoted = source.replace(/"[^"]*"|\([^()]*\)|\[\[[^[\]]*\]\]/g, "");
  return ["\t", ";", "|", ","].find((delimiter) => unquoted.includes(delimiter)) ?? ALIGNED;
}

/** An apostrophe in front is how a spreadsheet keeps "+3" from being a formula. */
const tidy = (cell: string): string =>
  cell
    .split(/\n|<br ?\/?>/)
    .map((part) => (/^[\p{L}\d ]*$/u.test(part) ? part.trim() : plain(part)))
    .join("\n")
    .replace(/^'(?=[-+\d])|^="(.*)"$/, "$1");

export function rowOf(line: Line, delimiter = delimiterOf(line)): Row {
  let text = delimiter === ALIGNED ? line.source.trim().replace(/ {2,}/g, ALIGNED) : line.source.replace(/ +/g, " ");
  if (delimiter === "|") text = text.replace(/^[> ]*\||\[\[[^[\]|]*\|([^[\]]*)\]\]/g, "$1");
  // The parser takes a quote at a cell's very start for quoting and no other, which typed tables do not heed.
  const border = `[${delimiter}]`;
  const quoted = new RegExp(`(?<=^|${border}) ?(?:("[^"]*(?:""[^"]*)*") ?(?=${border}|$)|("[^${delimiter}]*))`, "g");
  const regular = text.replace(quoted, (_, whole?: string, stray = "") => whole ?? `"${stray.replaceAll('"', '""')}"`);
  return { line, cells: dsvFormat(delimiter).parseRows(regular).flat().map(tidy) };
}

/** Each with the role that the GM has given it, or else the guessed one. */
export function columnsOf(labels: string[], choices: Choices, guess: (label: string, at: number) => string): Column[] {
  return labels.map((cell, at) => {
    const [id, label] = [`column ${at} ${cell}`, /^\W$/.test(cell) ? cell : bare(cell.replaceAll("\n", " "))];
    return { id, label, role: choices.get(id) ?? guess(label, at) };
  });
}
