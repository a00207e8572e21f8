import { expect, test } from "vitest";
import { readSkillList } from "./skill-list.ts";

const read = (text: string) =>
  readSkillList(text, (word) => ["INT", "DEX"].includes(word)).map(({ name, attribute, domain }) => [
    name,
    attribute,
    domain,
  ]);

test.each([
  "First aid, INT, Lore\nPiloting, DEX",
  "Nom\tAttribut\tDomaine\r\nFirst aid\tINT\tLore\r\n\t\t\r\nPiloting\tDEX\t\r\n",
  "Our skills;;\nBereich;Fertigkeit;Beschreibung;Attribut\nLore;First aid;Binds, heals;INT\n;Piloting;;DEX",
  '"Name","Stat","Kind"\n"First aid", "INT", "Lore"\n"Piloting","DEX",""',
  'Name,Attribute,Domain,Notes\nFirst aid,INT,Lore,"Binds;\nheals"\nPiloting,DEX,,Fast; loud',
  "| Skill | Attribute | Domain |\n|---|---|---|\n| First aid | INT | Lore |\n| Piloting | DEX | |",
  "Compétences :\n- First aid (INT), Lore\n- Piloting (DEX)",
])("%j has the same two skills", (text) => {
  expect(read(text)).toEqual([
    ["First aid", "INT", "Lore"],
    ["Piloting", "DEX", ""],
  ]);
});

test("brackets that name no attribute, and a quoted comma, belong to the name", () => {
  expect(read('Language (Elvish)\n"Hide, seek", DEX').map(([name]) => name)).toEqual([
    "Language (Elvish)",
    "Hide, seek",
  ]);
});
