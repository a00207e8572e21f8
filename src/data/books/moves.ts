// Harm, costs and purchases change numbers that people also type. A late link must not overwrite what was typed, so the
// books never write such a number. They add up how far they have moved it, and the actor notes how much of that its
// stored number already holds: value = stored + moved − absorbed.
import { valueAt } from "../../platform/value-at.ts";
import { whole } from "../fields.ts";
import type { Pages, Postings } from "./pages.ts";

/** By path, with "/" for its dots, which Foundry would expand. */
export const absorbedField = () => new foundry.data.fields.TypedObjectField(whole());

const keyOf = (path: string): string => path.replaceAll(".", "/");

export interface Mover {
  absorbed: Record<string, number>;
  ledgers: { pages: Pages };
}

/** Moves the number at a path below `system`, such as "health.value". One link can move a path only once. */
export const moveBy = ({ moves }: Pages, path: string, amount: number): Postings =>
  amount ? { moves: { [path]: (moves[path] ?? 0) + amount } } : {};

/** What the books add to the stored number at this path. */
const unabsorbed = ({ absorbed, ledgers }: Mover, path: string): number =>
  (ledgers.pages.moves[path] ?? 0) - (absorbed[keyOf(path)] ?? 0);

/**
 * The number at this path before origin and effects: what an input shows, and what a purchase or harm builds on.
 * `unwritten` stands in where none is stored.
 */
export function ownValue(system: Mover & { _source: object }, path: string, unwritten = 0): number {
  const stored = valueAt(system._source, path);
  return (typeof stored === "number" ? stored : unwritten) + unabsorbed(system, path);
}

const numbersIn = (system: unknown, { ledgers }: Mover): [path: string, value: number][] =>
  Object.keys(ledgers.pages.moves).flatMap((path) => {
    const value = valueAt(system, path);
    return typeof value === "number" ? [[path, value]] : [];
  });

/** Adds the moves to the numbers in `system`, which is this creature's data or a copy of its source. */
export function applyMoves(system: object, mover: Mover): void {
  for (const [path, value] of numbersIn(system, mover)) {
    foundry.utils.setProperty(system, path, value + unabsorbed(mover, path));
  }
}

/** Notes in `system` that its number at this path holds all moves so far. */
export function absorbMove(system: object, { ledgers }: Mover, path: string): void {
  foundry.utils.setProperty(system, `absorbed.${keyOf(path)}`, ledgers.pages.moves[path] ?? 0);
}

/** For data that states numbers as they are to be, such as an update. One that brings its own `absorbed` keeps it. */
export function absorbMoves(system: object, mover: Mover, { keepGiven = true } = {}): void {
  for (const [path] of numbersIn(system, mover)) {
    if (!keepGiven || valueAt(system, `absorbed.${keyOf(path)}`) === undefined) absorbMove(system, mover, path);
  }
}

export const attributePath = (key: string): string => `attributes.${key}.value`;

/** An attribute as it was typed or bought. */
export const ownAttribute = (system: Mover & { _source: object }, key: string): number =>
  ownValue(system, attributePath(key));
