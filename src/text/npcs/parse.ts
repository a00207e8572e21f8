// NPCs from text as people type it, or from tables as spreadsheets save them. See docs/npc-import.md.
import { tsvFormatRows } from "d3-dsv";
import { columnsIn, NAMES, readRow, tablesIn, type Table } from "./columns.ts";
import { Draft } from "./draft.ts";
import { bare, linesOf, saysSomething, textLinesOf, unlinked } from "./lines.ts";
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
  const draft = new Draft(
    name,
    lines.flatMap(({ facts }) => facts),
  );
  for (const { facts, remarks } of lines) remarks.push(...facts.flatMap((fact) => draft.add(fact) ?? []));
  return { name, npc: draft.npc, lines };
}

/** The cautious reading: values below an open question are notes, and so are those that a part such as "Phase 2" repeats. */
function textBlock([first, ...below]: [Statement, ...Statement[]], questions: Map<number, Remark>): NpcBlock {
  const { name = "", facts: own = [] } = first.opening ?? {};
  const lines: ReadLine<Fact>[] = [{ line: first.line, role: "name", facts: own, remarks: [] }];
  const given = new Set(vitalsIn(own));
  let [isEmpty, isInDoubt, repeats] = [!own.some(isUnderstood), false, false];
  for (const [at, { line, role, isTopic, facts: said }] of below.entries()) {
    if (isTopic) {
      const next = below
        .slice(at, at + 20)
        .find(({ isTopic, facts }, offset) => (isTopic && offset) || vitalsIn(facts).length);
      repeats = vitalsIn(next?.facts ?? []).some((vital) => given.has(vital));
      if (repeats && !role && !isInDoubt) questions.set(line.number, { cause: "isNpc", word: bare(line.text) });
    }
    const question = questions.get(line.number);
    isInDoubt ||= question?.cause === "isNpc" && !isEmpty && !isTopic;
    const isNoted = question !== undefined || ((isInDoubt || repeats) && (!role || role === "joined"));
    const facts = isNoted ? [stray(line.text)] : said;
    for (const vital of vitalsIn(facts)) given.add(vital);
    isEmpty &&= !facts.some(isUnderstood);
    const isNote = facts.length > 0 && facts.every(({ kind }) => kind === "note" || kind === "stray");
    const read = role === "skipped" ? role : isNote ? "notes" : "values";
    lines.push({ line, role: read, facts, remarks: question ? [question] : [] });
  }
  return npcBlock(name, lines);
}

/** `doubtful` are the tables that are read as notes. */
function readText(
  lines: Line[],
  meaning: Vocabulary,
  choices: Choices,
  doubtful: Table[],
  isAboveTable: boolean,
): NpcBlock[] {
  const noted = new Set(doubtful.flatMap((table) => table.lines.map(({ id }) => id)));
  const roleOf = ({ id }: Line): string | undefined => choices.get(id) ?? (noted.has(id) ? "notes" : undefined);
  const statements = statementsOf(textLinesOf(lines, meaning), meaning, roleOf);
  const starts = startsIn(statements, isAboveTable);
  const questions = new Map<number, Remark>();
  for (const {
    lines: [top],
  } of doubtful)
    if (!choices.has(top.id)) questions.set(top.number, { cause: "areNpcs", word: "" });
  const groups: { start?: string; members: [Statement, ...Statement[]] }[] = [];
  for (const [index, statement] of statements.entries()) {
    const [start, group] = [starts.get(index), groups.at(-1)];
    if (start === "doubtful")
      questions.set(statement.line.number, { cause: "isNpc", word: statement.opening?.name ?? "" });
    if (group && (!start || start === "doubtful")) group.members.push(statement);
    else groups.push({ start, members: [statement] });
  }
  return groups.map(({ start, members: [first, ...below] }) => {
    // A list that was open above ends at the name, so the lines below are read once more.
    if (start === "sure")
      return textBlock(
        [
          first,
          ...statementsOf(
            [first, ...below].map(({ line }) => line),
            meaning,
            (line) => (line === first.line ? "name" : roleOf(line)),
          ).slice(1),
        ],
        questions,
      );
    return { lines: outside([first, ...below], questions, start === "title") };
  });
}

/** Lines that belong to no NPC. Values among them lack a name, unless one is being asked about. */
function outside(statements: Statement[], questions: Map<number, Remark>, areTitles: boolean): ReadLine<Fact>[] {
  let isAsked = false;
  return statements.map(({ line, facts, opening }) => {
    const question = questions.get(line.number);
    isAsked ||= question !== undefined;
    const cause = facts.some(isKnownValue) && !isAsked ? "noName" : "skipped";
    const isTitle = cause === "skipped" && (areTitles || line.depth > 0 || TITLE.test(opening?.name ?? ""));
    const remarks: Remark[] = isTitle ? [] : [{ cause, word: "" }];
    return { line, role: "skipped", facts: [], remarks: question ? [question] : remarks };
  });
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

const isSound = (block: NpcBlock): boolean => block.npc !== undefined && !hasFault(block);

/** `mended` has the text that takes a line's place, by its number: nothing for an NPC that was created. */
function leftOf(lines: Line[], mended: Map<number, string>, choices: Choices): Parsed["leftOver"] {
  const stay = lines.filter(({ number, source }) => !mended.has(number) && source);
  const text = lines
    .flatMap(({ number, source }) => (mended.has(number) ? mended.get(number) || [] : source))
    .join("\n")
    .replace(/^\n+|(?<=\n\n)\n+/g, "");
  const ids = linesOf(stay.map(({ source }) => source).join("\n")).map(({ id }) => id);
  const renamed = new Map<string, string | undefined>(lines.map(({ id }) => [id, undefined]));
  for (const [at, { id }] of stay.entries()) renamed.set(id, ids[at]);
  return {
    text,
    choices: new Map([...choices].map(([id, role]) => [renamed.has(id) ? (renamed.get(id) ?? "") : id, role])),
  };
}

export function parseNpcs(text: string, meaning: Vocabulary, choices: Choices = new Map()): Parsed {
  const refuse = (refusal: Parsed["refusal"]): Parsed => ({
    blocks: [],
    npcs: [],
    leftOver: { text, choices },
    refusal,
  });
  if (text.length > MOST_BYTES || new TextEncoder().encode(text).length > MOST_BYTES) return refuse("tooBig");
  const lines = linesOf(text);
  if (lines.filter(({ source }) => saysSomething(source)).length > MOST_LINES) return refuse("tooMany");

  const blocks: NpcBlock[] = [];
  const mended = new Map<number, string>();
  const take = ({ number, height }: Line): void => {
    for (let at = number; at < number + height; at++) if (!mended.has(at)) mended.set(at, "");
  };
  let [done, doubtful]: [number, Table[]] = [0, []];
  for (const table of tablesIn(lines, meaning)) {
    const [top, last = top] = [table.lines[0], table.lines.at(-1)];
    if (!table.isSure && choices.get(top.id) !== "name") {
      doubtful.push(table);
      continue;
    }
    const read = readTable(table, meaning, choices);
    blocks.push(
      ...readText(lines.slice(done, top.number - 1), meaning, choices, doubtful, true),
      ...read.filter((block) => block.lines.length),
    );
    [done, doubtful] = [last.number + last.height - 1, []];
    if (table.rows[0]?.line !== top) continue;
    // NPCs that stand in columns share their lines, so the table is written anew with those that are held back.
    const held = table.rows.filter((_, at) => hasFault(read[at + 1] ?? { lines: [] }));
    const rows = table.labels.map((label, at) => [at ? label : "", ...held.map(({ cells }) => cells[at] ?? "")]);
    mended.set(top.number, held.length ? tsvFormatRows(rows) : "");
    take({ ...top, height: done + 1 - top.number });
  }
  blocks.push(...readText(lines.slice(done), meaning, choices, doubtful, false));
  if (blocks.filter(({ npc }) => npc).length > MOST_NPCS) return refuse("tooMany");
  if (!blocks.some((block) => block.npc || needsAttention(block)))
    blocks[0]?.lines[0]?.remarks.push({ cause: "noValues", word: "" });

  const sound = blocks.filter(isSound);
  for (const { line } of sound.flatMap((block) => block.lines)) take(line);
  return { blocks, npcs: sound.flatMap(({ npc }) => npc ?? []), leftOver: leftOf(lines, mended, choices) };
}
