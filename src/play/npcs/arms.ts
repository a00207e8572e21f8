import { catalogue } from "../../data/catalogue.ts";
import { attributeKeys, houseRules } from "../../data/house-rules.ts";
import { hasArmour } from "../../data/house-rules/example.ts";
import type { ItemType } from "../../data/items/types.ts";
import { labelText } from "../../platform/i18n.ts";
import type { Arms } from "../../text/npcs/competence.ts";
import type { Named } from "../../text/npcs/npc.ts";

function offered(type: ItemType, keys: string[]): Named[] {
  const entries = catalogue(type);
  return keys.flatMap((key) => {
    const entry = entries.get(key);
    return entry ? [{ key, name: labelText(entry.label) }] : [];
  });
}

/** The use of a pasted attack. A weapon that the world knows keeps how it is rolled; any other is one for melee. */
export function weaponUse(dice: string, isKnownWeapon: boolean): object {
  const formula = hasArmour(houseRules()) ? `${dice} - @target.armour` : dice;
  const consequences = [{ kind: "harm", formula }];
  if (isKnownWeapon) return { consequences };
  const skills = offered("skill", ["melee", "dodging"]).map(({ key }) => key);
  const [attribute = ""] = attributeKeys();
  const rolled = skills.includes("melee") ? { skill: "melee", defence: skills } : { attribute, defence: [attribute] };
  return { ...rolled, against: "opposed", consequences };
}

/** Fighting is a house rule, so a quick NPC is armed only where stock weapons work. */
export function quickArms(): Arms {
  if (!hasArmour(houseRules())) return { skills: [], weapons: [] };
  return { skills: offered("skill", ["melee", "dodging"]), weapons: offered("gear", ["sword"]) };
}
