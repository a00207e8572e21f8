export type FormulaFault =
  | "empty"
  | "tooLong"
  | "syntax"
  | "hyphen"
  | "timesSign"
  | "decimalComma"
  | "semicolon"
  | "unknownWord"
  | "arguments"
  | "unknownName"
  | "noDice"
  | "badDice"
  | "tooManyDice"
  | "divisionByZero"
  | "tooLarge"
  | "circle";

/** Why a formula has no result. `detail` is the word or the limit at fault, or the formula as it was meant. */
export class FormulaError extends Error {
  constructor(
    readonly fault: FormulaFault,
    readonly detail: string | number = "",
  ) {
    super(`${fault} ${detail}`);
  }
}

/** For callers that go on when a formula fails. */
export function orFormulaError<T>(action: () => T): T | FormulaError {
  try {
    return action();
  } catch (error) {
    if (error instanceof FormulaError) return error;
    throw error;
  }
}
