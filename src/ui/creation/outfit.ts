// What a character brings that no limit of creation measures, and that the GM therefore judges.
import type { Character } from "../../data/actors/lookup.ts";
import { derivedOf, resourcesOf } from "../../data/actors/values.ts";
import { countedName, GearData } from "../../data/items/gear.ts";
import { formatList, formatNumber, labelText, type Label } from "../../platform/i18n.ts";
import { shortened } from "../../text/shortened.ts";

export interface Outfit {
  /** "Health 14", "Armour 4". */
  values: string[];
  /** Blank without any. */
  gear: string;
}

const valueText = (label: Label, value: number): string =>
  `${shortened(labelText(label), 30)}\u00a0${formatNumber(value)}`;

const gearText = ({ system, displayName }: Item.Implementation): string[] =>
  system instanceof GearData ? [countedName(shortened(displayName, 40), system.quantity)] : [];

export function outfitOf(actor: Character): Outfit {
  return {
    values: [
      ...resourcesOf(actor).map(({ label, value, max }) => valueText(label, max ?? value)),
      ...derivedOf(actor).map(({ label, value }) => valueText(label, value)),
    ],
    gear: formatList(actor.items.contents.flatMap(gearText)),
  };
}
