// Where NPCs start. An NPC has each attribute once, so a new one starts at the name between two values of the same
// attribute. It also starts at a name that is set like the name above it and has values below it.
import { fold } from "../identifier.ts";
import type { TextLine } from "./lines.ts";
import { isKnownValue, isUnderstood, type Fact } from "./npc.ts";
import type { Statement } from "./statements.ts";
import type { Vocabulary } from "./vocabulary.ts";

const TITLE = /\b(?:npcs|nscs?|pnjs?|liste?|kapitel|chapter|chapitre|szene|scene|scène)\b/i;
/** In lines: how far above its values a name is looked for. */
const REACH = 200;

/** A line that could name the NPC whose values stand further down. */
interface Candidate extends TextLine {
  index: number;
  name: string;
  /** Whether values follow on its own line. */
  isInline: boolean;
  /** Whether it opens a paragraph, with those values right after it. */
  leads: boolean;
  /** Whether it would also do as a skill or an item of the NPC above. */
  hasOtherUse: boolean;
}

const keysIn = (facts: Fact[]): string[] => facts.filter(isKnownValue).map(({ kind, key }) => `${kind}.${key}`);
/** What an NPC has only once: attributes, health and other points. */
const uniqueIn = (facts: Fact[]): string[] => keysIn(facts.filter(({ kind }) => kind !== "skill"));
const repeats = (facts: Fact[]): boolean => new Set(uniqueIn(facts)).size < uniqueIn(facts).length;

const lookOf = ({ depth, bold, bullet }: TextLine): string => (depth ? `${depth}` : `${bold} ${bullet}`);
const isCapitalised = ({ name }: Candidate): boolean => /^([^,]*[ ’'])?\p{Lu}\S*( \d+| \(.*\))?$/u.test(name);
const stemOf = (name = ""): string => fold(name).replace(/\d+$/, "");
const isNextInSeries = ({ name }: Candidate, above?: Candidate): boolean =>
  /\d$/.test(name) && stemOf(name) === stemOf(above?.name);

/** The lines below a heading, up to the next of its level or a higher one. */
function sectionUnder(statements: Statement[], index: number): Statement[] {
  const depth = statements[index]?.line.depth ?? 0;
  const below = depth ? statements.slice(index + 1, index + REACH) : [];
  const end = below.findIndex(({ line }) => line.depth > 0 && line.depth <= depth);
  return end < 0 ? below : below.slice(0, end);
}

/** Whether it stands above several NPCs, by its words or by what it holds. */
export function isTitle(statements: Statement[], index: number): boolean {
  const held = sectionUnder(statements, index).flatMap(({ facts }) => facts);
  return repeats(held) || TITLE.test(statements[index]?.opening?.name ?? "");
}

/** Whether this line and the next are each a whole NPC. */
function isOneOfSeveral(statements: Statement[], index: number): boolean {
  return repeats(statements.slice(index, index + 2).flatMap(({ opening }) => opening?.facts ?? []));
}

function candidatesAbove(statements: Statement[], values: number, from: number): Candidate[] {
  const first = Math.max(from, values - REACH);
  return statements.slice(first, values + 1).flatMap(({ line, opening, facts }, offset) => {
    const index = first + offset;
    const isInline = opening?.facts.some(isUnderstood) ?? false;
    const reaches = index < values && (!line.depth || index + sectionUnder(statements, index).length >= values);
    if (!opening || !(isInline || reaches || opening.isCertain)) return [];
    const hasOtherUse = !isInline && !line.depth && !line.bold && facts.some(isUnderstood);
    const leads = line.afterGap && (isInline || (index + 1 === values && !statements[values]?.line.afterGap));
    return { ...line, index, name: opening.name, isInline, leads, hasOtherUse };
  });
}

/** Markup tells by itself. Plain text needs two signs of three: a gap above, capitals, and an attribute below. */
function isSetLike(above: Candidate, line: Candidate, below: Fact[], repeatsSkill: boolean): boolean {
  if (line.depth || above.depth) return line.depth > 0 && line.depth <= above.depth;
  if (lookOf(line) !== lookOf(above)) return false;
  if (isNextInSeries(line, above) || (line.isInline && above.isInline)) return true;
  if (line.hasOtherUse) return line.leads && below.some(isKnownValue);
  const signs = [line.afterGap, isCapitalised(line), repeatsSkill || below.some(({ kind }) => kind === "attribute")];
  return signs.filter(Boolean).length >= (line.isInline ? 3 : 2);
}

/** The indexes of the lines that name an NPC. In a text that has no value at all, notes stand in for values. */
export function startsIn(statements: Statement[], meaning: Vocabulary, isAll: boolean): number[] {
  const names: Candidate[] = [];
  /** Which of several lines is most like a name, the weightiest reason first. The last one wins a tie. */
  const preferences: ((line: Candidate, above?: Candidate) => boolean)[] = [
    isNextInSeries,
    (line) => !isTitle(statements, line.index) && !meaning(line.name),
    (line, above) => above !== undefined && lookOf(line) === lookOf(above),
    ({ isInline, index }) => isInline && isOneOfSeveral(statements, index),
    (line) => line.depth > 0 || (line.bold && line.afterGap) || (isCapitalised(line) && (line.bold || line.leads)),
    (line) => line.depth > 0 || line.bold || line.afterGap,
    (line) => !line.hasOtherUse || line.leads,
    (line) => line.depth > 0 || line.bold || (line.afterGap && isCapitalised(line)),
  ];
  const nameAbove = (values: number, from: number): Candidate | undefined => {
    const narrow = (best: Candidate[], prefers: (typeof preferences)[number]): Candidate[] => {
      const preferred = best.filter((line) => prefers(line, names.at(-1)));
      return preferred.length ? preferred : best;
    };
    return preferences.reduce(narrow, candidatesAbove(statements, values, from)).at(-1);
  };
  const says = ({ facts, opening }: Statement): boolean => [...facts, ...(opening?.facts ?? [])].some(isUnderstood);
  const notesCount = isAll && !statements.some(says);
  const givenAt = new Map<string, number>();
  const lastOf = (keys: string[]): number => Math.max(-1, ...keys.map((key) => givenAt.get(key) ?? -1));
  /** The last line that is surely part of an NPC. */
  let settled = -1;

  for (const [index, statement] of statements.entries()) {
    const { facts, opening } = statement;
    if (!says(statement) && !opening?.isCertain && (opening || !notesCount)) continue;
    // "Wache 2" right above values may be their name, which is decided when they are reached.
    if (opening?.isCertain === false && !opening.facts.length && statements[index + 1]?.facts.some(isKnownValue))
      continue;
    const above = names.at(-1);
    const repeated = lastOf(uniqueIn(facts));
    let name: Candidate | undefined;
    if (opening?.isCertain || !above) name = nameAbove(index, opening?.isCertain ? index : 0);
    else if (repeated >= above.index) name = nameAbove(index, repeated + 1);
    else if (settled >= above.index) {
      const found = nameAbove(index, settled + 1);
      const repeatsSkill = lastOf(keysIn(facts)) >= above.index;
      if (found && !meaning(found.name) && isSetLike(above, found, facts, repeatsSkill)) name = found;
    }
    if (name) names.push(name);
    const said = name?.index === index ? (opening?.facts ?? []) : facts;
    for (const key of keysIn(said)) givenAt.set(key, index);
    if (!opening || said.some(isKnownValue) || (said.some(isUnderstood) && settled < (names.at(-1)?.index ?? 0)))
      settled = index;
  }
  return names.map(({ index }) => index);
}
