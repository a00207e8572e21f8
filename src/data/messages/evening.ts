import { formatField, text, whole } from "../fields.ts";
import { recogniserOf, type Recogniser } from "./recognise.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

const schema = () => ({
  ...formatField(),
  number: whole(),
  /** Who has gained experience in the course of it. */
  gains: new ArrayField(new SchemaField({ name: text(), experience: whole() })),
});

/** Tells the players that an evening has ended, and leads them to its recap. */
export class EveningData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema() {
    return schema();
  }
}

export type EveningMessage = ChatMessage.Stored<"evening">;

export const asEvening: Recogniser<EveningMessage> = recogniserOf(EveningData);
