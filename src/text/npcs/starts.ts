// Which lines surely name an NPC, and which only might. docs/npc-import.md states what is sure.
import { fold } from "../identifier.ts";
import type { TextLine } from "./lines.ts";
import { isKnownValue, isUnderstood, vitalsIn, withDoubtful, type Fact } from "./npc.ts";
import type { Statement } from "./statements.ts";

export const TITLE = /\b(?:npcs|nscs?|pnjs?|liste?|kapitel|chapter|chapitre|szene|scene|scène)\b/i;
/** In lines: how far apart a name and its values are looked for. */
const REACH = 200;

/** A line that could be a name, with the facts that follow on the line itself. */
type Candidate = TextLine & NonNullable<Statement["opening"]> & { index: number; hasSublist: boolean };

/** A title stands above NPCs, and belongs to none. */
type Verdict = "sure" | "doubtful" | "title";

const lookOf = ({ depth, bold, bullet }: TextLine): string => (depth ? `${depth}` : `${bold} ${bullet}`);
const isAlike = (one: TextLine, other?: TextLine): boolean => other !== undefined && lookOf(one) === lookOf(other);
const isCapitalised = ({ name }: Candidate): boolean => /^([^,]*[ ’'])?\p{Lu}\S*( \d+| \(.*\))?$/u.test(name);
const isInline = ({ facts }: Candidate): boolean => withDoubtful(facts).some(isUnderstood);
const stemOf = (name = ""): string => fold(name).replace(/\d+$/, "");
const isNextInSeries = ({ name }: Candidate, above?: Candidate): boolean =>
  /\d$/.test(name) && stemOf(name) === stemOf(above?.name);

/**
 * Of the lines above some values, the one most like a name: the weightiest reason is first, and the last line wins a tie.
 */
function likeliest(run: Candidate[], at: number, statements: Statement[], above?: Candidate): Candidate | undefined {
  const next = vitalsIn(statements[at + 1]?.opening?.facts ?? []);
  const leads = (line: Candidate): boolean => line.afterGap && (isInline(line) || line.index + 1 === at);
  const headsThem = ({ depth, index }: Candidate): boolean =>
    statements.slice(index + 1, at + 1).every(({ line }) => !line.depth || line.depth > depth);
  const preferences: ((line: Candidate) => boolean)[] = [
    (line) => !TITLE.test(line.name),
    (line) => isAlike(line, above) || vitalsIn(line.facts).some((vital) => next.includes(vital)),
    (line) => line.depth > 0 || (line.bold && line.afterGap) || (isCapitalised(line) && leads(line)),
    (line) => line.depth > 0 || line.afterGap,
    (line) => line.depth > 0 || line.bold || isCapitalised(line),
  ];
  const near = run.filter((line) => line.index > at - REACH && headsThem(line));
  return preferences.reduce((best, prefers) => (best.some(prefers) ? best.filter(prefers) : best), near).at(-1);
}

/** `repeated` counts the values in `body` that the NPC above has already. */
function isSure(line: Candidate, above: Candidate, body: Fact[], repeated: number): boolean {
  const values = body.filter(isKnownValue);
  // "Rage: Strength +2" changes a value.
  if (values.length < 2 && (isInline(line) ? /^\D/ : /^\+/).test(values[0]?.number ?? "+")) return false;
  if (above.depth || line.depth) return line.depth > 0 && line.depth <= above.depth;
  if (isInline(line) !== isInline(above)) return line.afterGap && repeated > (isInline(line) ? 1 : 0);
  if (isAlike(line, above) && (isNextInSeries(line, above) || isInline(line) || line.hasSublist)) return true;
  return repeated > 0 && (line.afterGap || isAlike(line, above));
}

/** What is said from a line on, up to the next that could be a name, or to a topic below its values. */
function bodyAt(statements: Statement[], at: number, own: Fact[]): Fact[] {
  const body = [...own];
  for (const { opening, isTopic, facts } of statements.slice(at + 1, at + REACH)) {
    if (opening || (isTopic && body.some(isKnownValue))) break;
    body.push(...facts);
  }
  return body;
}

/** By the index of the line. */
export function startsIn(statements: Statement[], isAboveTable: boolean): Map<number, Verdict> {
  const starts = new Map<number, Verdict>();
  /** The last sure name, and the attributes and points that have been seen below it. */
  let above: Candidate | undefined;
  let given = new Set<string>();
  /** The candidates since the last values. */
  let run: Candidate[] = [];
  let [isEmpty, isInDoubt] = [false, false];
  const countRepeated = (facts: Fact[]): number => vitalsIn(facts).filter((vital) => given.has(vital)).length;

  function candidateAt(index: number, { line, opening, facts }: Statement): Candidate | undefined {
    if (!opening) return undefined;
    const next = statements[index + 1];
    const hasSublist = line.bullet !== "" && line.bullet !== next?.line.bullet;
    const candidate = { ...line, ...opening, index, hasSublist };
    if (opening.isCertain || line.depth) return candidate;
    if (isInline(candidate)) {
      const isExpected = above ? isInline(above) && isAlike(line, above) : !index;
      const least = opening.facts.some(isKnownValue) ? 1 : 2;
      return isExpected || vitalsIn(withDoubtful(opening.facts)).length >= least ? candidate : undefined;
    }
    // One bullet among its like is no name, unless names are bullets here.
    if (line.bullet && !hasSublist && index && !isAlike(line, above)) return undefined;
    // "Wache 2" could be a skill, and "Bär" the last item of a list.
    const isSetOff = !above || line.afterGap || isNextInSeries(candidate, above) || countRepeated(next?.facts ?? []);
    return !facts.some(isUnderstood) || (isSetOff && next?.facts.some(above ? isKnownValue : isUnderstood))
      ? candidate
      : undefined;
  }

  /** An NPC may have no values, so a line that is set like a name is asked about. */
  function passOver(name = above, until = Infinity): void {
    for (const line of run.filter(({ index }) => index < until)) {
      const isAsHigh = line.depth > 0 && line.depth <= (name?.depth || 6);
      const isSetLike = isAsHigh || (line.afterGap && (!above || isAlike(line, name)));
      if (isSetLike && !TITLE.test(line.name)) starts.set(line.index, "doubtful");
    }
  }

  function judge(name: Candidate, at: number, body: Fact[]): Verdict | undefined {
    if (name.isCertain) return "sure";
    if (isInline(name) && !name.facts.some(isUnderstood)) return "doubtful";
    // With no value below it, or with no capital, the first name is sure only if nothing else could be it.
    if (!above)
      return (run.length < 2 && !isInDoubt) ||
        (body.some(isKnownValue) && (name.afterGap || !isInDoubt) && !/^\p{Ll}/u.test(name.name))
        ? "sure"
        : "doubtful";
    // Between a name and its first values, a line mostly describes that NPC.
    const isSetOff = name.afterGap || name.depth > 0;
    if (isEmpty && !isInline(name) && !(isSetOff && isAlike(name, above))) return undefined;
    const isClear = isEmpty ? statements[above.index]?.role === "name" : isSetOff || !isInDoubt;
    // A heading below a plain or bold line may be what repeats the values.
    const isOutranked = !name.depth && statements.slice(name.index, at + 1).some(({ line }) => line.depth);
    return isClear && !isOutranked && isSure(name, above, body, countRepeated(body)) ? "sure" : "doubtful";
  }

  for (const [index, statement] of statements.entries()) {
    const candidate = candidateAt(index, statement);
    const said = candidate?.facts ?? statement.facts;
    if (candidate) run.push(candidate);
    // Where the GM has said no, a line further up the same paragraph is not asked about instead.
    if (statement.role === "joined" && above) run = run.filter(({ afterGap, depth }) => afterGap || depth);
    const saysValues = statement.role !== "notes" && withDoubtful(said).some(isUnderstood);
    if (!candidate?.isCertain && !saysValues) continue;
    const name = candidate?.isCertain ? candidate : likeliest(run, index, statements, above);
    const verdict = name && judge(name, index, bodyAt(statements, index, said));
    passOver(name, name?.index);
    if (name && verdict) {
      starts.set(name.index, verdict);
      isInDoubt = verdict === "doubtful";
    }
    if (verdict === "sure") above = name;
    // An NPC with no values leaves those of the one before to tell the next by.
    if (saysValues && (verdict === "sure" || isEmpty)) given = new Set();
    // A line between the name and these values could be the name instead.
    const last = run.at(-1);
    const isRival =
      last && (isInline(last) || last.bold || last.depth || (isCapitalised(last) && (last.afterGap || name?.depth)));
    if (isRival && last.index > (name?.index ?? -1) && last.index + 1 >= index) starts.set(last.index, "doubtful");
    // A line that repeats a value and starts no NPC is only noted, and so are the values below a doubtful name.
    const isNoted = countRepeated(said) > 0 || (isInDoubt && !isEmpty);
    if (!isNoted) for (const vital of vitalsIn(said)) given.add(vital);
    [run, isEmpty] = [[], !saysValues];
  }
  passOver();
  return withTitles(starts, statements, isAboveTable);
}

/** What stands right above a table is its title, and so is a higher heading right above one of several names. */
function withTitles(
  starts: Map<number, Verdict>,
  statements: Statement[],
  isAboveTable: boolean,
): Map<number, Verdict> {
  const count = [...starts.values()].filter((verdict) => verdict === "sure").length;
  for (const [index, { line, opening, isTopic, role }] of [...statements.entries()].reverse()) {
    const next = statements[index + 1];
    const isOnTop = next ? /^(sure|title)$/.test(starts.get(index + 1) ?? "") : isAboveTable;
    const isHigher = line.depth > 0 && line.depth < (next?.line.depth || 7);
    const isChapter = isHigher && (count > 1 || isAboveTable || next?.opening?.isCertain);
    const isTitle = isChapter || (TITLE.test(line.text) && (opening || isTopic)) || (isAboveTable && !count);
    if (isOnTop && isTitle && !role && starts.get(index) !== "sure") starts.set(index, "title");
  }
  return starts;
}
