import { valueAt } from "../../platform/value-at.ts";
import { TRAININGS } from "../../rules/advantages.ts";
import { flag, history, oneOf, text, whole } from "../fields.ts";
import { attributeInPlay } from "../house-rules.ts";
import { commonSchema, type ItemTypeDefinition } from "./common.ts";

const schema = () => ({
  ...commonSchema(),
  /** As bought. What an origin and effects add is in the actor's `bonuses.skills`. */
  value: whole(),
  /** The key of its usual attribute. */
  attribute: text(),
  domain: text(),
  training: oneOf(TRAININGS),
  favourite: flag(),
  receipts: history(),
});

export class SkillData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static readonly definition: ItemTypeDefinition = {
    perActor: "oneOfEach",
    artwork: () => "skill",
    numbersIn: (changes) => [["value", valueAt(changes, "system.value")]],
  };

  static override defineSchema() {
    return schema();
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    // The stored attribute stays, so that bringing it back undoes this.
    this.attribute = attributeInPlay(this._source.attribute) || this._source.attribute;
  }

  /** Whether its owner has put anything into it. */
  get isLearned(): boolean {
    return this.value !== 0 || this.training !== "untrained";
  }
}
