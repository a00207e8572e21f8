// Reads a list of skills as people type it, or copy it from a spreadsheet or a Markdown table (G3).
import { fold } from "./identifier.ts";
import { countWords } from "./npcs/facts.ts";
import { bare, linesOf, readMarkup, textLinesOf, type TextLine } from "./npcs/lines.ts";
import type { Block, Choices, Column, Line } from "./npcs/reading.ts";
import { ALIGNED, columnsOf, delimiterOf, recordsOf, rowOf, type Row } from "./npcs/tables.ts";
import { sectionOf, vocabularyOf } from "./npcs/vocabulary.ts";

export const SKILL_PARTS = ["name", "attribute", "domain", "description"] as const;

export interface SkillFact {
  part: (typeof SKILL_PARTS)[number];
  text: string;
}

type IsAttribute = (word: string) => boolean;

const DOMAIN_LABELS = "domain domaine bereich category kategorie categorie group gruppe groupe".split(" ");
const PARTS_OF_SECTIONS: Record<string, string> = {
  name: "name",
  skills: "name",
  attributes: "attribute",
  notes: "description",
};

const meaning = vocabularyOf({ attribute: [] });

const partLabelled = (label: string): string | undefined =>
  DOMAIN_LABELS.includes(fold(label)) ? "domain" : PARTS_OF_SECTIONS[sectionOf(meaning(label)) ?? ""];

const isProse = (text: string): boolean => countWords(text) > (/[.!?]$/.test(text) ? 1 : 4);

/** "First aid (INT)" names its attribute. "Language (Elvish)" is just a name. */
function splitName(cell: string, isAttribute: IsAttribute): string[] {
  const [, name = "", word = ""] = /^(.+?) ?\(([^()]+)\)$/.exec(cell) ?? [];
  return word && isAttribute(word) ? [name, word] : [cell];
}

/** With no header, a line is name, attribute, domain and description, unless its words show otherwise. */
function typedRow(line: Line, isAttribute: IsAttribute): Row {
  const source = line.source.replace(/^\s*(?:[-*•]|\d+[.)]|#+)\s+/, "");
  const delimiter = delimiterOf({ ...line, source });
  const isTyped = (delimiter === "," || delimiter === ALIGNED) && !source.startsWith('"');
  const [, head = source, tail = ""] = (isTyped && /^(.+?)(?::| [-–—]) (.+)$/.exec(readMarkup(source).text)) || [];
  const cellsOf = (text: string): string[] => rowOf({ ...line, source: text }, delimiter).cells;
  const [first = "", ...rest] = cellsOf(head);
  const isDescribed = tail !== "" && !isAttribute(cellsOf(tail)[0] ?? "");
  const [name = "", ...cells] = [...splitName(first, isAttribute), ...rest, ...(isDescribed ? [] : cellsOf(tail))];
  // The commas of a description part no cells.
  const prose = isTyped ? cells.findIndex((cell, at) => at > 2 || isProse(cell)) : -1;
  if (prose < 0 && !isDescribed) return { line, cells: [name, ...cells] };
  const [attribute = "", domain = ""] = cells.splice(0, prose < 0 ? 2 : Math.min(prose, 2));
  return { line, cells: [name, attribute, domain, `${cells.join(", ")} ${isDescribed ? tail : ""}`.trim()] };
}

/** What the cells show goes before a label, and the columns that neither tells take the parts that are left. */
function rolesOf(labels: string[], rows: Row[], isAttribute: IsAttribute): string[] {
  const cellsAt = (at: number): string[] => rows.flatMap(({ cells }) => cells[at] || []);
  const mostly = (at: number, is: IsAttribute): boolean => cellsAt(at).filter(is).length * 2 > cellsAt(at).length;
  const attribute = labels.findIndex((_, at) => mostly(at, isAttribute));
  const told = labels.map((label, at) => {
    if (at === attribute) return "attribute";
    const part = partLabelled(label);
    if (part) return part === "attribute" && attribute >= 0 ? undefined : part;
    if (meaning(label) || mostly(at, (cell) => !/\p{L}/u.test(cell))) return "skipped";
    return at && mostly(at, isProse) ? "description" : undefined;
  });
  const left = SKILL_PARTS.filter((part) => !told.includes(part));
  const isRepeated = (part: string, at: number): boolean => part !== "description" && told.indexOf(part) < at;
  return told.map((part, at) => (part && isRepeated(part, at) ? "skipped" : (part ?? left.shift() ?? "skipped")));
}

function factsOf({ cells }: Row, columns: Column[], isAttribute: IsAttribute): SkillFact[] {
  return columns.flatMap(({ role }, at) => {
    const [part, cell = ""] = [SKILL_PARTS.find((known) => known === role), cells[at]];
    const texts = part === "name" ? splitName(cell, isAttribute) : [cell];
    return part && cell ? texts.map((text, second) => ({ part: second ? "attribute" : part, text })) : [];
  });
}

/** "Attribute: Dexterity" is a part of the skill above it. */
function fieldIn(text: string): SkillFact | undefined {
  const [, label = "", rest = ""] = /^([^:]+): (.+)$/.exec(text) ?? [];
  const part = SKILL_PARTS.find((known) => known === partLabelled(label));
  return part && { part, text: rest };
}

/** What a line is read as, and what is asked about it. */
type Guess = [role: string, question?: "isSkill" | "isTitle" | false];

const isListLabel = (text: string): boolean => partLabelled(text) === "name";

/** Whether a name is set like the title of the line below: in bold, with no bullet, or as the first of a group. */
function standsOver(line: TextLine, next: TextLine, hasGroups: boolean): boolean {
  const opensGroup = hasGroups && line.afterGap && !next.afterGap && /[,;|(]/.test(next.text);
  const isBolder = line.emphasis === "strong" && next.emphasis !== "strong";
  return !line.bullet && !next.depth && !fieldIn(next.text) && (opensGroup || isBolder || next.bullet !== "");
}

/** The cautious reading of a line that names no attribute. `under` is the skill whose heading it stands under. */
function guessAt(
  line: TextLine,
  name: string,
  couldBeTitle: boolean,
  next?: TextLine,
  under?: Block<SkillFact>,
): Guess {
  const { text, depth, bullet } = line;
  if (isListLabel(text)) return ["skipped"];
  // A heading is a title if a lower one or a list follows it.
  const isText = next && !next.bullet && (isProse(next.text) || fieldIn(next.text));
  if (depth) return ["skipped", (!next || (next.depth ? next.depth <= depth : Boolean(isText))) && "isSkill"];
  if (text.endsWith(":")) return [under ? "description" : "skipped"];
  const field = fieldIn(text);
  if (field) return field.part !== "name" ? ["description"] : /[,;]/.test(text) ? ["skipped", "isSkill"] : ["skill"];
  const hasStop = /[.!?]$/.test(text);
  const isSentence = isProse(name) || (hasStop && countWords(text) > 1 && !/:| [-–—] /.test(text));
  const goesOn = under && under.lines.length > 1 && isProse(text);
  if (isSentence || under) return ["description", (bullet !== "" || !hasStop) && !goesOn && "isSkill"];
  return couldBeTitle ? ["skipped", "isTitle"] : ["skill"];
}

/** One block for each skill, which has a name, and for each title or header, which has none. */
export function readSkillList(text: string, isAttribute: IsAttribute, choices: Choices): Block<SkillFact>[] {
  const lines = linesOf(text);
  const records = recordsOf(lines);
  // A title may stand above the header, which is then the first row of several cells.
  const top = records.map((line) => rowOf(line)).find(({ cells }) => cells.filter(Boolean).length > 1);
  const header =
    top?.cells.some(partLabelled) && !top.cells.some((cell) => isAttribute(cell) || isProse(cell)) ? top : undefined;
  const body = records
    .filter(({ number, source }) => number > (header?.line.number ?? 0) && source !== header?.line.source)
    .map((line) => (header ? rowOf(line, delimiterOf(header.line)) : typedRow(line, isAttribute)));
  const wide = body.filter(({ cells }) => cells.length > 1 && !isProse(cells[0] ?? ""));
  const labels =
    header?.cells ?? Array.from({ length: Math.max(1, ...body.map(({ cells }) => cells.length)) }, () => "");
  const roles = rolesOf(labels, header ? body : wide, isAttribute);
  const columns = columnsOf(labels, choices, (_, at) => roles[at] ?? "skipped");

  const titles = records.filter(({ number }) => number < (header?.line.number ?? 0));
  const blocks: Block<SkillFact>[] = [
    { lines: titles.map((line) => ({ line, facts: [], remarks: [{ cause: "skipped", word: "" }] })) },
    { columns: labels.length > 1 ? columns : undefined, lines: [] },
  ];
  const marked = textLinesOf(lines);
  const byNumber = new Map(marked.map((line) => [line.number, line]));
  const firstHeading = marked.find(({ depth }) => depth)?.number ?? 0;
  const hasGroups = marked.filter(({ afterGap }) => afterGap).length > 1;
  let heading: Guess | undefined;
  /** A title that names an attribute gives it to the skills below it. */
  let group: { attribute: string; level: number } | undefined;
  for (const [at, row] of body.entries()) {
    const [line, next] = [row, body[at + 1]].map((near) => near && byNumber.get(near.line.number));
    if (!line) continue;
    const [above, field] = [blocks.at(-1), !header && fieldIn(line.text)];
    const facts = field ? [field] : factsOf(row, columns, isAttribute);
    const textOf = (wanted: string): string => facts.find(({ part }) => part === wanted)?.text ?? "";
    const [name, stem, level] = [bare(textOf("name")), bare(line.text.replace(/\(.*\)/, "")), line.depth || 7];
    const couldBeTitle =
      line.number < firstHeading ||
      (facts.length === 1 &&
        (name.split(" ").some(isListLabel) || (next !== undefined && standsOver(line, next, hasGroups))));
    const guess = (): Guess => {
      if (header && row.cells.length > 1) return ["skill"];
      if (isAttribute(stem)) return ["skipped", !line.depth && !line.text.endsWith(":") && "isTitle"];
      if (!field && isAttribute(textOf("attribute"))) return ["skill"];
      if (heading?.[1] && !line.depth) return ["skipped"];
      return guessAt(line, name || line.text, couldBeTitle, next, heading?.[0] === "skill" ? above : undefined);
    };
    const chosen = choices.get(line.id);
    const [role, cause]: Guess = chosen ? [chosen] : guess();
    const remarks = cause ? [{ cause, word: name || line.text }] : [];
    if (line.depth) heading = [role, cause];
    if (role === "skipped" && isAttribute(stem)) group = { attribute: stem, level };
    else if (role === "skipped" && group && level <= group.level) group = undefined;
    if (group && !textOf("attribute") && role === "skill") facts.push({ part: "attribute", text: group.attribute });
    if (role === "skill") blocks.push({ name, lines: [{ line: row.line, role, facts, remarks }] });
    else if (role === "description" && above?.name && !line.depth)
      above.lines.push({ line: row.line, role, facts: [field || { part: "description", text: line.text }], remarks });
    else blocks.push({ lines: [{ line: row.line, role: "skipped", facts: [], remarks }] });
  }
  return blocks.filter((block) => block.columns ?? block.lines.length);
}

/** What a skill's lines give for one of its parts. */
export const partOf = ({ lines }: Block<SkillFact>, wanted: SkillFact["part"]): string[] =>
  lines.flatMap(({ facts }) => facts).flatMap(({ part, text }) => (part === wanted ? text.split("\n") : []));
