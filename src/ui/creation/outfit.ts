// All that a character brings beside its attributes and skills, so that the GM sees what they approve.
import { moneyAccount } from "../../data/accounts.ts";
import type { Character } from "../../data/actors/lookup.ts";
import { derivedOf, resourcesOf } from "../../data/actors/values.ts";
import { MONEY, resourceLabel } from "../../data/house-rules.ts";
import { countedName, GearData } from "../../data/items/gear.ts";
import { usesMoney } from "../../data/money.ts";
import { formatList, formatNumber, labelFor, labelText, translate, type Label } from "../../platform/i18n.ts";
import { purchasesOf } from "../../play/advancement/ledger.ts";
import { approvalEntry } from "../../play/creation/funds.ts";
import { shortened } from "../../text/shortened.ts";
import { boughtText } from "../advancement/view.ts";

export interface Outfit {
  /** "Health 14", "Armour 4". */
  values: string[];
  /** "Gear: Rope and Sword", for each list that is not empty. */
  lines: string[];
}

const valueText = (label: Label, value: number): string =>
  `${shortened(labelText(label), 30)}\u00a0${formatNumber(value)}`;

const itemText = ({ system, displayName }: Item.Implementation): string =>
  countedName(shortened(displayName, 40), system instanceof GearData ? system.quantity : 1);

/** What the purse will hold once the character is approved. */
function moneyLeft(actor: Character): number {
  const purse = moneyAccount(actor);
  return purse.value + approvalEntry(actor, purse).by;
}

export function outfitOf(actor: Character): Outfit {
  const { experience } = actor.system;
  const items = (type: string): string[] => actor.items.filter((item) => item.type === type).map(itemText);
  const lists = {
    origin: items("origin"),
    advantages: items("advantage"),
    powers: items("power"),
    gear: items("gear"),
    effects: actor.effects.map(({ name }) => shortened(name, 40)),
    purchases: purchasesOf(actor).map(boughtText),
  };
  return {
    values: [
      ...resourcesOf(actor).map(({ label, value, max }) => valueText(label, max ?? value)),
      ...derivedOf(actor).map(({ label, value }) => valueText(label, value)),
      ...(usesMoney() ? [valueText(resourceLabel(MONEY), moneyLeft(actor))] : []),
      ...(experience ? [valueText(labelFor("SC.Sheet.experience"), experience)] : []),
    ],
    lines: Object.entries(lists)
      .filter(([, names]) => names.length)
      .map(([id, names]) => translate(`SC.Creation.Outfit.${id}`, { list: formatList(names) })),
  };
}
