import { pinName } from "../platform/system.ts";
import { sum } from "../rules/dice.ts";
import type { RuleSetId } from "../rules/rule-sets.ts";
import { CheckRoll } from "./check-roll.ts";

/**
 * The dice pool: the sum must reach the difficulty. Double the difficulty and half of it are critical.
 * @example await new PoolRoll("9d6", {}, { difficulty: 24 }).toMessage();
 */
export class PoolRoll extends CheckRoll {
  override get rules(): RuleSetId {
    return "pool";
  }

  override get natural(): number | null {
    const totals = this.dice.map(({ total }) => total);
    return totals.every((total) => total !== undefined) ? sum(totals) : null;
  }

  /** Success levels: the whole tens by which the total exceeds the difficulty. */
  get levels(): number {
    return this.verdict.levels;
  }
}

pinName(PoolRoll, "PoolRoll");
