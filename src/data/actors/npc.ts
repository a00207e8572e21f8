import { html, oneOf } from "../fields.ts";
import { CreatureData, creatureSchema } from "./creature.ts";
import { TRADES, type Trade } from "./trade.ts";

export class NpcData extends CreatureData {
  declare gmNotes: string;
  declare trade: Trade;

  static override defineSchema() {
    // C8: an NPC has no chance points unless its sheet switches them on.
    return { ...creatureSchema(false), gmNotes: html(), trade: oneOf(TRADES) };
  }
}
