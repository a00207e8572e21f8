import type { ItemTypeDefinition } from "./common.ts";
import { usableSchema, usableType } from "./use.ts";

/** A spell or a feat: a house rule. */
export class PowerData extends foundry.abstract.TypeDataModel<ReturnType<typeof usableSchema>, Item.Implementation> {
  static readonly definition: ItemTypeDefinition = { ...usableType("power", "oneOfEach"), isHouseRule: true };

  static override defineSchema() {
    return usableSchema();
  }
}
