import { flag, text, whole } from "../fields.ts";
import { CreatureData, creatureSchema } from "./creature.ts";

export class CharacterData extends CreatureData {
  /** What is left to spend. */
  declare experience: number;
  /** The GM has accepted the character as made (A3). */
  declare approved: boolean;
  /** Its player has finished making it, and waits for the GM. */
  declare ready: boolean;
  /** What the GM asked for on handing it back. Blank once it is handed in again. */
  declare handBackReason: string;

  static override defineSchema() {
    return { ...creatureSchema(true), experience: whole(), approved: flag(), ready: flag(), handBackReason: text() };
  }
}
