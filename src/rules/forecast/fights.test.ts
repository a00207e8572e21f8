import { expect, test } from "vitest";
import { prospectsOf } from "../check.ts";
import { contestOdds } from "../odds.ts";
import { forecastOf } from "./fights.ts";

const PLAIN = { shifts: [], modifier: 0, edge: null, resistsSpell: false, difficulty: null, opposedCriticals: true };
const d20 = (value, terms) => ({ ...PLAIN, rules: "d20", faces: 20, parts: [{ value }], opposed: !terms, ...terms });
const pool = (value, terms) => ({ ...d20(value, terms), rules: "pool", faces: 6 });

const FIRST = d20(100);
/** Succeeds on 11 to 20. */
const EVEN = d20(0, { difficulty: 11 });

const blow = (fixed, { dice = [], half = false, harm = () => fixed, ...checks } = {}) => ({
  attack: null,
  defence: null,
  harms: [{ dice, half, amount: harm }],
  ...checks,
});
/** It is the same on up to three enemies. */
const attack = (each, cost = {}, wound = 0) => ({ cost: Object.entries(cost), wound, blows: [each, each, each] });
const fighter = (health, attacks, more = {}) => ({
  health,
  mostHealth: health,
  helpless: null,
  ticks: [],
  initiative: null,
  chance: null,
  supplies: {},
  attacks,
  ...more,
});

function forecast(party, foes, limits = {}) {
  const steps = forecastOf({ party, foes, chanceCap: 0, rerollLimit: 0, ...limits });
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** The hero strikes first, and wins only if that blow lands. */
const oddsOfOneBlow = (terms, { hero = {}, foe = {}, ...limits } = {}) =>
  forecast(
    [fighter(1, [attack(blow(1, terms))], { initiative: FIRST, ...hero })],
    [fighter(1, [attack(blow(1))], foe)],
    limits,
  ).win;

/** Three standard errors of 1,000 fights. */
const expectNear = (share, odds) =>
  expect(Math.abs(share - odds)).toBeLessThan(3 * Math.sqrt((odds * (1 - odds)) / 1000));

test("a fight without dice lasts as long as the arithmetic says, and initiative decides a close one", () => {
  const [slow, quick] = [fighter(9, [attack(blow(3))]), fighter(9, [attack(blow(3))], { initiative: FIRST })];
  expect(forecast([quick], [slow])).toEqual({ win: 1, endless: 0, rounds: 3, falls: [0] });
  expect(forecast([slow], [quick])).toEqual({ win: 0, endless: 0, rounds: 3, falls: [1] });
});

test.each([
  ["d20", d20(5), d20(2)],
  ["pool", pool(8), pool(7)],
])("an opposed %s blow lands as often as its exact odds say, and not in a stand-off", (_rules, own, defence) => {
  expectNear(oddsOfOneBlow({ attack: own, defence }), contestOdds(prospectsOf(own), prospectsOf(defence)).a);
});

test("a spell lands on whoever fails to resist, and by half on the others where it says so", () => {
  const defence = d20(0, { difficulty: 16, resistsSpell: true });
  expectNear(oddsOfOneBlow({ defence }), 0.75);
  expect(oddsOfOneBlow({ defence, harm: () => 2, half: true })).toBe(1);
  expectNear(oddsOfOneBlow({ defence, harm: () => 1, half: true }), 0.75);
});

test("harm reads its dice and the verdict, and armour never turns it into healing", () => {
  expectNear(oddsOfOneBlow({ dice: [6], harm: (_verdict, [face]) => face - 4 }), 2 / 6);
  expectNear(oddsOfOneBlow({ attack: EVEN, harm: ({ outcome }) => Number(outcome === "criticalSuccess") }), 1 / 20);
});

test("each point buys a reroll, but a check's own award does not, and the world's limit holds", () => {
  expectNear(oddsOfOneBlow({ attack: EVEN }, { hero: { chance: 0 } }), 1 / 2);
  expectNear(oddsOfOneBlow({ attack: EVEN }, { hero: { chance: 2 } }), 7 / 8);
  expectNear(oddsOfOneBlow({ attack: EVEN }, { hero: { chance: 2 }, rerollLimit: 1 }), 3 / 4);
});

test("a point that one miss has earned rerolls the next", () => {
  const hero = fighter(2, [attack(blow(1, { attack: EVEN }))], { initiative: FIRST, chance: 0 });
  // A hit; or a miss that earns 1 point and so two more throws; or a 1 that earns 2, and three.
  expectNear(forecast([hero], [fighter(1, [attack(blow(1))])]).win, 1 / 2 + (9 / 20) * (3 / 4) + (1 / 20) * (7 / 8));
});

test("the loser of an opposed roll rerolls, the defender too", () => {
  // One die each. The attack's n stands if it beats both of the defender's, and only a 6 is not tried against again.
  const odds = [2, 3, 4, 5, 6].map((face) => ((face - 1) / 6) ** (face === 6 ? 1 : 2) / 6).reduce((a, b) => a + b);
  expectNear(oddsOfOneBlow({ attack: pool(1), defence: pool(1) }, { foe: { chance: 1 } }), odds);
});

test("the best attack is used for as long as it can be paid for", () => {
  const mage = fighter(1, [attack(blow(1)), attack(blow(5), { mana: 2 })], { supplies: { mana: 5 } });
  // 5 + 5 + 1 + 1 + 1.
  expect(forecast([mage], [fighter(13, [])])).toMatchObject({ win: 1, rounds: 5 });
});

test("the party fells the weakest foe first, and foes pick their victim at random", () => {
  const hero = fighter(1, [attack(blow(5))], { initiative: FIRST });
  const killer = (health) => fighter(health, [attack(blow(1))]);
  expect(forecast([hero], [fighter(10, []), killer(5)])).toMatchObject({ win: 1, rounds: 3 });
  const { win, falls } = forecast([hero, hero], [killer(15)]);
  expect(win).toBe(1);
  for (const share of falls) expectNear(share, 1 / 2);
});

test("a fight that nobody can end says so, also once the arrows have run out", () => {
  const archer = fighter(5, [attack(blow(1), { arrows: 1 }), attack(blow(-2))], { supplies: { arrows: 3 } });
  expect(forecast([archer], [fighter(4, [])])).toEqual({ win: 0, endless: 1, rounds: 0, falls: [0] });
});

test("whoever is already down takes no part", () => {
  const down = fighter(0, [attack(blow(99))], { initiative: FIRST });
  expect(forecast([down, fighter(1, [])], [fighter(1, [attack(blow(1))])])).toMatchObject({ win: 0, falls: [1, 1] });
});

test("a sleeper neither acts nor defends until harmed, and one who is bound never does", () => {
  const hopeless = blow(1, { attack: pool(1), defence: pool(7) });
  const hero = fighter(3, [attack(blow(1, { attack: pool(2), defence: pool(2) }))]);
  const killer = (helpless, health) => fighter(health, [attack(blow(9))], { helpless, initiative: FIRST });
  expect(forecast([hero], [killer("untilHarmed", 1)])).toMatchObject({ win: 1, rounds: 1 });
  expect(forecast([hero], [killer("untilHarmed", 2)])).toMatchObject({ win: 0, rounds: 2 });
  expect(forecast([fighter(3, [attack(hopeless)])], [killer("untilHarmed", 1)])).toMatchObject({ win: 1 });
  expect(forecast([fighter(3, [attack(hopeless)])], [killer("throughout", 4)])).toMatchObject({ win: 1, rounds: 4 });
});

test("a tick harms at the start of the turn, and restores no further than the maximum", () => {
  const tick = (amount, restores) => ({ dice: [], half: false, amount: () => amount, restores });
  const hero = fighter(1, [attack(blow(3))], { initiative: FIRST });
  const bleeding = fighter(4, [attack(blow(9))], { ticks: [tick(1, false)] });
  expect(forecast([hero], [bleeding])).toMatchObject({ win: 1, rounds: 1 });
  // 6, 3, 5, 2, 4, 1, 3, 0.
  const troll = fighter(6, [], { ticks: [tick(2, true)], initiative: d20(200) });
  expect(forecast([hero], [troll])).toMatchObject({ win: 1, rounds: 4 });
});

test("a long shot is tried, and the points of its failures pay for rerolls", () => {
  // Four sixes are too rare for any trial. Without a point, the hero resists one time in two.
  const longShot = attack(blow(1, { attack: pool(4, { difficulty: 24 }) }));
  const caster = fighter(99, [attack(blow(1, { defence: EVEN }), { mana: 1 })], { supplies: { mana: 1 } });
  const { falls } = forecast([fighter(1, [longShot], { initiative: FIRST, chance: 0 })], [caster]);
  expect(falls[0]).toBeLessThan(0.3);
});

test("nobody pays for an attack with their last health", () => {
  const mage = fighter(6, [attack(blow(1)), attack(blow(5), {}, 2)]);
  expect(forecast([mage], [fighter(13, [])])).toMatchObject({ win: 1, rounds: 5, falls: [0] });
});

test("the same encounter gives the same answer", () => {
  const sword = attack(blow(0, { attack: pool(8), defence: pool(7), dice: [6], harm: (_verdict, [face]) => face }));
  const sides = [
    [fighter(12, [sword], { chance: 1, initiative: d20(0) })],
    [fighter(12, [sword], { initiative: d20(0) })],
  ];
  expect(forecast(...sides)).toEqual(forecast(...sides));
});
