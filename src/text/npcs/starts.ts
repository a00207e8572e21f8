// Which lines surely name an NPC, which only might, and whose the values are. docs/npc-import.md states what is sure.
import { fold } from "../identifier.ts";
import { bare, type TextLine } from "./lines.ts";
import { isKnownValue, isUnderstood, vitalsIn, withDoubtful, type Fact } from "./npc.ts";
import type { Remark } from "./reading.ts";
import type { Opening, Statement } from "./statements.ts";
import { TITLE } from "./vocabulary.ts";

/** In lines: how far apart a name and its values are looked for. */
const REACH = 200;

/** A line that could be a name. */
interface Candidate extends TextLine, Opening {
  /** How much it looks like one. */
  weight: number;
  isFirst: boolean;
  hasSublist: boolean;
  touchesValues: boolean;
}

/** The NPC that is being read. */
interface Current {
  name?: Candidate;
  /** The attributes and points that are surely its own. */
  given: Set<string>;
  /** A name whose values are still to come. */
  waiting?: Candidate;
  /** Whether other text has come between its values. */
  isBrokenOff?: boolean;
  /** Why its next lines are only noted: a question is open, they repeat its values, or they are somebody else's. */
  noting?: "doubt" | "repeats" | "others";
}

const lookOf = ({ depth, emphasis, bullet, text }: TextLine): string =>
  depth ? `${depth}` : `${emphasis} ${bullet} ${text.endsWith(":")}`;
const isAlike = (one: TextLine, other?: TextLine): boolean => other !== undefined && lookOf(one) === lookOf(other);
const isMarked = ({ depth, emphasis }: TextLine): boolean => depth > 0 || emphasis === "strong";
const isSetOff = ({ depth, afterGap, emphasis }: TextLine): boolean => depth > 0 || (afterGap && emphasis !== "em");
const isAsHigh = ({ depth }: TextLine, other: TextLine): boolean => depth > 0 && depth <= (other.depth || 6);
const isCapitalised = (name: string): boolean => /^([^,]*[ ’'])?\p{Lu}\S*( \d+| \(.*\))?$/u.test(name);
const saysValues = ({ facts }: { facts: Fact[] }): boolean => withDoubtful(facts).some(isUnderstood);
const isNextInSeries = (name: string, above: string): boolean =>
  /\d$/.test(name) && fold(name).replace(/\d+$/, "") === fold(above).replace(/\d+$/, "");
const countRepeated = (facts: Fact[], { given }: Current): number =>
  vitalsIn(facts).filter((vital) => given.has(vital)).length;
const isNpc = ({ opening, line }: Statement): Remark => ({ cause: "isNpc", word: opening?.name ?? bare(line.text) });

function candidateOf(statement: Statement, next: Statement | undefined, npc: Current): Candidate | undefined {
  const { line, opening, facts } = statement;
  if (!opening) return undefined;
  const [above, below, isInline] = [npc.name, next?.facts ?? [], saysValues(opening)];
  const hasSublist = line.bullet !== "" && line.bullet !== next?.line.bullet;
  const isExpected = above ? isAlike(line, above) && saysValues(above) === isInline : line.afterGap;
  const touchesValues = isInline || below.some(isUnderstood);
  const opensRow = vitalsIn(opening.facts).some((vital) => vitalsIn(next?.opening?.facts ?? []).includes(vital));
  // Each reason outweighs all those before it.
  const reasons = [
    isSetOff(line),
    isSetOff(line) && (isMarked(line) || (touchesValues && isCapitalised(opening.name))),
    isAlike(line, above) || opensRow,
    !TITLE.test(opening.name),
  ];
  const weight = reasons.reduce((sum, holds, at) => sum + (holds ? 2 ** at : 0), 0);
  const candidate: Candidate = { ...line, ...opening, weight, isFirst: !above, hasSublist, touchesValues };
  if (opening.isCertain || line.depth) return candidate;
  const least = opening.facts.some(isKnownValue) ? 1 : 2;
  if (isInline) return isExpected || vitalsIn(withDoubtful(opening.facts)).length >= least ? candidate : undefined;
  // One bullet among its like is no name, unless names are bullets here.
  if (line.bullet && !hasSublist && !isExpected) return undefined;
  // "Wache 2" could be a skill, and "Bär" the last item of a list.
  const standsOut = !above || line.afterGap || isNextInSeries(opening.name, above.name) || countRepeated(below, npc);
  const headsValues = standsOut && below.some(above ? isKnownValue : isUnderstood);
  return headsValues || !facts.some(isUnderstood) ? candidate : undefined;
}

/** The lines that a heading stands over. */
function partUnder(heading: TextLine, below: Statement[]): Statement[] {
  const end = below.findIndex(({ line }) => isAsHigh(line, heading));
  return end < 0 ? below : below.slice(0, end);
}

/** The values that a name heads. It has none if a likelier name comes before them. */
function bodyOf(head: Candidate, below: Statement[], npc: Current): Fact[] {
  const body = [...head.facts];
  for (const [at, statement] of below.entries()) {
    const { line, opening, kind, list, role, facts } = statement;
    const other = candidateOf(statement, below[at + 1], npc);
    const isLikelier =
      other && other.weight >= head.weight && (!line.depth || partUnder(line, below.slice(at + 1)).some(saysValues));
    // Below a plain line, a heading such as "Saves" may be what repeats the values.
    const endsPart = isAsHigh(line, head) && (head.depth > 0 || (npc.name && !list && !role));
    const endsValues = opening || (kind === "topic" && body.some(isKnownValue));
    const hasBegun = body.some((fact) => !("text" in fact) || fact.doubtful);
    if (hasBegun ? endsValues : endsPart || isLikelier || other?.isCertain) break;
    if (role !== "notes") body.push(...(other?.facts ?? facts));
  }
  return body;
}

function isSure(line: Candidate, body: Fact[], npc: Current): boolean {
  const [above, values, repeated] = [npc.name, body.filter(isKnownValue), countRepeated(body, npc)];
  const isInline = saysValues(line);
  if (isInline && !line.facts.some(isUnderstood)) return false;
  // With no capital, or with no value below it, the first name is sure only if nothing else could be it.
  if (!above) return /^\p{Ll}/u.test(line.name) ? line.touchesValues && !npc.noting : values.length > 0 || !npc.noting;
  if (npc.noting === "doubt" && !isSetOff(line)) return false;
  // "Rage: Strength +2" changes a value.
  if (values.length < 2 && (isInline ? /^\D/ : /^\+/).test(values[0]?.number ?? "+")) return false;
  if (above.depth || line.depth) return above.depth > 0 && isAsHigh(line, above);
  if (isInline !== saysValues(above)) return line.afterGap && repeated > (isInline ? 1 : 0);
  if (isAlike(line, above) && (isNextInSeries(line.name, above.name) || isInline || line.hasSublist)) return true;
  return repeated > 0 && (line.afterGap || isAlike(line, above));
}

/** An NPC may have no values, so a line that is set like a name is asked about. */
const isSetLike = (line: Candidate, name?: Candidate): boolean =>
  !TITLE.test(line.name) &&
  (name ? isAsHigh(line, name) || (isAlike(line, name) && (line.afterGap || isMarked(line))) : isSetOff(line));

/** Between a name and its values, a line mostly describes that NPC. The first name sets the look for the rest. */
function couldBeNameInstead(line: Candidate, name: Candidate): boolean {
  if (saysValues(line) || isMarked(line)) return true;
  if (isCapitalised(line.name)) return !line.emphasis && (name.depth > 0 || line.number > name.number + 1);
  return isSetOff(line) && !name.isCertain && name.isFirst;
}

function doubt(statement: Statement, npc: Current, question = isNpc(statement)): void {
  statement.question = question;
  npc.noting = "doubt";
}

/** Asks about a line that could be a name, unless it surely is one or surely is none. */
function startsNpc(statement: Statement, line: Candidate, below: Statement[], npc: Current): boolean {
  if (line.isCertain) return true;
  if (npc.waiting && !isSetLike(line, npc.waiting)) {
    if (couldBeNameInstead(line, npc.waiting)) statement.question = isNpc(statement);
    return false;
  }
  const body = bodyOf(line, below, npc);
  const hasValues = saysValues({ facts: body });
  if (hasValues && isSure(line, body, npc)) return true;
  if (hasValues) npc.waiting = line;
  if (hasValues || isSetLike(line, npc.name)) doubt(statement, npc);
  return false;
}

/** Values may be another's where a topic such as "Phase 2" gives them a second time, or other text has come between. */
function askWhose(statement: Statement, below: Statement[], npc: Current): void {
  const { facts, role, kind } = statement;
  const next = below.find((other) => other.opening || other.kind === "topic" || vitalsIn(other.facts).length);
  if (kind === "topic" && countRepeated([...facts, ...(next?.facts ?? [])], npc)) {
    if (role) npc.noting = "repeats";
    else doubt(statement, npc);
  } else if (kind === "topic") {
    // A No to one line does not make the next a surer first name.
    if (role && !npc.name) npc.noting = "others";
    if (npc.noting === "repeats") npc.noting = undefined;
  } else if (npc.isBrokenOff && kind !== "list" && facts.some(isKnownValue)) {
    if (role) npc.noting = role === "others" ? role : undefined;
    else doubt(statement, npc, { cause: "areOwn", word: npc.name?.name ?? "" });
  }
}

/** Gives each line its `place`, and its `question` if it is doubtful. */
export function placeLines(statements: Statement[], isAboveTable: boolean): void {
  let npc: Current = { given: new Set() };
  for (const [at, statement] of statements.entries()) {
    const below = statements.slice(at + 1, at + REACH);
    const name = candidateOf(statement, below[0], npc);
    const [{ role, kind }, { facts }] = [statement, name ?? statement];
    if (!name && npc.noting !== "doubt") askWhose(statement, below, npc);
    if (kind || facts.some(isKnownValue)) npc.isBrokenOff = kind === "text" && npc.given.size > 0;
    if (name && startsNpc(statement, name, below, npc)) {
      statement.place = "name";
      npc = { name, waiting: name, given: new Set() };
    }
    const isNoted = statement.question || role === "others" || (npc.noting && (!role || role === "joined"));
    if (isNoted) statement.place = "noted";
    else for (const vital of vitalsIn(facts)) npc.given.add(vital);
    if (role !== "notes" && saysValues({ facts })) npc.waiting = undefined;
  }
  placeTitles(statements, isAboveTable);
}

/** A title stands right above a table or a name. A heading over just one NPC could be that NPC's name instead. */
function placeTitles(statements: Statement[], isAboveTable: boolean): void {
  const isName = ({ place }: Statement): boolean => place === "name";
  const first = statements.findIndex(isName);
  for (const [at, statement] of [...statements.entries()].reverse()) {
    const [{ line, opening, kind, role }, next] = [statement, statements[at + 1]];
    if (isName(statement) || (role && role !== "joined")) continue;
    const part = line.depth ? partUnder(line, statements.slice(at + 1, at + REACH)) : [];
    const names = part.filter(isName);
    const isOnTop = next ? isName(next) || next.place === "title" : isAboveTable;
    const isTitle =
      first < 0 || (line.depth && (part.length || !next)) || (TITLE.test(line.text) && (opening || kind === "topic"));
    if (isOnTop && isTitle) statement.place = "title";
    const isChapter = names.length
      ? names.length > 1 && !part.slice(0, part.findIndex(isName)).some(saysValues)
      : line.depth > 0 && at < first && !isAlike(line, statements[first]?.line);
    if (isChapter || (isOnTop && isTitle && (!names.length || next?.opening?.isCertain)))
      statement.question = undefined;
  }
}
