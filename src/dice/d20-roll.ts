import { pinName } from "../platform/system.ts";
import type { RuleSetId } from "../rules/rule-sets.ts";
import { CheckRoll } from "./check-roll.ts";

/**
 * The d20 check: the total must reach the difficulty, and a natural 20 or 1 is critical unless a spell is resisted.
 * @example await new D20Roll("2d20kh + 7", {}, { difficulty: 14 }).toMessage();
 */
export class D20Roll extends CheckRoll {
  override get rules(): RuleSetId {
    return "d20";
  }

  /** The d20 that is kept. Other dice in the formula only add to the total. */
  override get natural(): number | null {
    const d20 = this.dice.find(({ faces }) => faces === 20);
    return d20?.results.find(({ active }) => active)?.result ?? null;
  }
}

pinName(D20Roll, "D20Roll");
