// A small world for the tests of src/text/npcs.
import { parseNpcs } from "../../src/text/npcs/parse.ts";
import { answersTo, isQuestion, type Choices } from "../../src/text/npcs/reading.ts";
import { vocabularyOf } from "../../src/text/npcs/vocabulary.ts";

const entries = (list: string): { key: string; names: string[] }[] =>
  list.split(", ").map((entry) => {
    const [key = "", ...names] = entry.split("/");
    return { key, names };
  });

export const meaning = vocabularyOf(
  {
    attribute: entries("strength, dexterity, constitution, intelligence, willpower, charisma, mut/Wagemut"),
    skill: entries(
      "climbing/Klettern/Escalade, intimidation/Einschüchtern, lockpicking/Schlösser öffnen/Déverrouillage, " +
        "sleight-of-hand/Fingerfertigkeit, melee/Nahkampf/Mêlée, warding/Contre-magie, swimming/Schwimmen, sneaking/Stealth, tracking",
    ),
    advantage: entries(
      "reactive/Réactif/Reaktionsschnell, hardy/Zäh, incompetent/Incompétent, mighty/Force de la nature",
    ),
    points: entries("mana/Astralenergie"),
    group: entries("combat/Kampf, magic/Magie"),
    aside: entries("retired/Anmut"),
    gear: entries(
      "sword/Schwert/Épée, rope/Seil/Corde, dagger, halberd, coins/Silver Coins, shield/Schild, leather/Lederrüstung",
    ),
    power: entries("sleep/Schlaf/Sommeil"),
  },
  true,
);

const asked = (text: string, choices?: Choices) =>
  parseNpcs(text, meaning, choices)
    .blocks.flatMap(({ lines }) => lines)
    .flatMap(({ line, role, remarks }) =>
      remarks.flatMap(({ cause, word }) =>
        isQuestion(cause) ? { line, cause, word, answers: answersTo(cause, role) } : [],
      ),
    );

export const questionsIn = (text: string, choices?: Choices): string[] =>
  asked(text, choices).map(({ cause, word }) => `${cause} ${word}`.trim());

/** The choices of a GM who gives one answer to every question. */
export const answering = (text: string, answer: "yes" | "no"): Choices =>
  new Map(asked(text).map(({ line, answers }) => [line.id, answers[answer]]));

/** The choices of a GM who says that no doubtful line is a name, and that values are those of the NPC above them. */
export function asOneEach(text: string, choices: Choices = new Map()): Choices {
  const answers = asked(text, choices).map(
    ({ line, cause, answers }) => [line.id, answers[cause === "areOwn" ? "yes" : "no"]] as const,
  );
  const more = new Map([...choices, ...answers]);
  return more.size > choices.size ? asOneEach(text, more) : choices;
}

/** One line for each NPC, in which a known label shows as its key and an unknown one with a star. */
export function summarise(text: string, choices?: Choices): { npcs: string[]; remarks: string[] } {
  const { npcs, blocks } = parseNpcs(text, meaning, choices);
  const summaries = npcs.map(({ name, attributes, points, skills, items, notes, concept }) => {
    const facts = [
      ...Object.entries(attributes).map((entry) => entry.join(" ")),
      ...Object.entries(points).map(([key, { value, max }]) =>
        key === "chance" ? `chance ${value}` : `${key} ${value}/${max}`,
      ),
      ...skills.map((skill) => `${skill.key || `*${skill.name}`} ${skill.value} ${skill.training} ${skill.attribute}`),
      ...items.map(({ kind, key, name, quantity, harm = "" }) =>
        kind === "gear" ? `${quantity}× ${key || name} ${harm}` : key || `*${name} ${kind}`,
      ),
      ...[concept, ...notes].map((note) => note && `“${note}”`),
    ];
    return `${name}: ${facts.flatMap((fact) => (fact ? fact.replace(" untrained", "").trim() : [])).join(", ")}`;
  });
  const remarks = blocks
    .flatMap(({ lines }) => lines)
    .flatMap(({ line, remarks }) => remarks.map(({ cause, word }) => `${line.number} ${cause} ${word}`.trim()));
  return { npcs: summaries, remarks };
}
