import { flag, formatField, label, text, texts, whole } from "../fields.ts";
import { memberFields } from "./participant.ts";
import { recogniserOf, type Recogniser } from "./recognise.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

const regainFields = () => ({
  key: text(),
  label: label(),
  /** What is booked. The resource stops at its maximum, and so may move by less. */
  by: whole(),
  from: whole(),
  to: whole(),
  /** Its formula has failed, and counts as 0. */
  isBroken: flag(),
});

const resterFields = () => ({
  ...memberFields(),
  /** The conditions that end, each with the ids of its effects. */
  ends: new ArrayField(new SchemaField({ key: text(), label: label(), effects: texts() })),
  regains: new ArrayField(new SchemaField(regainFields())),
  /** The id of the gear of which one piece is used up. Blank for one who has none. */
  stack: text(),
});

const schema = () => ({
  ...formatField(),
  rest: label(),
  /** What each uses up. Its name is blank where the rest needs nothing. */
  gear: label(),
  resters: new ArrayField(new SchemaField(resterFields())),
  voided: flag(),
});

export type RestRecord = Omit<
  foundry.data.fields.SchemaField.SourceData<ReturnType<typeof schema>>,
  "format" | "voided"
>;
export type Rester = RestRecord["resters"][number];
export type Regain = Rester["regains"][number];

/** A rest (R2): a house rule. All that it does is fixed when it is taken. */
export class RestData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema() {
    return schema();
  }
}

export type RestMessage = ChatMessage.Stored<"rest">;

export const asRest: Recogniser<RestMessage> = recogniserOf(RestData);
