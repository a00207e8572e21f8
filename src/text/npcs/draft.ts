// The one place where a fact gets into an NPC, and where a wrong value is found out.
import { isWithin } from "../../rules/limits.ts";
import { fold } from "../identifier.ts";
import { wholeNumber } from "./facts.ts";
import { isValue, MOST_POINTS, type Fact, type Npc, type Value } from "./npc.ts";
import type { Block, ReadLine, Remark } from "./reading.ts";

export type NpcBlock = Block<Fact> & { npc?: Npc };

/** Adds to each line what there is to say about its facts. */
export function npcBlock(name: string, lines: ReadLine<Fact>[]): NpcBlock & { npc: Npc } {
  const npc: Npc = { name, concept: "", attributes: {}, points: {}, skills: [], items: [], notes: [] };
  /** The number that each label has been given, and each item. */
  const given = new Map<string, string>();
  /** Some can only be judged beside the others. */
  const values = lines.flatMap(({ facts }) => facts).filter(isValue);

  function add(fact: Fact): Remark | undefined {
    if (isValue(fact)) return addValue(fact);
    if ("text" in fact) {
      if (fact.kind === "concept") npc.concept = `${npc.concept} ${fact.text}`.trim();
      else npc.notes.push(fact.text);
      if (fact.doubtful) return { cause: "areValues", word: "" };
      return fact.kind === "stray" ? { cause: "noted", word: fact.text } : undefined;
    }
    const id = fact.key || fold(fact.name);
    if (fact.kind !== "gear" && given.has(id)) return undefined;
    given.set(id, "");
    npc.items.push(fact);
    if (fact.harm) return { cause: "weapon", word: fact.name };
    return !fact.key && fact.kind.endsWith("advantage") ? { cause: "newAdvantage", word: fact.name } : undefined;
  }

  function addValue(fact: Value): Remark | undefined {
    const { kind, key, name, number, dash, training, attribute } = fact;
    const isPoints = kind === "points" || kind === "maximum";
    // "Stärke - 3" is 3 where its like all have that dash. Beside "Charisma 2" it may well be −3.
    if (dash === "glued") return { cause: "dash", word: name + number };
    if (dash && !isPoints && values.some((other) => other.kind === kind && !other.dash)) {
      return { cause: "dash", word: `${name} - ${number}` };
    }
    const numbers = (isPoints ? number.split(/\/|sur|von|of/) : [number]).map(wholeNumber);
    const [value = null, typedMax = value] = numbers;
    if (value === null || typedMax === null || numbers.length > 2) return { cause: "notWhole", word: number };
    const word = `${name} ${number}`;
    if (!isPoints && !isWithin("value", value)) return { cause: "limit", word };

    const id = `${kind}.${key || fold(name)}`;
    const before = given.get(id);
    if (before === `${value}/${typedMax}`) return undefined;
    if (before) return kind === "skill" ? add({ kind: "stray", text: word }) : { cause: "twice", word: name };
    given.set(id, `${value}/${typedMax}`);

    if (kind === "attribute") npc.attributes[key] = value;
    else if (kind === "skill") npc.skills.push({ key, name, value, training, attribute });
    else {
      const maximum = values.find((other) => other.kind === "maximum" && other.key === key);
      const max = wholeNumber(maximum?.number ?? "") ?? typedMax;
      if (value < 0 || value > max || max > MOST_POINTS) return { cause: "points", word };
      if (kind === "points" || !given.has(`points.${key}`)) npc.points[key] = { value, max };
    }
    return key ? undefined : { cause: "newSkill", word: name };
  }

  for (const { facts, remarks } of lines) remarks.push(...facts.flatMap((fact) => add(fact) ?? []));
  return { name, npc, lines };
}
