// Layouts of GMs' wikis, notes and spreadsheets. Names and numbers are invented.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { questionsIn, summarise } from "../../../tests/support/npc-texts.ts";

it.each([
  ["Cook\nStrength 2, Intelligence 4\nCooking (INT) 2", "Cook: strength 2, intelligence 4, *Cooking 2 intelligence"],
  ["Baker\nStrength 2\nBaking 2 (experienced)\nMelee 3", "Baker: strength 2, *Baking 2 experienced, melee 3"],
  [
    "Gate Guard\nStrength 3\nHe takes bribes.\nSkills: Climbing 2",
    "Gate Guard: strength 3, climbing 2, “He takes bribes.”",
  ],
  [
    "Knight\nPhysical: Strength 4\nMental: Intelligence 2\nAttacks: Melee 4",
    "Knight: strength 4, intelligence 2, melee 4",
  ],
  ["# Passeur\nForce 5\n\n## Combat\n\nPV 14", "Passeur: strength 5, health 14/14, “Combat”"],
  [
    "Warden\nStrength 4\n**Special Abilities**\n- **Mud Skin:** Hard to grab.",
    "Warden: strength 4, “Special Abilities”, “Mud Skin: Hard to grab.”",
  ],
  [
    "# Passeur\n- Humain de taille moyenne, bourru\n- Force 5",
    "Passeur: strength 5, “Humain de taille moyenne, bourru”",
  ],
  ["Guard\nStrength 3\nGear:\nHalberd\nWolf\nStrength 2", "Guard: strength 3, 1× halberd", "Wolf: strength 2"],
  ["### [[Moorhund]]\nStärke 3", "Moorhund: strength 3"],
  ["> [!statblock] Toll Keeper\n> STR 3", "Toll Keeper: strength 3"],
  ["Wolf\nLebenspunkte: 7 LP", "Wolf: health 7/7, “Lebenspunkte: 7 LP”"],
  ["Wolf\nPV 14 (4d6)", "Wolf: health 14/14, “PV 14 (4d6)”"],
  ["Wolf\nFOR 5 (+2)", "Wolf: strength 5, “FOR 5 (+2)”"],
  ["Wolf\nStärke: 3 (Bonus: +1)", "Wolf: strength 3, “Stärke: 3 (Bonus: +1)”"],
  ["Warden\nSkills: Climbing 2, Intimidation\n2, Stealth 1", "Warden: climbing 2, intimidation 2, sneaking 1"],
  ["Warden\nStrength 4\nCharisma: -", "Warden: strength 4, charisma 0"],
  ["Name;STR;XP;Age\nReed Stalker;4;350;61", "Reed Stalker: strength 4, “XP: 350”, “Age: 61”"],
  ["Name;STR;Age;Bounty;Fishing\nEel Boy;1;12;350;2", "Eel Boy: strength 1, *Fishing 2, “Age: 12”, “Bounty: 350”"],
  ["Nom;FOR;Langues\nErmite;2;patois", "Ermite: strength 2, “Langues: patois”"],
  ["Name;HP;Max HP\nOgre;20;30", "Ogre: health 20/30"],
  [";Wolf;Bear\nSTR;3;6\nClimbing;;2", "Wolf: strength 3", "Bear: strength 6, climbing 2"],
  [
    "| Name | Wolf | Bear |\n|-|-|-|\n| **STR** | 3 | 6 |\n| HP | 6 | 20 |",
    "Wolf: strength 3, health 6/6",
    "Bear: strength 6, health 20/20",
  ],
  ["Attribut\tWolf\tBär\nStärke\t3\t6\nVorteile\tZäh\t", "Wolf: strength 3, hardy", "Bär: strength 6"],
  [
    "## Lamplighter\n*Small and sooty*\n**Armor Class** 11\n**Hit Points** 9 (2d8)\n\n| STR | DEX |\n|---|---|\n| 2 (+0) | 4 (+1) |\n\n### Actions\n***Pole.*** Melee attack: +2 to hit, one target.",
    "Lamplighter: strength 2, dexterity 4, health 9/9, “Small and sooty”, “Armor Class 11”, “Hit Points 9 (2d8)”, “STR: 2 (+0), DEX: 4 (+1)”, “Actions”, “Pole. Melee attack: +2 to hit, one target.”",
  ],
  [
    "## Imp\n|Stat|Score|Mod|\n|-|-|-|\n| STR | 1 | -1 |\n| DEX | 5 | +2 |",
    "Imp: strength 1, dexterity 5, “|Stat|Score|Mod|”, “| STR | 1 | -1 |”, “| DEX | 5 | +2 |”",
  ],
  [
    "## Thug\nSTR 4\n\n| Name | Melee | Damage |\n|-|-|-|\n| Club | 3 | 1d6 |",
    "Thug: strength 4, “| Name | Melee | Damage |”, “| Club | 3 | 1d6 |”",
  ],
  ["---\nname: Tanner\nstr: 3\ntags: [npc]\n---", "Tanner: strength 3, “tags: [npc]”"],
  ["== Müller &amp; Sohn ==\n* '''Stärke''' 3\n=== Kampf ===\nLP 9", "Müller & Sohn: strength 3, health 9/9, “Kampf”"],
  ["Smith\nSTR\n5 (+1)\nDEX\n2", "Smith: strength 5, dexterity 2, “STR: 5 (+1)”"],
  ["# Harbour\n## Pilot\nSTR 2\n# Marsh\n## Hermit\nSTR 1", "Pilot: strength 2", "Hermit: strength 1"],
  [
    "# Pilot\n## Her story\nShe was born at sea.\n## Stats\nSTR 2",
    "Pilot: strength 2, “Her story”, “She was born at sea.”",
  ],
  ["# Dorf\n\nWache 2\nST 3", "Wache 2: strength 3"],
  ["# Dorf\n\n**Garde de la ville**\nST 3", "Garde de la ville: strength 3"],
  ["Meine Wachen\nWolf: ST 3\nBär: ST 4", "Wolf: strength 3", "Bär: strength 4"],
  ["Name;ST\nWolf;3\n\nBär\nST 6, LP 20", "Wolf: strength 3", "Bär: strength 6, health 20/20"],
])("%j", (text, ...npcs) => expect(summarise(text).npcs).toEqual(npcs));

it.each([
  ["campaign-log", ["Tilda: health 14/14, *Passive Hearing 12", "Osk: health 17/17, *Passive Hearing 9"], "areNpcs"],
  [
    "dice-as-values",
    ["NED CARTER — Extra: *Pace 5, *Parry 4, *Toughness 7, 1× flatbed truck, 1× rope, 1× crowbar"],
    "isNpc LOU PIKE — Extra",
  ],
  ["dungeon", [], "isNpc Marrow, Smuggler Queen"],
  ["encounter", ["4x Poachers: health 8/8", "1x Poacher Chief: health 25/25"], "isNpc Enemies"],
  [
    "fenced-blocks",
    [
      "Torfbauern (Seite 4): intelligence 13, charisma 9, dexterity 11, constitution 14, strength 15",
      "Moorwurm (Seite 9): intelligence 10, charisma 4, dexterity 9, constitution 22, strength 24",
    ],
    "areValues",
  ],
  ["front-matter", [], "isNpc aliases"],
  ["portraits", [], "isNpc Okke Brackwasser"],
  [
    "printed-blocks",
    [
      "Eel Catcher: strength 9, dexterity 13, constitution 10, intelligence 8, charisma 7, health 7/7, swimming 3, sneaking 2",
      "Dike Reeve: strength 14, dexterity 9, constitution 15, intelligence 11, charisma 12, health 19/19",
    ],
    undefined,
  ],
  ["quick-reference", [], "isNpc Berrit Oakhand"],
  ["run-in-names", [], "isNpc Dock Warden"],
  ["session-prep", [], "areNpcs"],
  [
    "wrapped-pdf",
    [
      "Hilke Torfsdottir: intelligence 11, charisma 12, dexterity 14, constitution 12, strength 9, willpower 3, intimidation 1, climbing 5, swimming 3, *Fischen 2, *Jähzorn advantage",
    ],
    "areValues",
  ],
])("a page like %s gives what is sure, and asks about the rest", (file, npcs, question) => {
  const text = readFileSync(`tests/support/notes/${file}.txt`, "utf8");
  expect(summarise(text).npcs.map((npc) => npc.replace(/, “.*/s, ""))).toEqual(npcs);
  expect(questionsIn(text)).toEqual(question ? expect.arrayContaining([question]) : []);
});
