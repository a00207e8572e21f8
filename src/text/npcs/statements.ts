// What each line of a stat block says: as a part of the NPC above it, and, if it could be one, as a name.
import { countWords, isSentence, NUMBER, readList, readSum, valueOf } from "./facts.ts";
import { bare, LONGEST_LINE, type TextLine } from "./lines.ts";
import { isKnownValue, isUnderstood, stray, withDoubtful, type Fact } from "./npc.ts";
import type { Choices, Remark } from "./reading.ts";
import { sectionOf, type Section, type Vocabulary } from "./vocabulary.ts";

/** The name that a line would give an NPC, and what would be left of the line. */
export type Opening = { name: string; facts: Fact[]; isCertain: boolean };

export interface Statement {
  line: TextLine;
  facts: Fact[];
  /**
   * What the GM has said that it is: a section, "values", "joined" (no name), "others" (not this NPC's), "skipped",
   * "name", or "nameOnly" (without the doubtful values in its line).
   */
  role?: string;
  opening?: Opening;
  /** A topic heads a part of a stat block, as "Combat" does, and a list has its label. Text may bring in somebody else. */
  kind?: "topic" | "list" | "text";
  /** The list that it leaves open for the next line. */
  list?: OpenList;
  /** A title belongs to no NPC. What is noted goes into the notes unread. */
  place?: "name" | "title" | "noted";
  question?: Remark;
}

/** Its bullet is that of its items, once it has one. */
type OpenList = { section: Section; bullet?: string };

type Part = { section?: Section; text: string };

/** A name and its first value are looked for this far, since each number on the way costs a search. */
const LONGEST_OPENING = 200;

/** The places where the last four words of a text begin. */
function labelStarts(text: string): number[] {
  const from = Math.max(text.length - 60, text.search(/[^\d,;:|]*[\s,;:|]*$/));
  return [...text.slice(from).matchAll(/(?<![\p{L}'’-])\p{L}/gu)].map(({ index }) => from + index).slice(-4);
}

/** The text before the first section's label, then each section. */
function partsOf(text: string, meaning: Vocabulary): [Part, ...Part[]] {
  const sectionIn = (label: string): Section | undefined => sectionOf(meaning(label, "section"));
  const [word = ""] = text.split(" ");
  // A list's label may stand alone, or open its line with no punctuation at all.
  const isList = /\d/.test(text) || (!isSentence(text) && (text.includes(",") || countWords(text) < 4));
  const opener = sectionIn(text) ? text : isList ? word : "";
  const isUnmarked = opener === text || !/^(name|concept|notes|powers|attacks)$/.test(sectionIn(opener) ?? "name");
  const marked = isUnmarked && sectionIn(opener) ? `${bare(opener)}:${text.slice(opener.length)}` : text;
  let part: Part = { text: "" };
  const parts: [Part, ...Part[]] = [part];
  for (const piece of marked.split(/(?<=[:=|]| [-–—] )/)) {
    const starts = part.section !== "notes" && /[:=|\-–—] ?$/.test(piece) ? labelStarts(piece) : [];
    const followsWord = (start: number): boolean => /\p{L} $/u.test(piece.slice(0, start));
    const start = starts.find(
      (at) => sectionIn(piece.slice(at)) && (!followsWord(at) || (part.section && piece.endsWith(":"))),
    );
    part.text += piece.slice(0, start);
    if (start !== undefined) parts.push((part = { section: sectionIn(piece.slice(start)), text: "" }));
  }
  return parts;
}

/** Where a name would end: at the first known value, or at a colon that has words or dice after it. */
function endOfName(text: string, meaning: Vocabulary): number {
  const colon = text.search(/:(?= ?(?:[^\s\d(+\-−–—.,]|\d+[dw]\d))/i);
  const opening = text.slice(0, colon < 0 ? LONGEST_OPENING : colon);
  const isKnown = (label: string): boolean => valueOf(bare(label), "", meaning).key !== "";
  for (const { index, 0: number } of opening.matchAll(NUMBER)) {
    const before = text.slice(0, index);
    // The attribute in "Kochen (INT) 2" is a part of the label.
    const start = labelStarts(before).find((at) => isKnown(before.slice(at)) && !/^[^(]*\)/.test(before.slice(at)));
    const aside = /\((\p{L}[\p{L} ]*):? ?$/u.exec(before);
    if (start !== undefined) return start;
    if (aside?.index && meaning(aside[1] ?? "")) return aside.index + 1;
    const [labelAfter = ""] = /^ [^\d,;|/]+/.exec(text.slice(index + number.length)) ?? [];
    if (/(^|[,;:|(–—-] ?|\. )$/.test(before) && isKnown(labelAfter)) return index;
  }
  return colon < 0 ? text.length : colon;
}

/** The words that open a line, the values after them, and what both say together where those words are no name. */
function readStart(text: string, meaning: Vocabulary): { head: string; values: Fact[]; facts: Fact[] } {
  const end = endOfName(text, meaning);
  const [head, rest] = [bare(text.slice(0, end)), text.slice(end).replace(/^:/, "")];
  const facts = readList(text, meaning);
  const values = head ? readList(rest, meaning) : facts;
  const count = withDoubtful(values).filter(isKnownValue).length;
  const endsName = text[end] === ":" || (/[:(–—-] ?$/.test(text.slice(0, end)) && !/ [–—-] \p{L}/u.test(rest));
  // "Kochen 2, Klettern 1" is a list, and "Geistige Stärke 2" has one label.
  const isList = facts.some(isUnderstood) && (/\d/.test(head) ? !endsName : count < 2);
  if (!head || isList || (!endsName && !/[,;|.] ?$/.test(text.slice(0, end)) && count < 2))
    return { head: "", values: [], facts };
  if (meaning(head)?.kind === "group" && count) return { head: "", values: [], facts: values };
  const doubtful = count > 1 && !meaning(head) ? withDoubtful(values).filter(isUnderstood) : undefined;
  return { head, values, facts: [{ kind: "stray", text: text.trim(), doubtful }] };
}

function readLine(line: TextLine, meaning: Vocabulary): Statement {
  const sum = line.text.includes(":") ? readSum(line.text, meaning) : [];
  if (sum.length) return { line, facts: sum, kind: "list" };
  const [first, ...parts] = partsOf(line.text, meaning);
  const isCertain = parts[0]?.section === "name" && !bare(first.text) && /^[^|]+$|\d/.test(bare(parts[0].text));
  const { text } = (isCertain && parts.shift()) || first;
  const { head, values, facts } = readStart(text, meaning);
  const lists = parts.flatMap((part) =>
    part.section === "name" ? stray(line.text) : readList(part.text.trim(), meaning, part.section),
  );
  const isInline = withDoubtful(values).some(isKnownValue);
  const name = isInline ? head : bare(text);
  const term = meaning(name.replace(/[\d ]*(\(.*\))?$/, ""));
  const isTopic = term?.kind === "group" || term?.kind === "aside" || sectionOf(term) === "attacks";
  const isMarked = line.depth > 0 || line.emphasis === "strong";
  const isProse =
    isSentence(isInline || parts.length ? name : text) ||
    countWords(name.replace(/\(.*\)/, "")) > 6 ||
    /[:=] ?\S|\d[,/]|,\S|[;|]|\+\d|\[\[|\d[dw]\d| \d+ [\p{L}]/iu.test(name.replace(/\([^()]*\)$/, ""));
  const couldName =
    /\p{L}/u.test(name) && !isTopic && (isInline || !facts.some(isKnownValue)) && (!isProse || isMarked);
  const { section, text: last = "" } = parts.at(-1) ?? {};
  const goesOn = section && section !== "name" && (!bare(last) || last.endsWith(","));
  // The heading "Session 4" is no new skill, and a list is none in the middle of a sentence.
  const isText = facts.length > 0 && !withDoubtful(facts).some(line.depth ? isKnownValue : isUnderstood);
  const said = [...facts, ...lists];
  const isOneNote = said.length === 1 && said[0]?.kind === "stray";
  const isList = parts.length > 0 && !facts.length;
  // "Wisdom: 2 (-1)" and "- Likes: ale" are fields of a stat block, whatever their labels.
  const isField = (line.bullet ? /:/ : /^[^:]+: ?[-+]?\d/).test(text) || meaning(bare(text.replace(/[:\d].*/, "")));
  const isFreeText = isText && !parts.length && !isField;
  return {
    line,
    facts: isText || isOneNote ? [{ ...(isText ? {} : said[0]), kind: "stray", text: line.text }] : said,
    opening: isCertain || couldName ? { name, facts: [...(isInline ? values : []), ...lists], isCertain } : undefined,
    kind: isTopic || (isList && !said.length) ? "topic" : isList ? "list" : isFreeText ? "text" : undefined,
    list: goesOn ? { section } : undefined,
  };
}

/** A list ends at a heading, another label, an attribute, a change of bullet, or a gap between plain lines. */
function continued(statement: Statement, { section, bullet }: OpenList, meaning: Vocabulary): Statement {
  const { line, facts } = statement;
  const isOwn = (fact: Fact): boolean =>
    fact.kind === "skill" ? !fact.key || section === "skills" : /^(stray|advantage|gear)$/.test(fact.kind);
  const isSetOff = line.depth > 0 || (bullet !== undefined && (line.bullet !== bullet || (line.afterGap && !bullet)));
  const [{ text }] = partsOf(line.text, meaning);
  if (isSetOff || text !== line.text || !facts.every(isOwn)) return statement;
  const isRemark =
    section !== "notes" && section !== "concept" && !line.bullet && /\D[.!?]$|: \D/.test(text) && isSentence(text);
  const list = { section, bullet: text.endsWith(",") ? undefined : line.bullet };
  return { ...statement, facts: isRemark ? facts : readList(text, meaning, section), list };
}

function statementOf(line: TextLine, meaning: Vocabulary, role?: string, list?: OpenList): Statement {
  if (role === "skipped") return { line, facts: [], list };
  if (line.text.length > LONGEST_LINE) return { line, facts: [stray(line.text)] };
  const alone = readLine(line, meaning);
  if (role === "name" || role === "nameOnly") {
    const { name = bare(line.text), facts = alone.facts.some(isKnownValue) ? alone.facts : [] } = alone.opening ?? {};
    const settled = role === "name" ? withDoubtful(facts) : facts.map((fact) => ({ ...fact, doubtful: undefined }));
    return { ...alone, opening: { name, facts: settled, isCertain: true } };
  }
  const section = role && sectionOf({ kind: "section", key: role });
  if (section) {
    const text = section === "notes" ? line.text : line.text.replace(/^[^:\d]+: ?(?=\p{L})/u, "");
    return { line, facts: withDoubtful(readList(text, meaning, section)), list };
  }
  const statement = list && !alone.opening?.isCertain ? continued(alone, list, meaning) : alone;
  if (!role) return statement;
  const inline = withDoubtful(alone.opening?.facts ?? []).filter(isUnderstood);
  const facts = inline.length ? [...inline, stray(line.text)] : withDoubtful(statement.facts);
  return { ...statement, facts, opening: undefined, kind: role === "joined" ? "topic" : statement.kind };
}

export function statementsOf(lines: TextLine[], meaning: Vocabulary, roles: Choices): Statement[] {
  const statements: Statement[] = [];
  // A line that the GM has called no name is none further down either.
  const joined = new Set<string>();
  for (const line of lines) {
    const role = roles.get(line.id) ?? (joined.has(line.source) ? "joined" : undefined);
    if (role === "joined") joined.add(line.source);
    statements.push({ ...statementOf(line, meaning, role, statements.at(-1)?.list), role });
  }
  return statements;
}
