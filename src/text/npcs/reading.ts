// How a pasted text was read, be it NPCs or a list of skills: what the preview shows, and what the GM can overrule.

export interface Line {
  /** Counted from 1. */
  number: number;
  /** How many lines of the text it stands for: a quoted cell or a wrapped list takes several. */
  height: number;
  /** Stays the same while other lines are edited. */
  id: string;
  source: string;
}

export interface Column {
  /** Stays the same while the rows are edited. */
  id: string;
  label: string;
  role: string;
}

/** The roles that the GM has given to lines and columns, by their ids. */
export type Choices = ReadonlyMap<string, string>;

/** These keep an NPC from being created. */
const FAULTS = ["noName", "noValues", "notWhole", "dash", "limit", "points", "twice", "cells"] as const;

/** What is asked about a doubtful line, and the role that each answer gives it. */
const QUESTIONS = {
  isNpc: { yes: "name", no: "joined" },
  areNpcs: { yes: "name", no: "notes" },
  areValues: { yes: "values", no: "notes" },
  areOwn: { yes: "values", no: "others" },
  isSkill: { yes: "skill", no: "description" },
  isTitle: { yes: "skipped", no: "skill" },
};

/** These hold nothing back, but tell what a line's facts do not show. */
const NOTICES = ["skipped", "attackSkill", "attackBonus"] as const;

export interface Remark {
  /** What is neither a fault nor a question only says what was done with a part of the text. */
  cause:
    | (typeof FAULTS | typeof NOTICES)[number]
    | keyof typeof QUESTIONS
    | "newSkill"
    | "newAdvantage"
    | "weapon"
    | "noted";
  word: string;
}

export interface ReadLine<Fact> {
  line: Line;
  /** What it was read as. The rows of a table have none: they follow its columns. */
  role?: string;
  facts: Fact[];
  remarks: Remark[];
}

/** Lines that belong together: those of an NPC or a skill, of a table's header, or of nobody. */
export interface Block<Fact> {
  name?: string;
  lines: ReadLine<Fact>[];
  columns?: Column[];
}

export const isFault = ({ cause }: Remark): boolean => FAULTS.some((fault) => fault === cause);

export const isNotice = ({ cause }: Remark): boolean => NOTICES.some((notice) => notice === cause);

export const isQuestion = (cause: string): cause is keyof typeof QUESTIONS => cause in QUESTIONS;

/** A line has one role, so a name stays a name whatever is said of the values beside it. */
export const answersTo = (cause: keyof typeof QUESTIONS, role?: string): { yes: string; no: string } =>
  role === "name" ? { yes: "name", no: "nameOnly" } : QUESTIONS[cause];

export const remarksOn = ({ lines }: Block<unknown>): Remark[] => lines.flatMap(({ remarks }) => remarks);

export const needsAttention = (block: Block<unknown>): boolean =>
  remarksOn(block).some((remark) => isFault(remark) || isQuestion(remark.cause));

export const hasFault = (block: Block<unknown>): boolean => remarksOn(block).some(isFault);
