import { catalogue } from "../../data/catalogue.ts";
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

export interface PastedAttack {
  name: string;
  harm: string;
  condition?: string;
}

/** As the stock bow or sword, as far as the world has their skills. */
function rollOf(weapon: string): object {
  const skills = (...keys: string[]): string[] => offered("skill", keys).map(({ key }) => key);
  const isRanged = isRangedWeapon(weapon);
  const [skill] = isRanged ? skills("marksmanship", "melee") : skills("melee");
  const defence = isRanged ? skills("dodging") : skills("melee", "dodging");
  const [attribute = ""] = attributeKeys();
  return skill ? { skill, defence } : { attribute, defence: [attribute] };
}

/** The use of a pasted attack. A weapon that the world knows keeps how it is rolled. */
export function weaponUse({ name, harm, condition }: PastedAttack, isKnownWeapon: boolean): object {
  const formula = hasArmour(houseRules()) ? `${harm} - @target.armour` : harm;
  const consequences = [{ kind: "harm", formula }, ...(condition ? [{ kind: "condition", condition }] : [])];
  return isKnownWeapon ? { consequences } : { ...rollOf(name), against: "opposed", consequences };
}

/** Fighting is a house rule, so a quick NPC is armed only where stock weapons work. */
export function quickArms(): Arms {
  if (!hasArmour(houseRules())) return { skills: [], weapons: [] };
  return { skills: offered("skill", ["melee", "dodging"]), weapons: offered("gear", ["sword"]) };
}
