// NPCs from text as people type it, or from tables as spreadsheets save them. See docs/npc-import.md.
import { tsvFormatRows } from "d3-dsv";
import { columnsIn, NAMES, readRow, tablesIn, type Table } from "./columns.ts";
import { NpcDraft } from "./draft.ts";
import { bare, carried, linesOf, saysSomething, textLinesOf, unlinked } from "./lines.ts";
import { isKnownValue, isUnderstood, MOST_NPCS, stray, vitalsIn, type Fact, type Npc } from "./npc.ts";
import {
  hasFault,
  needsAttention,
  type Block,
  type Choices,
  type Line,
  type ReadLine,
  type Remark,
} from "./reading.ts";
import { startsIn, TITLE } from "./starts.ts";
import { statementsOf, type Statement } from "./statements.ts";
import type { Vocabulary } from "./vocabulary.ts";

export const MOST_BYTES = 2 ** 20;
/** Far more than the most NPCs can fill. */
const MOST_LINES = 60 * MOST_NPCS;
const SUM = /^(total|totaux|summe|gesamt|sum|durchschnitt|average|moyenne):?$/i;

export type NpcBlock = Block<Fact> & { npc?: Npc };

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

export function npcBlock(name: string, lines: ReadLine<Fact>[]): NpcBlock & { npc: Npc } {
  const all = lines.flatMap(({ facts }) => facts);
  const draft = new NpcDraft(name, all);
  for (const { facts, remarks } of lines) remarks.push(...facts.flatMap((fact) => draft.add(fact) ?? []));
  return { name, npc: draft.npc, lines };
}

/** A line of text, with the question that is open about it. */
type Asked = Statement & { question?: Remark };

/** Whether the next attributes or points under a topic are some that the NPC has already. */
function repeatsUnder([topic, ...below]: Statement[], given: Set<string>): boolean {
  const next = below.find(({ isTopic, facts }) => isTopic || vitalsIn(facts).length);
  return vitalsIn([...(topic?.facts ?? []), ...(next?.facts ?? [])]).some((vital) => given.has(vital));
}

/**
 * The cautious reading: values below a doubtful name are notes, and so are those that "Phase 2" gives a second time,
 * and those that go on after other text has broken off the NPC's own.
 */
function textBlock([first, ...below]: [Asked, ...Asked[]]): NpcBlock {
  const { name = "", facts: own = [] } = first.opening ?? {};
  const lines: ReadLine<Fact>[] = [{ line: first.line, role: "name", facts: own, remarks: [] }];
  const given = new Set(vitalsIn(own));
  let [isEmpty, isInDoubt, repeats] = [!own.some(isUnderstood), false, false];
  let [isBrokenOff, areOthers] = [false, false];
  for (const [at, statement] of below.entries()) {
    const { line, role, isTopic } = statement;
    let { question } = statement;
    isInDoubt ||= question?.cause === "isNpc" && !isEmpty;
    if (isTopic) repeats = repeatsUnder(below.slice(at, at + 20), given);
    if (isTopic && repeats && !role && !isInDoubt) question = { cause: "isNpc", word: bare(line.text) };
    if (isTopic || statement.hasList) isBrokenOff = false;
    const goesOn = isBrokenOff && statement.facts.some(isKnownValue);
    if (goesOn && !role && !isInDoubt && !repeats) question ??= { cause: "areOwn", word: name };
    if (goesOn) areOthers = role !== "values";
    const isNoted =
      question || role === "others" || ((isInDoubt || repeats || areOthers) && (!role || role === "joined"));
    const facts = isNoted ? [stray(line.text)] : statement.facts;
    for (const vital of vitalsIn(facts)) given.add(vital);
    isEmpty &&= !facts.some(isUnderstood);
    if (goesOn) isBrokenOff = false;
    else if (!isTopic && statement.isFreeText && given.size && !facts.some(isUnderstood)) isBrokenOff = true;
    const isNote = facts.length > 0 && facts.every(({ kind }) => kind === "note" || kind === "stray");
    const read = role === "skipped" ? role : isNote ? "notes" : "values";
    lines.push({ line, role: read, facts, remarks: question ? [question] : [] });
  }
  return npcBlock(name, lines);
}

/** Lines that belong to no NPC. Values among them lack a name, unless one is being asked about. */
function outsideBlock(statements: Asked[], areTitles: boolean): NpcBlock {
  let isAsked = false;
  const lines = statements.map(({ line, facts, opening, question }): ReadLine<Fact> => {
    isAsked ||= question !== undefined;
    const cause = facts.some(isKnownValue) && !isAsked ? "noName" : "skipped";
    const isTitle = cause === "skipped" && (areTitles || line.depth > 0 || TITLE.test(opening?.name ?? ""));
    return { line, role: "skipped", facts: [], remarks: isTitle && !question ? [] : [question ?? { cause, word: "" }] };
  });
  return { lines };
}

function textBlocks(statements: Asked[], isAboveTable: boolean): NpcBlock[] {
  const starts = startsIn(statements, isAboveTable);
  const groups: { start?: string; members: [Asked, ...Asked[]] }[] = [];
  for (const [index, statement] of statements.entries()) {
    const [start, group] = [starts.get(index), groups.at(-1)];
    if (start === "doubtful") statement.question = { cause: "isNpc", word: statement.opening?.name ?? "" };
    if (group && (!start || start === "doubtful")) group.members.push(statement);
    else groups.push({ start, members: [statement] });
  }
  return groups.map(({ start, members }) =>
    start === "sure" ? textBlock(members) : outsideBlock(members, start === "title"),
  );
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
  // A doubtful table is text, and its lines are notes.
  const doubtful = tables.filter(({ isSure, lines: [top] }) => !isSure && choices.get(top.id) !== "name");
  const roles = new Map([
    ...doubtful.flatMap((table) => table.lines.map(({ id }) => [id, "notes"] as const)),
    ...choices,
  ]);
  const asked = new Set(doubtful.map(({ lines: [top] }) => top.id).filter((id) => !choices.has(id)));
  const readText = (from: number, to?: number): NpcBlock[] => {
    const statements: Asked[] = statementsOf(textLinesOf(lines.slice(from, to), meaning), meaning, roles);
    for (const top of statements.filter(({ line }) => asked.has(line.id)))
      top.question = { cause: "areNpcs", word: "" };
    return textBlocks(statements, to !== undefined);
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
