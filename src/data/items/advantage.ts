import type { Label } from "../../platform/i18n.ts";
import { valueAt } from "../../platform/value-at.ts";
import { EDGES } from "../../rules/dice.ts";
import { perRuleSet, RULE_SET_IDS } from "../../rules/rule-sets.ts";
import { flag, oneOf, text, texts, whole } from "../fields.ts";
import { commonSchema, type ItemTypeDefinition, stockLabel } from "./common.ts";
import { currentIdentifier } from "./identity.ts";

const schema = () => ({
  ...commonSchema(),
  kind: oneOf(EDGES),
  ...perRuleSet(() => whole()),
  /** Whether it also gives advantage (or disadvantage) where a rule set has that. */
  edge: flag(),
  /** Blank: it always applies in its scope. */
  condition: text(),
  attributes: texts(),
  skills: texts(),
  domains: texts(),
});

/** An advantage or a disadvantage. */
export class AdvantageData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static readonly definition: ItemTypeDefinition = {
    perActor: "oneOfEach",
    artwork: (source) => (valueAt(source, "system.kind") === "disadvantage" ? "disadvantage" : "advantage"),
    numbersIn: (changes) => RULE_SET_IDS.map((rules) => ["size", valueAt(changes, `system.${rules}`)]),
  };

  static override defineSchema() {
    return schema();
  }

  get conditionLabel(): Label {
    return stockLabel("advantage", this, "condition", this.condition);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const owned = this.parent.actor?.items.contents ?? [];
    this.skills = this.skills.map((identifier) => currentIdentifier(owned, "skill", identifier));
  }
}
