// What a pasted attack's value is. It goes into the NPC's skill and not into the weapon, which somebody else may loot.
import { ruleSetsInPlay } from "../../data/settings.ts";
import { formatSigned, labelText } from "../../platform/i18n.ts";
import { ruleSet } from "../../rules/rule-sets.ts";
import { fold } from "../../text/identifier.ts";
import type { NpcBlock } from "../../text/npcs/draft.ts";
import type { Fact, Npc, Possession } from "../../text/npcs/npc.ts";
import type { ReadLine } from "../../text/npcs/reading.ts";
import { skillOfWeapon } from "./arms.ts";

interface Attack {
  weapon: Possession;
  line: ReadLine<Fact>;
  /** Its bonus, or the value of a skill that is named after the weapon. */
  stated?: number;
}

function attacksIn(line: ReadLine<Fact>, { skills }: Npc): Attack[] {
  return line.facts.flatMap((weapon) => {
    if (!("harm" in weapon)) return [];
    return { weapon, line, stated: weapon.bonus ?? skills.find(({ name }) => fold(name) === fold(weapon.name))?.value };
  });
}

/** A pool adds the attribute to a missing skill anyway. On a d20 the strongest ogre would strike at +0. */
const needsSkill = (): boolean => ruleSetsInPlay().some((rules) => !ruleSet(rules).has.attributeBesideSkill);

function addSkill({ weapon, line, stated }: Attack, npc: Npc): void {
  const known = skillOfWeapon(weapon);
  if (!known || npc.skills.some(({ key }) => key === known.identifier)) return;
  if (stated === undefined && !needsSkill()) return;
  const value = stated ?? npc.attributes[known.attribute] ?? 0;
  const skill = { key: known.identifier, name: labelText(known.label), training: "untrained", attribute: "" } as const;
  npc.skills.push({ ...skill, value });
  line.facts.push({ ...skill, kind: "skill", number: String(value) });
  if (stated === undefined) line.remarks.push({ cause: "attackSkill", word: `${skill.name} ${formatSigned(value)}` });
}

function noteUnusedBonus({ weapon, line, stated }: Attack, npc: Npc): void {
  const rolled = npc.skills.find(({ key }) => key === skillOfWeapon(weapon)?.identifier);
  if (stated === undefined || stated === rolled?.value) return;
  const word = `${weapon.name} ${formatSigned(stated)}`;
  npc.notes.push(word);
  line.remarks.push({ cause: "attackBonus", word });
}

/** Gives the NPC the skills that its attacks are rolled with, and tells their lines. */
export function addAttackSkills({ npc, lines }: NpcBlock): void {
  if (!npc) return;
  const attacks = lines.flatMap((line) => attacksIn(line, npc));
  const isOpen = ({ stated }: Attack): number => Number(stated === undefined);
  for (const attack of attacks.toSorted((a, b) => isOpen(a) - isOpen(b))) addSkill(attack, npc);
  for (const attack of attacks) noteUnusedBonus(attack, npc);
}
