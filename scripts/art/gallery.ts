import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { allSkills, type Skill, type Sources } from "../packs/sources.ts";
import { portrait, tile, token } from "./shapes.ts";

const DOMAIN: Record<Skill["domain"], string> = {
  athletics: "#b8641f",
  combat: "#9c2f2a",
  infiltration: "#46507e",
  social: "#a23f6c",
  knowledge: "#2a6a9e",
  wilderness: "#4d7a2e",
  craft: "#8f7226",
  magic: "#6e43a6",
};
const KIND = { advantage: "#1f7f68", disadvantage: "#7e2438" };
const GEAR = "#6f5b48";
const PLAIN = "#4f6272";
const CONDITIONS = {
  advantage: { helped: "shaking-hands", inspired: "sunbeams" },
  disadvantage: {
    shaken: "despair",
    asleep: "night-sleep",
    frightened: "terror",
    stunned: "knocked-out-stars",
    prone: "falling",
    restrained: "manacles",
    blinded: "blindfold",
    poisoned: "poison-bottle",
    exhausted: "tired-eye",
    bleeding: "bleeding-wound",
  },
};

/** Worlds store a picture's path, so a path that has been released keeps its picture for good. */
const FORMER_HEROES = {
  zetsan: { icon: "cowled", colour: "#3f4f96" },
  chatuger: { icon: "barbute", colour: "#22776a" },
};

/** For NPCs with no picture of their own. Emblems, since any face would be wrong for a spider or a robot. */
const STRANGERS: [icon: string, colour: string][] = [
  ["abstract-005", "#46507e"],
  ["abstract-007", "#7e2438"],
  ["abstract-008", "#4f6272"],
  ["abstract-023", "#6e43a6"],
  ["abstract-041", "#2f5d3a"],
  ["abstract-047", "#8f7226"],
  ["abstract-065", "#a23f6c"],
  ["abstract-076", "#2a6a9e"],
  ["abstract-097", "#8a4a22"],
  ["abstract-107", "#9c2f2a"],
  ["abstract-111", "#4d7a2e"],
  ["abstract-116", "#1f7f68"],
];

function* pictures(sources: Sources): Generator<[path: string, svg: string]> {
  yield ["default/character-token", token("cowled", "#2f6672", "gold")];
  yield ["default/character", portrait("cowled", "#2f6672")];
  yield ["default/npc-token", token("hood", "#5d5560", "iron")];
  yield ["default/npc", portrait("hood", "#5d5560")];
  for (const [index, [icon, colour]] of STRANGERS.entries()) {
    yield [`default/npc-${index + 1}`, portrait(icon, colour)];
    yield [`default/npc-${index + 1}-token`, token(icon, colour, "iron")];
  }
  yield ["default/skill", tile("rolling-dices", PLAIN)];
  yield ["default/advantage", tile("shamrock", KIND.advantage)];
  yield ["default/disadvantage", tile("broken-shield", KIND.disadvantage)];
  yield ["default/gear", tile("swap-bag", GEAR)];
  yield ["default/attack", tile("crossed-slashes", GEAR)];
  yield ["default/origin", tile("family-tree", DOMAIN.wilderness)];
  yield ["default/power", tile("magic-swirl", DOMAIN.magic)];
  yield ["default/effect", tile("sparkles", DOMAIN.magic)];
  for (const kind of ["advantage", "disadvantage"] as const) {
    for (const [key, icon] of Object.entries(CONDITIONS[kind])) yield [`conditions/${key}`, tile(icon, KIND[kind])];
  }

  for (const [key, { icon, domain }] of Object.entries(allSkills(sources))) {
    yield [`skills/${key}`, tile(icon, DOMAIN[domain])];
  }
  for (const [key, { icon, kind }] of Object.entries(sources.advantages)) {
    yield [`advantages/${key}`, tile(icon, KIND[kind])];
  }
  for (const [key, { icon }] of Object.entries(sources.gear)) yield [`gear/${key}`, tile(icon, GEAR)];
  for (const [key, { icon }] of Object.entries(sources.origins))
    yield [`origins/${key}`, tile(icon, DOMAIN.wilderness)];
  for (const [key, { icon, use }] of Object.entries(sources.powers)) {
    yield [`powers/${key}`, tile(icon, use.mana ? DOMAIN.magic : DOMAIN.combat)];
  }
  for (const topic of ["tables", "macros"] as const) {
    for (const [key, { icon }] of Object.entries(sources[topic])) yield [`${topic}/${key}`, tile(icon, PLAIN)];
  }
  const journals = [...Object.values(sources.rules.journals), sources.adventure];
  for (const { blocks } of journals.flatMap(({ pages }) => Object.values(pages))) {
    for (const { icon } of blocks) if (icon) yield [`chapters/${icon}`, tile(icon, PLAIN)];
  }
  for (const actors of [sources.heroes, sources.npcs, sources.adventure.cast]) {
    for (const [key, { icon, colour, art }] of Object.entries(actors)) {
      yield [`portraits/${art ?? key}`, portrait(icon, colour)];
      yield [`tokens/${art ?? key}`, token(icon, colour, actors === sources.heroes ? "gold" : "iron")];
    }
  }
  for (const [key, { icon, colour }] of Object.entries(FORMER_HEROES)) {
    yield [`portraits/${key}`, portrait(icon, colour)];
    yield [`tokens/${key}`, token(icon, colour, "gold")];
  }
}

export function writeArt(sources: Sources, folder: string): void {
  for (const [name, svg] of pictures(sources)) {
    const path = join(folder, `${name}.svg`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, svg);
  }
}
