import { formatField, text, whole } from "../fields.ts";
import { recogniserOf, type Recogniser } from "./recognise.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

const schema = () => ({
  ...formatField(),
  /** One for each roll. `count` combatants share it. */
  rows: new ArrayField(new SchemaField({ name: text(), img: text(), count: whole(), total: whole() })),
});

export type InitiativeRow = foundry.data.fields.SchemaField.SourceData<ReturnType<typeof schema>>["rows"][number];

/** The initiative of several combatants, as it was rolled (U13). */
export class InitiativeData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  ChatMessage.Implementation
> {
  static override defineSchema() {
    return schema();
  }
}

type InitiativeMessage = ChatMessage.Stored<"initiative">;

export const asInitiative: Recogniser<InitiativeMessage> = recogniserOf(InitiativeData);
