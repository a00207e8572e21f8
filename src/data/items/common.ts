// What every type of item has, and what each must say about itself.
import type { Label } from "../../platform/i18n.ts";
import type { Limit } from "../../rules/limits.ts";
import { flag, formatField, html, text, texts } from "../fields.ts";

export const commonSchema = () => ({
  ...formatField(),
  identifier: text(),
  /** The identifiers that it had before, oldest first. Whatever names one of them still finds it. */
  formerIdentifiers: texts(),
  description: html(),
  /** The texts that a compendium entry was shipped with. One that still reads the same is shown translated. */
  stock: new foundry.data.fields.SchemaField({
    /** The identifier that it was shipped with, where that is no longer its own. */
    identifier: text(),
    name: text(),
    condition: text(),
    description: html(),
  }),
  /** It came with its owner's origin: it has cost nothing, and leaves with that origin. */
  fromOrigin: flag(),
});

export interface ItemTypeDefinition {
  /** How many an actor may have. A second one of the same is refused (`oneOfEach`), or replaces the first (`one`). */
  perActor: "any" | "oneOfEach" | "one";
  /** One of the world's own may be loot or a surprise, and is offered only to users who may see it. */
  canBeSecret?: boolean;
  /** It is in neither rule text, and so is out of sight in a world that plays only those. */
  isHouseRule?: boolean;
  /** The name of its picture in `art/default/`, for an item with this source data. */
  artwork(source: object): string;
  /** The numbers in these changes, with the limit that each must keep. Undefined ones are not being changed. */
  numbersIn(changes: object): [Limit, unknown][];
}

type StockText = "name" | "condition" | "description";

interface Shipped {
  identifier: string;
  stock: Partial<Record<StockText | "identifier", string>>;
}

export function stockLabel(type: string, { identifier, stock }: Shipped, part: StockText, current: string): Label {
  const untouched = current !== "" && current === stock[part];
  return { key: untouched ? `SC.Stock.${type}.${stock.identifier || identifier}.${part}` : "", name: current };
}
