import { FormulaError, orFormulaError } from "./fault.ts";
import { formulaName, parseFormula, type Formula } from "./parse.ts";

/**
 * Parses formulas that may read one another, and lists each after those that it reads.
 * One that cannot be parsed, or that is part of a circle, has its error in its place.
 */
export function inWorkingOrder(texts: ReadonlyMap<string, string>): Map<string, Formula | FormulaError> {
  const ordered = new Map<string, Formula | FormulaError>();
  const circles = new Map<string, FormulaError>();

  function visit(key: string, path: readonly string[]): void {
    const text = texts.get(key);
    if (text === undefined || ordered.has(key)) return;
    if (path.includes(key)) {
      const circle = path.slice(path.indexOf(key));
      const error = new FormulaError("circle", [...circle, key].map(formulaName).join(" → "));
      for (const member of circle) circles.set(member, error);
      return;
    }
    const formula = orFormulaError(() => parseFormula(text));
    if (!(formula instanceof FormulaError)) for (const read of formula.keys) visit(read, [...path, key]);
    ordered.set(key, circles.get(key) ?? formula);
  }

  for (const key of texts.keys()) visit(key, []);
  return ordered;
}
