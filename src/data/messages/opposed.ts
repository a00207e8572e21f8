import { VISIBILITIES } from "../../platform/generation.ts";
import { RULE_SET_IDS } from "../../rules/rule-sets.ts";
import { flag, formatField, oneOf, text } from "../fields.ts";
import { memberFields } from "./participant.ts";
import { askedFields } from "./request.ts";
import { recogniserOf, type Recogniser } from "./recognise.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

const schema = () => ({
  ...formatField(),
  rules: oneOf(RULE_SET_IDS),
  visibility: oneOf(VISIBILITIES),
  /** What the contest is about. Only a title: the one attempt at a task is made against a difficulty (D5). */
  task: text(),
  /** The challenger, then the challenged. A side without skill or attribute chooses when it answers. */
  sides: new ArrayField(new SchemaField({ ...memberFields(), ...askedFields(), resistsSpell: flag() })),
  /** Withdrawn. */
  closed: flag(),
});

/** A challenge. Each side's roll is a check of its own that names this message as its group. */
export class OpposedData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema() {
    return schema();
  }
}

export type OpposedMessage = ChatMessage.Stored<"opposed">;

export const asOpposed: Recogniser<OpposedMessage> = recogniserOf(OpposedData);
