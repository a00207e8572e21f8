import { valueAt } from "../../platform/value-at.ts";

/** Gives a message back if it is a card of one type, and undefined for anything else. */
export type Recogniser<Card> = (message: unknown) => Card | undefined;

export function recogniserOf<Card>(model: abstract new (...args: never) => object): Recogniser<Card> {
  const isCard = (message: unknown): message is Card => valueAt(message, "system") instanceof model;
  return (message) => (isCard(message) ? message : undefined);
}

/** The cards of one type, in the order of the log. */
export const allCards = <Card>(recognise: Recogniser<Card>): Card[] =>
  game.messages.contents.map(recognise).filter((card) => card !== undefined);
