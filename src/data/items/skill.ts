import { valueAt } from "../../platform/value-at.ts";
import { TRAININGS } from "../../rules/advantages.ts";
import { flag, oneOf, text, whole } from "../fields.ts";
import { attributeInPlay } from "../house-rules.ts";
import { commonSchema, type ItemTypeDefinition } from "./common.ts";
import { identifierOf } from "./identity.ts";

const schema = () => ({
  ...commonSchema(),
  /**
   * As bought, once prepared; the stored number lacks recent purchases.
   * What an origin and effects add is in the actor's `bonuses.skills`.
   */
  value: whole(),
  /** The key of its usual attribute. */
  attribute: text(),
  domain: text(),
  training: oneOf(TRAININGS),
  favourite: flag(),
  /** Its owner's books move the value and never write it. See `books/moves.ts`. */
  booked: new foundry.data.fields.SchemaField({
    /** The identifier that the books know it by, where that is no longer its own. */
    identifier: text(),
    absorbed: whole(),
  }),
});

/** A skill's key among the moves in an actor's books. */
export const skillPath = (identifier: string): string => `skills.${identifier}`;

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
    this.value = this.ownValue;
    // The stored attribute stays, so that bringing it back undoes this.
    this.attribute = attributeInPlay(this._source.attribute) || this._source.attribute;
  }

  get movePath(): string {
    return skillPath(this._source.booked.identifier || identifierOf(this.parent));
  }

  /** How far its owner's books have moved it. Books that have never heard of it agree with the stored number. */
  get moved(): number {
    const moves = valueAt(this.parent.actor, "system.ledgers.pages.moves");
    const moved: unknown = moves && Reflect.get(moves, this.movePath);
    return typeof moved === "number" ? moved : this._source.booked.absorbed;
  }

  /** As bought, even before the item is prepared. */
  get ownValue(): number {
    return this._source.value + this.moved - this._source.booked.absorbed;
  }

  /** Whether its owner has put anything into it. */
  get isLearned(): boolean {
    return this.value !== 0 || this.training !== "untrained";
  }
}
