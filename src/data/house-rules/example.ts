// The example set: numbers of our own, so that a new group need invent none. Nothing here is from either rule text.
import * as v from "valibot";
import { Refusal } from "../../platform/refusal.ts";
import { systemPath } from "../../platform/system.ts";
import { ARMOUR, isArmourName } from "../../text/formula/words.ts";
import type { GameSettings } from "../settings/game-settings.ts";
import { HouseRules, MONEY, type Condition, type Creation } from "./schema.ts";

const SMALL = { d20: 2, pool: 3 };
const LARGE = { d20: 4, pool: 6 };

const CONDITIONS: Record<string, Partial<Condition>> = {
  shaken: { ...SMALL, duration: "nextCheck" },
  helped: { ...SMALL, kind: "advantage", duration: "nextCheck" },
  asleep: { ...LARGE, domains: ["combat"], skills: ["perception"], incapacitates: true, endsOnHarm: true },
  frightened: { ...SMALL, duration: "rounds", rounds: 3 },
  stunned: { ...LARGE, duration: "rounds", rounds: 1 },
  prone: { ...SMALL, domains: ["combat", "athletics"] },
  restrained: { ...LARGE, attributes: ["dexterity"] },
  blinded: { ...LARGE, domains: ["combat"], skills: ["perception", "tracking"], duration: "rounds", rounds: 2 },
  poisoned: { ...SMALL, attributes: ["strength", "constitution"] },
  exhausted: { ...SMALL },
  bleeding: { tick: "1" },
  inspired: { ...SMALL, kind: "advantage", duration: "endOfFight" },
};

export const EXAMPLE_CREATION: Creation = {
  attributeStart: 2,
  attributePoints: 8,
  attributeMax: 5,
  skillPoints: 20,
  skillMax: 5,
  passionMax: 7,
  passions: 1,
  experienced: 2,
  freeAdvantages: 1,
  disadvantages: 2,
  powers: 2,
  money: 120,
};

export const EXAMPLE_SETTINGS: GameSettings = {
  applyAtOnce: true,
  npcsDefend: true,
  clocks: true,
  evenings: true,
  resetsChance: true,
};

const exampleRules = (): HouseRules =>
  v.parse(HouseRules, {
    healthMax: "6 + 2 * @constitution",
    resources: [{ key: "mana", max: "2 * @willpower" }, { key: MONEY }],
    derived: [{ key: "armour", formula: "0" }],
    conditions: Object.entries(CONDITIONS).map(([key, condition]) => ({
      key,
      img: systemPath(`art/conditions/${key}.svg`),
      ...condition,
    })),
    rests: [
      { key: "short", regains: { health: "@constitution", mana: "@willpower" } },
      { key: "night", refills: true, ends: ["exhausted"], gear: "rations" },
    ],
    creation: EXAMPLE_CREATION,
    prices: { skill: "2 * @next", attribute: "5 * @next", advantage: "10", power: "15" },
    // 14 dice reach "Impossible" 59 % of the time.
    caps: { attribute: 6, skill: 8 },
  });

const joined = <Entry extends { key: string }>(own: Entry[], example: Entry[]): Entry[] => [
  ...new Map([...own, ...example].map((entry) => [entry.key, entry])).values(),
];

/** The attributes that its formulas read. */
const NEEDED = ["constitution", "willpower"];

/** The example set on top of a world's rules. Its attributes, domains and ladders stay, as do entries of its own. */
export function withExampleRules(rules: HouseRules): HouseRules {
  const isInPlay = (needed: string): boolean => rules.attributes.some(({ key, retired }) => key === needed && !retired);
  if (!NEEDED.every(isInPlay)) throw new Refusal("SC.Example.needsAttributes");
  const { healthMax, resources, derived, conditions, rests, creation, prices, caps } = exampleRules();
  return {
    ...rules,
    healthMax,
    resources: joined(rules.resources, resources),
    derived: (armourKey(rules) ?? ARMOUR) === ARMOUR ? joined(rules.derived, derived) : rules.derived,
    conditions: joined(rules.conditions, conditions),
    rests: joined(rules.rests, rests),
    creation,
    prices,
    caps,
    aidsOff: rules.aidsOff.filter((aid) => aid !== "health" && aid !== "gear" && aid !== "experience"),
  };
}

/** Only those parts of the example set for which the world has nothing of its own. */
export function withMissingExampleRules(rules: HouseRules): HouseRules {
  const example = withExampleRules(rules);
  return {
    ...example,
    healthMax: rules.healthMax || example.healthMax,
    resources: joined(example.resources, rules.resources),
    derived: joined(example.derived, rules.derived),
    conditions: joined(example.conditions, rules.conditions),
    rests: rules.rests.length ? rules.rests : example.rests,
    creation: rules.creation ?? example.creation,
    ...(Object.values(rules.prices).some(Boolean) && { prices: rules.prices, caps: rules.caps }),
  };
}

/** The key of the derived value that stock items read and raise as `armour`. It may be the GM's own "Rüstung". */
export function armourKey({ derived }: HouseRules): string | undefined {
  const inPlay = derived.filter(({ retired }) => !retired);
  const stock = inPlay.find(({ key }) => key === ARMOUR);
  return (stock ?? inPlay.find(({ key, name }) => isArmourName(name) || isArmourName(key)))?.key;
}

export const hasArmour = (rules: HouseRules): boolean => armourKey(rules) !== undefined;
