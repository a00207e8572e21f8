// The actors that are measured. Each rolls nine dice for `CHECK`.
import { toIdentifier } from "../../src/text/identifier.ts";

export const CHECK = { rules: "pool", skill: "climbing", difficulty: 30, visibility: "public" };
export const SUCCESS = [4, 4, 4, 4, 4, 4, 4, 4, 4];
export const FAILURE = [3, 3, 3, 3, 3, 3, 3, 3, 3];

const item = (type: string, name: string, system: object) => ({ type, name, system });

/** Skills, advantages and gear in equal shares. No advantage applies to `CHECK`. */
function belongings(count: number) {
  return Array.from({ length: count }, (_, n) => {
    if (n % 3 === 0) return item("skill", `Skill ${n}`, { value: n % 7, attribute: "dexterity" });
    if (n % 3 === 1) return item("advantage", `Advantage ${n}`, { pool: 2, d20: 1, attributes: ["dexterity"] });
    return item("gear", `Gear ${n}`, { quantity: n });
  });
}

export function hero(name: string, items = 30) {
  return {
    name,
    type: "character",
    ownership: { default: 3 },
    system: { attributes: { strength: { value: 5 } } },
    items: [item("skill", "Climbing", { value: 4, attribute: "strength" }), ...belongings(items - 1)],
  };
}

/** 300 items, 40 advantages in scope, an origin and effects on every number, and 200 copies of `letter` in every name. */
export function overloaded(core: number, letter: string, portrait: string) {
  const name = `A${letter.repeat(200)}`;
  const skill = toIdentifier(name);
  const effects = ["attributes.strength.value", `bonuses.skills.${skill}`, "bonuses.pool"].flatMap((path) => {
    const change = { key: `system.${path}`, value: "1" };
    const effect =
      core >= 14 ? { system: { changes: [{ ...change, type: "add" }] } } : { changes: [{ ...change, mode: 2 }] };
    return [0, 1].map(() => ({ name, ...effect }));
  });
  const advantages = Array.from({ length: 40 }, (_, n) =>
    item("advantage", name, { identifier: `trait-${n}`, kind: n % 2 ? "advantage" : "disadvantage", pool: 1 }),
  );
  const origin = item("origin", name, { attributes: { strength: 1 }, skills: { [skill]: 1 } });
  const data = {
    name,
    type: "npc",
    img: portrait,
    ownership: { default: 3 },
    prototypeToken: { name, actorLink: false },
    system: { attributes: { strength: { value: 2 } }, chance: { enabled: true } },
    items: [item("skill", name, { value: 1, attribute: "strength" }), origin, ...advantages, ...belongings(258)],
    effects,
  };
  return { data, skill };
}
