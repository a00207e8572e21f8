import type { Creature } from "../actors/lookup.ts";
import { flag, formatField, oneOf } from "../fields.ts";
import { participantFields, participantOf, tokenOf, type Participant } from "./participant.ts";
import { recogniserOf, type Recogniser } from "./recognise.ts";

const schema = () => ({
  ...formatField(),
  trader: new foundry.data.fields.SchemaField(participantFields()),
  /** Name and picture are those of a token, and not the actor's own. */
  isGuise: flag(),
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

/** Its token's name and picture. Once a linked token is deleted, the card has them. */
export function guiseOf(actor: Creature): Participant | undefined {
  if (tokenOf(actor)) return participantOf(actor);
  const card = asTrade(newestCardOf(actor.uuid))?.system;
  return card?.isGuise ? card.trader : undefined;
}

export const traderOf = (actor: Creature): Participant => guiseOf(actor) ?? participantOf(actor);
