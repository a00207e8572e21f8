// NPCs from text as people type it, or from tables as spreadsheets save them. See docs/npc-import.md.
import { tsvFormatRows } from "d3-dsv";
import { columnsIn, NAMES, readRow, tablesIn, type Table } from "./columns.ts";
import { npcBlock, type NpcBlock } from "./draft.ts";
import { carried, linesOf, saysSomething, textLinesOf, unlinked } from "./lines.ts";
import { isKnownValue, MOST_NPCS, stray, type Fact, type Npc } from "./npc.ts";
import { hasFault, needsAttention, type Choices, type Line, type ReadLine, type Remark } from "./reading.ts";
import { placeLines } from "./starts.ts";
import { statementsOf, type Statement } from "./statements.ts";
import type { Vocabulary } from "./vocabulary.ts";

export const MOST_BYTES = 2 ** 20;
/** Far more than the most NPCs can fill. */
const MOST_LINES = 60 * MOST_NPCS;
const SUM = /^(total|totaux|summe|gesamt|sum|durchschnitt|average|moyenne):?$/i;

export interface Parsed {
  blocks: NpcBlock[];
  /** Those without a fault. */
  npcs: Npc[];
  /** The text without those NPCs: what is left to mend once they have been created. */
  leftOver: { text: string; choices: Choices };
  /** Set if nothing was read at all. */
  refusal?: "tooBig" | "tooMany";
}

const unread = (line: Line, ...causes: Remark["cause"][]): NpcBlock => ({
  lines: [{ line, facts: [], remarks: causes.map((cause) => ({ cause, word: "" })) }],
});

/** The cautious reading: a line with an open question is a note. */
function textBlock([first, ...below]: [Statement, ...Statement[]]): NpcBlock {
  const { name = "", facts: own = [] } = first.opening ?? {};
  const lines = below.map(({ line, role, place, question, facts: said }): ReadLine<Fact> => {
    const facts = question || place === "noted" ? [stray(line.text)] : said;
    const isNote = facts.length > 0 && facts.every(({ kind }) => kind === "note" || kind === "stray");
    return {
      line,
      role: role === "skipped" ? role : isNote ? "notes" : "values",
      facts,
      remarks: question ? [question] : [],
    };
  });
  return npcBlock(name, [{ line: first.line, role: "name", facts: own, remarks: [] }, ...lines]);
}

/** Lines that belong to no NPC. Values among them lack a name, unless one is being asked about. */
function outsideBlock(statements: Statement[]): NpcBlock {
  let isAsked = false;
  const lines = statements.map(({ line, facts, place, question }): ReadLine<Fact> => {
    isAsked ||= question !== undefined;
    const cause = facts.some(isKnownValue) && !isAsked ? "noName" : "skipped";
    const isTitle = cause === "skipped" && (place === "title" || line.depth > 0);
    return { line, role: "skipped", facts: [], remarks: isTitle && !question ? [] : [question ?? { cause, word: "" }] };
  });
  return { lines };
}

function textBlocks(statements: Statement[]): NpcBlock[] {
  const groups: [Statement, ...Statement[]][] = [];
  for (const statement of statements) {
    const group = statement.place === "name" || statement.place === "title" ? undefined : groups.at(-1);
    if (group) group.push(statement);
    else groups.push([statement]);
  }
  return groups.map((group) => (group[0].place === "name" ? textBlock(group) : outsideBlock(group)));
}

function readTable(table: Table, meaning: Vocabulary, choices: Choices): NpcBlock[] {
  const columns = columnsIn(table, meaning, choices);
  const npcs = table.rows.map((row): NpcBlock => {
    const { line, cells } = row;
    const name = cells[columns.findIndex(({ role }) => role === NAMES)]?.replaceAll("\n", " ") ?? "";
    const filled = cells.filter(saysSomething);
    const facts = readRow(row, columns, meaning);
    if (!filled.length) return { lines: [] };
    if (row === table.rows.at(-1) && SUM.test(filled[0] ?? "")) return unread(line);
    if (filled.length === 1 && !facts.some(isKnownValue)) return unread(line, "skipped");
    const isShort = table.isAligned && cells.length < columns.length;
    if (isShort || cells.slice(columns.length).some(Boolean)) return unread(line, "cells");
    if (!saysSomething(name)) return unread(line, "noName");
    return npcBlock(unlinked(name), [{ line, facts, remarks: [] }]);
  });
  return [{ ...unread(table.lines[0]), columns }, ...npcs];
}

const numbersOf = ({ number, height }: Line): number[] => Array.from({ length: height }, (_, at) => number + at);

/** `mended` has what takes a line's place, by its number. The choices follow the lines that stay. */
function leftOf(lines: Line[], mended: Map<number, string>, choices: Choices): Parsed["leftOver"] {
  const left = lines.flatMap(({ number, source }) => (mended.has(number) ? mended.get(number) || [] : source));
  const stay = lines.filter(({ number }) => !mended.has(number));
  const gone = new Set(lines.flatMap(({ number, id }) => (mended.has(number) ? id : [])));
  const kept = new Map([...choices].filter(([id]) => !gone.has(id)));
  const renumbered = linesOf(stay.map(({ source }) => source).join("\n"));
  return { text: left.join("\n").replace(/^\n+|(?<=\n\n)\n+/g, ""), choices: carried(kept, stay, renumbered) };
}

/** NPCs that stand in columns share their lines, so their table is written anew with those that are held back. */
function withHeldColumns({ labels, rows }: Table, blocks: NpcBlock[]): string {
  const held = rows.filter((_, at) => blocks[at] && hasFault(blocks[at]));
  const cells = labels.map((label, at) => [at ? label : "", ...held.map((row) => row.cells[at] ?? "")]);
  return held.length ? tsvFormatRows(cells) : "";
}

export function parseNpcs(text: string, meaning: Vocabulary, choices: Choices = new Map()): Parsed {
  const nothing = { blocks: [], npcs: [], leftOver: { text, choices } };
  if (text.length > MOST_BYTES || new TextEncoder().encode(text).length > MOST_BYTES)
    return { ...nothing, refusal: "tooBig" };
  const lines = linesOf(text);
  if (lines.filter(({ source }) => saysSomething(source)).length > MOST_LINES)
    return { ...nothing, refusal: "tooMany" };

  const tables = tablesIn(lines, meaning);
  const doubtful = tables.filter(({ isSure, lines: [top] }) => !isSure && choices.get(top.id) !== "name");
  // A doubtful table is text, and its lines are notes.
  const noted = doubtful.flatMap((table) => table.lines.map(({ id }) => [id, "notes"] as const));
  const roles = new Map([...noted, ...choices]);
  const asked = new Set(doubtful.map(({ lines: [top] }) => top.id).filter((id) => !choices.has(id)));
  const readText = (from: number, to?: number): NpcBlock[] => {
    const statements = statementsOf(textLinesOf(lines.slice(from, to), meaning), meaning, roles);
    placeLines(statements, to !== undefined);
    for (const top of statements) if (asked.has(top.line.id)) top.question = { cause: "areNpcs", word: "" };
    return textBlocks(statements);
  };

  const blocks: NpcBlock[] = [];
  const mended = new Map<number, string>();
  let done = 0;
  for (const table of tables.filter((table) => !doubtful.includes(table))) {
    const [top] = table.lines;
    const read = readTable(table, meaning, choices);
    blocks.push(...readText(done, top.number - 1), ...read.filter((block) => block.lines.length));
    done = Math.max(...numbersOf(table.lines.at(-1) ?? top));
    if (table.rows[0]?.line !== top) continue;
    for (let number = top.number; number <= done; number++) mended.set(number, "");
    mended.set(top.number, withHeldColumns(table, read.slice(1)));
  }
  blocks.push(...readText(done));
  if (blocks.filter(({ npc }) => npc).length > MOST_NPCS) return { ...nothing, refusal: "tooMany" };
  if (!blocks.some((block) => block.npc || needsAttention(block)))
    blocks[0]?.lines[0]?.remarks.push({ cause: "noValues", word: "" });

  const sound = blocks.filter((block) => block.npc && !hasFault(block));
  const created = sound.flatMap((block) => block.lines).flatMap(({ line }) => numbersOf(line));
  for (const number of created) if (!mended.has(number)) mended.set(number, "");
  return { blocks, npcs: sound.flatMap(({ npc }) => npc ?? []), leftOver: leftOf(lines, mended, choices) };
}
