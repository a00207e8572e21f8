import { valueAt } from "../../platform/value-at.ts";
import { formatField, text, whole } from "../fields.ts";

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

const isEvening = (message: unknown): message is EveningMessage => valueAt(message, "system") instanceof EveningData;

export const asEvening = (message: unknown): EveningMessage | undefined => (isEvening(message) ? message : undefined);
