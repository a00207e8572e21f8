import { npcBlock, type NpcBlock } from "./draft.ts";
import type { Fact, Named, Npc } from "./npc.ts";

/** A quick NPC has one value in every attribute. */
export const COMPETENCES = {
  weak: { value: 2, health: 6 },
  ordinary: { value: 3, health: 10 },
  capable: { value: 4, health: 14 },
  elite: { value: 5, health: 18 },
  legendary: { value: 7, health: 26 },
};

export type Competence = keyof typeof COMPETENCES;

export const isCompetence = (key: string): key is Competence => Object.hasOwn(COMPETENCES, key);

/** What a quick NPC fights with. Its skills have the value of its attributes. */
export interface Arms {
  skills: Named[];
  weapons: Named[];
}

export function quickNpc(
  name: string,
  competence: Competence,
  attributeKeys: string[],
  arms: Arms,
): NpcBlock & { npc: Npc } {
  const { value, health } = COMPETENCES[competence];
  const plain = { name: "", number: String(value), training: "untrained", attribute: "" } as const;
  const facts: Fact[] = [
    ...attributeKeys.map((key): Fact => ({ ...plain, kind: "attribute", key })),
    { ...plain, kind: "points", key: "health", number: String(health) },
    ...arms.skills.map((skill): Fact => ({ ...plain, ...skill, kind: "skill" })),
    ...arms.weapons.map((weapon): Fact => ({ ...weapon, kind: "gear", quantity: 1 })),
  ];
  return npcBlock(name, [{ line: { number: 0, height: 0, id: "", source: "" }, facts, remarks: [] }]);
}
