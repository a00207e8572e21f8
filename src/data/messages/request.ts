import { VISIBILITIES } from "../../platform/generation.ts";
import { EDGES } from "../../rules/dice.ts";
import { NEEDS } from "../../rules/group.ts";
import { clampTo } from "../../rules/limits.ts";
import { RULE_SET_IDS } from "../../rules/rule-sets.ts";
import { flag, formatField, label, oneOf, oneOfOrNull, text, texts, whole, wholeOrNull } from "../fields.ts";
import { answerOf, latestCheckOf, type CheckMessage } from "./check-index.ts";
import { memberFields } from "./participant.ts";
import { recogniserOf, type Recogniser } from "./recognise.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

const traitFields = () => ({ skill: text(), attribute: text(), title: label() });

/** What one is asked to roll. */
export const askedFields = () => ({
  ...traitFields(),
  alternatives: new ArrayField(new SchemaField(traitFields())),
  modifier: whole(),
  edge: oneOfOrNull(EDGES),
  conditions: texts(),
  /** Ids of clocks. */
  clock: text(),
  danger: text(),
});

const schema = () => ({
  ...formatField(),
  ...askedFields(),
  targets: new ArrayField(new SchemaField(memberFields())),
  rules: oneOf(RULE_SET_IDS),
  /** Read `currentDifficulty` instead. */
  difficulty: wholeOrNull(),
  /** Who rolls the difficulty, and with what. The UUID is blank where it is a plain number. */
  opponent: new SchemaField({ ...memberFields(), ...traitFields() }),
  /** How the `conditions` read, such as "in an emergency". */
  declared: new ArrayField(label()),
  hidden: flag(),
  decisive: flag(),
  minor: flag(),
  practice: flag(),
  resistsSpell: flag(),
  visibility: oneOf(VISIBILITIES),
  task: text(),
  cost: text(),
  /** U10: the id of the message that keeps what befalls those who fail. */
  hazard: text(),
  need: oneOf(NEEDS),
  closed: flag(),
  /** The ids of checks on other cards that count as answers here, though their attempts have been cleared. */
  keptAnswers: texts(),
});

/** A total can be 0 or less, which a difficulty cannot. */
export const asDifficulty = (total: number): number => clampTo("difficulty", total);

/** The GM's question. Each answer is a check of its own that names this message as its group. */
export class RequestData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema() {
    return schema();
  }

  /** The opponent's check, while it stands. It names this request as its group, and is marked `opposed`. */
  get opponentCheck(): CheckMessage | undefined {
    const check = this.opponent.uuid ? answerOf(this.parent.id ?? "", this.opponent.uuid) : undefined;
    return check?.system.isDamaged ? undefined : check;
  }

  /** The opponent's check that the GM has voided, until another roll or a number takes its place. */
  get voidedOpponentCheck(): CheckMessage | undefined {
    const check = this.currentDifficulty === null ? latestCheckOf(this.parent.id ?? "", this.opponent.uuid) : undefined;
    return check?.system.voided ? check : undefined;
  }

  /** What every answer has to reach: the opponent's total after any reroll or correction, or else the GM's number. */
  get currentDifficulty(): number | null {
    const total = this.opponentCheck?.system.total;
    return total === undefined ? this.difficulty : asDifficulty(total);
  }
}

export type RequestMessage = ChatMessage.Stored<"request">;

export const asRequest: Recogniser<RequestMessage> = recogniserOf(RequestData);
