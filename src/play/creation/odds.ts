// The odds of a typical check, and how a choice would change them. The numbers are those of the real roll.
import type { Character } from "../../data/actors/lookup.ts";
import { attributeKeys, ladder } from "../../data/house-rules.ts";
import { poolFaces, ruleSetsInPlay } from "../../data/settings.ts";
import type { Label } from "../../platform/i18n.ts";
import { meanResultOf, successOddsOf } from "../../rules/check.ts";
import type { CreationLimits } from "../../rules/creation.ts";
import { ruleSet, type RuleSetId } from "../../rules/rule-sets.ts";
import { composerFor, type Composer, type Composition } from "../checks/compose.ts";
import type { Trait } from "../checks/options.ts";

interface Yardstick {
  rules: RuleSetId;
  difficulty: number;
}

/** What a new character's average attribute rolls on average, or the rung nearest to that. */
function yardstickOf(rules: RuleSetId, { attributeStart, attributePoints, attributeMax }: CreationLimits): Yardstick {
  const { attributeFactor, faces } = ruleSet(rules);
  const average = Math.min(attributeMax, attributeStart + Math.round(attributePoints / (attributeKeys().length || 1)));
  const mean = meanResultOf({
    rules,
    parts: [{ value: average * attributeFactor }],
    shifts: [],
    modifier: 0,
    edge: null,
    faces: faces ?? poolFaces(),
    resistsSpell: false,
    difficulty: null,
    opposed: false,
  });
  const rungs = ladder(rules).map(({ difficulty }) => difficulty);
  const [nearest] = rungs.sort((a, b) => Math.abs(a - mean) - Math.abs(b - mean));
  return { rules, difficulty: nearest ?? Math.max(1, Math.ceil(mean)) };
}

export interface TypicalOdds {
  rules: RuleSetId;
  probability: number;
}

/** A character's odds against the yardstick of each rule set in play. */
export class TypicalChecks {
  readonly yardsticks: Yardstick[];
  readonly #compose: Composer;

  constructor(actor: Character, limits: CreationLimits) {
    this.yardsticks = ruleSetsInPlay().map((rules) => yardstickOf(rules, limits));
    this.#compose = composerFor(actor);
  }

  #checksOf(trait: Trait): Composition[] {
    return this.yardsticks.map((yardstick) => this.#compose({ ...yardstick, ...trait }));
  }

  titleOf(trait: Trait): Label | undefined {
    return this.#checksOf(trait)[0]?.title;
  }

  /** `raise` is added to the skill or attribute, to show what a higher value would give. */
  oddsOf(trait: Trait, raise = 0): TypicalOdds[] {
    return this.#checksOf(trait).map((check) => {
      const { rules } = check;
      const parts = [...check.parts, { value: raise * (trait.skill ? 1 : ruleSet(rules).attributeFactor) }];
      return { rules, probability: successOddsOf({ ...check, parts }) };
    });
  }
}
