// S5: what a condition adds to its bearer's values. It is written as a list of formulas: "@strength + 2, @armour - 1".
import { FormulaError, orFormulaError } from "../../text/formula/fault.ts";
import { parseFormula } from "../../text/formula/parse.ts";
import type { Condition, HouseRules } from "./schema.ts";

interface ValueChange {
  /** Of an attribute, skill or derived value, or of a resource whose maximum it changes. */
  key: string;
  amount: number;
}

function readChange(text: string): ValueChange | undefined {
  if (!/^\s*@[^\s@]+\s*[-+−–]\s*\d{1,3}\s*$/.test(text)) return undefined;
  const formula = orFormulaError(() => parseFormula(text));
  if (formula instanceof FormulaError || !formula.keys[0]) return undefined;
  return { key: formula.keys[0], amount: formula.evaluate(() => 0) };
}

/** Undefined in the place of one that is not a name plus or minus a number. */
export const readChanges = (text: string): (ValueChange | undefined)[] =>
  text
    .split(/[,;]/)
    .filter((part) => part.trim())
    .map(readChange);

export const changesIn = ({ changes }: Pick<Condition, "changes">): ValueChange[] =>
  readChanges(changes).flatMap((change) => change ?? []);

/** By key, what an actor's conditions add in all. Each counts once, however many effects carry its status. */
export function addedByConditions(actor: Actor.Implementation, { conditions }: HouseRules): Map<string, number> {
  const isBorne = ({ key }: Condition): boolean => actor.appliedEffects.some(({ statuses }) => statuses.has(key));
  const borne = conditions.filter((condition) => condition.changes && isBorne(condition));
  const added = new Map<string, number>();
  for (const { key, amount } of borne.flatMap(changesIn)) added.set(key, (added.get(key) ?? 0) + amount);
  return added;
}
