// Reads a list of skills as people type it, or copy it from a spreadsheet or a Markdown table (G3).
import { dsvFormat } from "d3-dsv";
import { fold } from "./identifier.ts";
import { sectionOf, vocabularyOf } from "./npcs/vocabulary.ts";

export interface SkillLine {
  line: number;
  name: string;
  attribute: string;
  domain: string;
}

type Part = "name" | "attribute" | "domain";

const BULLET = /^\s*(?:[-*•]|\d+[.)])\s+/;
/** A Markdown heading, a spreadsheet's note of its separator, or a line without a word, such as a table's rule. */
const NO_SKILL = /^\s*#+ |^\s*sep=|^[^\p{L}\p{N}]*$/u;
/** A line, or several where a quoted cell holds line breaks. */
const ROW = /(?:(?<=^|[\t;,])"(?:[^"]|"")*"(?=[\t;,]|$)|.)+/gm;
const DOMAIN_LABELS = "domain domaine bereich category kategorie categorie group gruppe groupe".split(" ");

const meaning = vocabularyOf({ attribute: [] });

/** Commas separate only in a line that has no other separator. */
const separatorIn = (row: string): string => /[\t;|]/.exec(row.replace(/"[^"]*"/g, "").replace(BULLET, ""))?.[0] ?? ",";

function cellsOf(row: string, separator = separatorIn(row)): string[] {
  const text = row.replace(BULLET, "").replace(/^\s*\|/, "");
  const [cells = []] = dsvFormat(separator).parseRows(text.replace(/(^|[\t;|,])\s+"/g, '$1"'));
  return cells.map((cell) => cell.replace(/\s+/g, " ").trim());
}

/** What a column with this label holds: "other" for descriptions and the like, undefined for an unknown word. */
function partLabelled(label: string): Part | "other" | undefined {
  if (DOMAIN_LABELS.includes(fold(label))) return "domain";
  const term = meaning(label);
  const section = sectionOf(term);
  if (section === "name" || section === "skills") return "name";
  if (section === "attributes") return "attribute";
  return term || !fold(label) ? "other" : undefined;
}

/** Undefined if the cells are no header. Columns with unknown labels take the parts that are left, in their order. */
function columnsUnder(cells: string[]): (Part | "other")[] | undefined {
  const parts = cells.map(partLabelled);
  const left = (["attribute", "domain"] as const).filter((part) => !parts.includes(part));
  if (!parts.includes("name") || (parts[0] !== "name" && left.length === 2)) return undefined;
  return parts.map((part) => part ?? left.shift() ?? "other");
}

function inUsualOrder([name = "", attribute = "", ...rest]: string[]): Record<Part, string> {
  return { name, attribute, domain: rest.filter(Boolean).join(", ") };
}

/** "First aid (INT)" names its attribute, and the next cell is then its domain. "Language (Elvish)" is just a name. */
function withBracketRead(skill: SkillLine, isAttribute: (word: string) => boolean): SkillLine {
  const [, name = "", word = ""] = /^(.+?) ?\(([^()]+)\)$/.exec(skill.name) ?? [];
  if (!word || !isAttribute(word) || (skill.attribute && (skill.domain || isAttribute(skill.attribute)))) return skill;
  return { ...skill, name, attribute: word, domain: skill.domain || skill.attribute };
}

/** One skill a line: its name, then optionally an attribute and a domain, unless a header gives another order. */
export function readSkillList(text: string, isAttribute: (word: string) => boolean): SkillLine[] {
  const whole = text.replace(/\r\n?/g, "\n");
  const rows = [...whole.matchAll(ROW)].flatMap(({ 0: row, index }) =>
    NO_SKILL.test(row) ? [] : { line: whole.slice(0, index).split("\n").length, row },
  );
  // A title may stand above the header, which is then the first row of several cells.
  const firstWide = rows.find(({ row }) => cellsOf(row).filter(Boolean).length > 1);
  const columns = firstWide && columnsUnder(cellsOf(firstWide.row));
  const body = columns ? rows.slice(rows.indexOf(firstWide) + 1).filter(({ row }) => row !== firstWide.row) : rows;
  return body.flatMap(({ line, row }) => {
    const cells = cellsOf(row, separatorIn(columns ? firstWide.row : row));
    const cell = (part: Part): string => cells[columns?.indexOf(part) ?? -1] ?? "";
    const parts = inUsualOrder(columns ? [cell("name"), cell("attribute"), cell("domain")] : cells);
    const isLabel = line === body[0]?.line && !parts.attribute && partLabelled(parts.name) === "name";
    return isLabel ? [] : withBracketRead({ line, ...parts }, isAttribute);
  });
}
