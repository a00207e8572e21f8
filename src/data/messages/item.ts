import { formatField, label, text } from "../fields.ts";
import { recogniserOf, type Recogniser } from "./recognise.ts";

const schema = () => ({
  ...formatField(),
  itemType: text(),
  title: label(),
  img: text(),
  /** Its `name` is plain text, with a line for each paragraph. */
  description: label(),
});

/** An item shown in chat, as it was at that moment. */
export class ShownItemData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  ChatMessage.Implementation
> {
  static override defineSchema() {
    return schema();
  }
}

export type ItemMessage = ChatMessage.Stored<"item">;

export const asShownItem: Recogniser<ItemMessage> = recogniserOf(ShownItemData);
