// Finds the tables of NPCs in a text, and says what their columns mean. A column's role is a term's `kind.key`.
import { isWithin } from "../../rules/limits.ts";
import { isNothing, readItem, readList, readPair, valueOf, wholeNumber } from "./facts.ts";
import { LONGEST_LINE, saysSomething } from "./lines.ts";
import { isKnownValue, stray, withDoubtful, type Fact } from "./npc.ts";
import type { Choices, Column, Line } from "./reading.ts";
import { ALIGNED, columnsOf, delimiterOf, recordsOf, rowOf, type Row } from "./tables.ts";
import { sectionOf, TITLE, type Term, type Vocabulary } from "./vocabulary.ts";

const COUNTER = /^(#|n[or°]?\.?|id|index|unnamed: 0)$/i;
const YES = /^(x|1|ja|j|yes|y|oui|o|true|wahr|vrai|✓|✔)$/i;
const NO = /^(0|nein|n|no|non|false|falsch|faux)$/i;

export const NAMES = "section.name";
export const NOTED = "aside.";
export const NEW_SKILL = "skill.";

export interface Table {
  /** Its header, and the rows below. */
  lines: [Line, ...Line[]];
  labels: string[];
  /** One for each NPC. Those that stood in columns share the top line. */
  rows: Row[];
  isAligned: boolean;
  /** False where it could as well list the moods or pets of the NPC above. */
  isSure: boolean;
}

const isNumeric = (cell: string): boolean => /^[-–—−+]? ?\d[\d.,/ ]*(\(.*\))?$/.test(cell);

/** "Stärke (STÄ)" heads the same column as "Stärke", "Vorteil 2" the same as "Vorteil", and "Max HP" has its own. */
function termOf(label: string, meaning: Vocabulary): { kind: string; key: string } | undefined {
  const value = valueOf(label.slice(0, 200), "", meaning);
  return value.key ? value : (meaning(label) ?? meaning(label.replace(/\([^()]*\)$| \d$/, "")));
}

/** The tables whose rows or columns could be NPCs. */
export function tablesIn(lines: Line[], meaning: Vocabulary): Table[] {
  const kindOf = (label = ""): string => termOf(label, meaning)?.kind ?? "";
  const isVital = (label?: string): boolean => /^(attribute|points|maximum)/.test(kindOf(label));
  const isValue = (label: string): boolean => isVital(label) || kindOf(label) === "skill";
  const isLabel = (label: string): boolean => isValue(label) || kindOf(label) === "section";
  const isTopic = (label?: string): boolean => /^(aside|section)/.test(kindOf(label));
  const isName = (label: string): boolean => sectionOf(meaning(label)) === "name";
  const holdsValue = (text = ""): boolean =>
    /\d/.test(text) &&
    withDoubtful(readList(text.slice(0, 200).replace(/^[^:]*:(?= \p{L})/u, ""), meaning)).some(isKnownValue);
  const isData = (cell: string): boolean => isNumeric(cell) || /: ?[^\s*]/.test(cell) || holdsValue(cell);
  const countLabels = ({ cells }: Row): number => (cells.some(isData) ? 0 : cells.filter(isLabel).length);
  const records = recordsOf(lines);

  function rowsFrom(start: number, top: Row, delimiter: string): Row[] {
    const rowAt = (at: number): Row | undefined => records[at] && rowOf(records[at], delimiter);
    // Markdown's own sign of a header is a gap above it and a rule below.
    const isRuled = ({ number }: Line): boolean =>
      !lines[number - 2]?.source && /^[ |:]*-[ |:-]*\|/.test(lines[number]?.source ?? "");
    const isHeader = (row: Row): boolean => isRuled(row.line) || (countLabels(row) > 1 && row.cells.some(isValue));
    const rows: Row[] = [];
    for (let row = rowAt(start); row && !holdsValue(row.cells[0]) && !isHeader(row); row = rowAt(start + rows.length)) {
      const next = row.cells.length === 1 ? rowAt(start + rows.length + 1) : undefined;
      // A lone cell between full rows is a title within the table.
      if (row.cells.length === 1 && (next?.cells.length !== top.cells.length || isHeader(next) || delimiter === "|"))
        break;
      rows.push(row);
    }
    return rows;
  }

  function gridOf(top: Row, below: Row[], inStatBlock: boolean): Pick<Table, "labels" | "rows"> | undefined {
    const [corner = "", ...names] = top.cells;
    const [first] = below;
    if (below.some(({ cells }) => isVital(cells[0])) && !top.cells.some(isVital)) {
      const cellsAt = (at: number): string[] => [top, ...below].map(({ cells }) => cells[at] ?? "");
      const rows = names.map((_, at) => ({ line: top.line, cells: cellsAt(at + 1) }));
      const areNames = names.filter(Boolean).length > (corner ? 1 : 0) && !names.some(isTopic);
      return areNames ? { labels: ["Name", ...cellsAt(0).slice(1)], rows } : undefined;
    }
    // Of two headers in a row, the upper only groups the columns.
    if (!first || countLabels(top) <= countLabels(first) || (inStatBlock && !top.cells.some(isVital))) return undefined;
    const words = first.cells.filter((cell) => saysSomething(cell) && !isNumeric(cell));
    const hasNames = top.cells.some(isName) || (words.length > 0 && !isTopic(words[0]));
    return hasNames ? { labels: top.cells, rows: below } : undefined;
  }

  const tables: Table[] = [];
  let [inStatBlock, afterHeading] = [false, false];
  /** Rows that were found to be no table. Only one with more labels is tried as a header again. */
  let tried = { until: -1, labels: 0 };
  for (let at = 0; at < records.length; at++) {
    const line = records[at];
    if (!line) continue;
    const delimiter = delimiterOf(line);
    const top = rowOf(line, delimiter);
    const next = top.cells.length > 1 && !top.cells.some(isData) ? records[at + 1] : undefined;
    const couldBeHeader = next && (countLabels(top) > 0 || isVital(rowOf(next, delimiter).cells[0]));
    const isNew = couldBeHeader && (at > tried.until || countLabels(top) > tried.labels);
    const below = isNew ? rowsFrom(at + 1, top, delimiter) : [];
    if (below.length) tried = { until: at + below.length, labels: countLabels(top) };
    const grid = gridOf(top, below, inStatBlock);
    if (grid) {
      const isNamed =
        top.cells.some(isName) &&
        grid.labels.some((label) => (inStatBlock ? kindOf(label) === "attribute" : isValue(label)));
      const isSure = isNamed || !(inStatBlock || afterHeading);
      tables.push({
        ...grid,
        lines: [line, ...below.map((row) => row.line)],
        isAligned: delimiter === ALIGNED,
        isSure,
      });
      at += below.length;
      inStatBlock &&= !isSure;
    } else inStatBlock ||= holdsValue(line.source) || top.cells.some(isVital);
    if (/^(#|\*\*)/.test(line.source)) afterHeading = !TITLE.test(line.source);
  }
  return tables;
}

const splitCell = (cell: string): [number: string, after: string] => {
  const [, number = cell, after = ""] = /^(.*?\d) ?(\(.*\)| \p{L}+)$/u.exec(cell) ?? [];
  return [number, after];
};

export function columnsIn({ labels, rows }: Table, meaning: Vocabulary, choices: Choices): Column[] {
  const cellsAt = (at: number): string[] => rows.map(({ cells }) => cells[at] ?? "").filter((cell) => !isNothing(cell));
  const columns = columnsOf(labels, choices, (label, at) => {
    const [term, cells] = [termOf(label, meaning), cellsAt(at)];
    const numbers = cells.filter(isNumeric);
    if (COUNTER.test(label) || (!label && !at && numbers.length === cells.length)) return "skipped";
    if (term) return /^(group|aside|training)$/.test(term.kind) ? NOTED : `${term.kind}.${term.key}`;
    const areSkills = numbers.every((cell) => isWithin("value", wholeNumber(splitCell(cell)[0])));
    return label && areSkills && numbers.length * 2 >= cells.length ? NEW_SKILL : NOTED;
  });
  // The GM's choice goes before a label, and a label before the first column of words.
  const isWords = ({ id, role, label }: Column, at: number): boolean =>
    role === NOTED && !choices.has(id) && !meaning(label) && cellsAt(at).some((cell) => /^[^(]*\p{L}/u.test(cell));
  const named = columns.filter(({ role }) => role === NAMES);
  const names = named.find(({ id }) => choices.has(id)) ?? named[0] ?? columns.find(isWords);
  for (const column of named) column.role = NOTED;
  if (names) names.role = NAMES;
  return columns;
}

function readCell({ label, role }: Column, cell: string, meaning: Vocabulary): Fact[] {
  const noted = stray(label ? `${label}: ${cell}` : cell);
  const [kind, key = ""] = role.split(".");
  const section = kind === "section" ? sectionOf({ kind, key } satisfies Term) : undefined;
  if (role === "skipped" || role === NAMES || isNothing(cell)) return [];
  if (cell.length > LONGEST_LINE && section !== "notes") return [noted];
  // A row has no line of its own to ask at, so what is doubtful in a cell is noted.
  const labelled = (facts: Fact[]): Fact[] =>
    facts.map((fact) => ("text" in fact && (fact.kind === "stray" ? fact.text === cell : !section) ? noted : fact));
  if (section) return labelled(readList(cell, meaning, section));
  if (kind === "advantage" && (YES.test(cell) || NO.test(cell)))
    return NO.test(cell) ? [] : readItem(label, kind, meaning);
  const [number, after] = splitCell(cell);
  if (kind !== "attribute" && kind !== "points" && kind !== "maximum" && (kind !== "skill" || !isNumeric(number)))
    return [noted];
  return labelled(readPair({ ...valueOf(label, number, meaning), kind, key }, after, cell, meaning, "skills"));
}

export const readRow = ({ cells }: Row, columns: Column[], meaning: Vocabulary): Fact[] =>
  columns.flatMap((column, at) => readCell(column, cells[at] ?? "", meaning));
