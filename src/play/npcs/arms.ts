import { catalogue, type CatalogueEntry } from "../../data/catalogue.ts";
import { attributeKeys, houseRules } from "../../data/house-rules.ts";
import { hasArmour } from "../../data/house-rules/example.ts";
import type { ItemType } from "../../data/items/types.ts";
import { labelText } from "../../platform/i18n.ts";
import type { Arms } from "../../text/npcs/competence.ts";
import type { Named } from "../../text/npcs/npc.ts";
import { isRangedWeapon } from "../../text/npcs/vocabulary.ts";

function offered(type: ItemType, keys: string[]): Named[] {
  const entries = catalogue(type);
  return keys.flatMap((key) => {
    const entry = entries.get(key);
    return entry ? [{ key, name: labelText(entry.label) }] : [];
  });
}

export interface PastedAttack extends Named {
  harm: string;
  condition?: string;
}

/** As the stock bow or sword, as far as the world has their skills. */
function usualRoll(weapon: string): { skill?: string; attribute?: string; defence: string[] } {
  const skills = (...keys: string[]): string[] => offered("skill", keys).map(({ key }) => key);
  const isRanged = isRangedWeapon(weapon);
  const [skill] = isRanged ? skills("marksmanship", "melee") : skills("melee");
  const defence = isRanged ? skills("dodging") : skills("melee", "dodging");
  const [attribute = ""] = attributeKeys();
  return skill ? { skill, defence } : { attribute, defence: [attribute] };
}

/** Undefined unless the world knows the weapon, and how it is rolled. */
function knownRoll({ key }: Named): CatalogueEntry["rolled"] | undefined {
  const rolled = catalogue("gear").get(key)?.rolled;
  return rolled?.skill || rolled?.attribute ? rolled : undefined;
}

/** Undefined for a weapon that is rolled with an attribute. */
export const skillOfWeapon = (weapon: Named): CatalogueEntry | undefined =>
  catalogue("skill").get((knownRoll(weapon) ?? usualRoll(weapon.name)).skill ?? "");

/** The use of a pasted attack. A weapon that the world knows keeps how it is rolled. */
export function weaponUse(attack: PastedAttack): object {
  const { name, harm, condition } = attack;
  const formula = hasArmour(houseRules()) ? `${harm} - @target.armour` : harm;
  const consequences = [{ kind: "harm", formula }, ...(condition ? [{ kind: "condition", condition }] : [])];
  return knownRoll(attack) ? { consequences } : { ...usualRoll(name), against: "opposed", consequences };
}

/** Fighting is a house rule, so a quick NPC is armed only where stock weapons work. */
export function quickArms(): Arms {
  if (!hasArmour(houseRules())) return { skills: [], weapons: [] };
  return { skills: offered("skill", ["melee", "dodging"]), weapons: offered("gear", ["sword"]) };
}
