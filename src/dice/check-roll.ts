// What the rolls of all rule sets share. Foundry stores a roll's options with it, so that is where its terms are kept.
import { Refusal } from "../platform/refusal.ts";
import { templatePath } from "../platform/system.ts";
import { LIMITS } from "../rules/limits.ts";
import { isCritical, isSuccess, type Outcome } from "../rules/outcome.ts";
import { ruleSet, type RuleSetId } from "../rules/rule-sets.ts";

interface RollVerdict {
  outcome: Outcome | null;
  levels: number;
}

export interface CheckRollOptions extends Roll.Options {
  /** The total to reach, with advantages already counted in. */
  difficulty?: number | null;
  /** Only GMs are told the difficulty. */
  hidden?: boolean;
  resistsSpell?: boolean;
  flavor?: string;
  /**
   * A card's verdict, where no difficulty leads to it: it is hidden, the roll is opposed, or the check is void.
   * It holds for its total alone, since `reroll()` and `clone()` hand the options on to other dice.
   */
  verdict?: RollVerdict & { total: number };
}

function requireDifficulty(difficulty: unknown = null): void {
  const { min, max } = LIMITS.difficulty;
  // There is no upper limit here, because disadvantages can raise a difficulty past it.
  if (difficulty === null || (Number.isInteger(difficulty) && Number(difficulty) >= min)) return;
  const key = typeof difficulty === "string" && Number(difficulty) ? "SC.Refusal.numberAsText" : "SC.Limit.difficulty";
  throw new Refusal(key, { min, max, value: String(difficulty) });
}

export abstract class CheckRoll extends Roll {
  static override CHAT_TEMPLATE = templatePath("cards/roll");

  declare options: CheckRollOptions;

  constructor(formula: string, data?: Roll["data"], options?: CheckRollOptions) {
    requireDifficulty(options?.difficulty);
    super(formula, data, options);
  }

  abstract get rules(): RuleSetId;

  /** What the dice alone show. Null until it is evaluated. */
  abstract get natural(): number | null;

  /** Null if there is none, or if it is hidden from this user. */
  get difficulty(): number | null {
    const { difficulty = null, hidden } = this.options;
    return hidden && !game.user.isGM ? null : difficulty;
  }

  protected get verdict(): RollVerdict {
    const { total, natural } = this;
    const { difficulty: target = null, resistsSpell = false, verdict } = this.options;
    if (verdict && verdict.total === total) return verdict;
    if (natural === null || total === undefined || target === null) return { outcome: null, levels: 0 };
    return ruleSet(this.rules).judge({ natural, total, target, resistsSpell });
  }

  /** Null until it is evaluated, and with nothing to judge it against. */
  get outcome(): Outcome | null {
    return this.verdict.outcome;
  }

  get isSuccess(): boolean {
    return isSuccess(this.outcome);
  }

  /** A critical success or a critical failure. */
  get isCritical(): boolean {
    return isCritical(this.outcome);
  }

  /** Foundry calls this for `CHAT_TEMPLATE`, on each viewer's client. The typings lack it. */
  protected async _prepareChatRenderContext(options: { flavor?: string; isPrivate?: boolean } = {}): Promise<object> {
    if (options.isPrivate) return { isPrivate: true };
    const { rules, formula, total, difficulty } = this;
    const { outcome, levels } = this.verdict;
    const dice = this.dice.map(({ faces, results }) => ({ faces, results }));
    const flavor = options.flavor ?? this.options.flavor;
    return { rules, formula, total, difficulty, outcome, levels, dice, flavor };
  }
}
