import { formatField, oneOf } from "../fields.ts";
import { participantFields } from "./participant.ts";
import { recogniserOf, type Recogniser } from "./recognise.ts";

const schema = () => ({
  ...formatField(),
  trader: new foundry.data.fields.SchemaField(participantFields()),
  trade: oneOf(["shop", "loot"]),
});

/** Tells the players that a shop or loot has been opened, and leads them to it. The orders made since then name it. */
export class TradeData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema() {
    return schema();
  }
}

export type TradeMessage = ChatMessage.Stored<"trade">;

export const asTrade: Recogniser<TradeMessage> = recogniserOf(TradeData);

export const newestCardOf = (trader: string): ChatMessage.Implementation | undefined =>
  game.messages.contents.findLast((message) => asTrade(message)?.system.trader.uuid === trader);
