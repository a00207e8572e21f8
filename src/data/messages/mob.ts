import { formatField, text, texts, whole } from "../fields.ts";
import { findUse, type UseMessage } from "./use.ts";
import { recogniserOf, type Recogniser } from "./recognise.ts";

const schema = () => ({
  ...formatField(),
  /** The ids of its attacks' messages. */
  uses: texts(),
  /** The id of the fight in which it was made, or blank. */
  fight: text(),
  /** The round of that fight. */
  round: whole(),
});

/** Several attack together (U13). This is only a view: each attack is an ordinary use that names it as its `mob`. */
export class MobData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema() {
    return schema();
  }

  /** Those that have not been deleted. */
  get attacks(): UseMessage[] {
    return this.uses.flatMap((id) => findUse(id) ?? []);
  }
}

export type MobMessage = ChatMessage.Stored<"mob">;

export const asMob: Recogniser<MobMessage> = recogniserOf(MobData);

export const findMob = (id: string): MobMessage | undefined => asMob(game.messages.get(id));

/** The card that shows this use in place of its own. */
export const mobOf = (use: UseMessage | undefined): MobMessage | undefined => findMob(use?.system.mob ?? "");
