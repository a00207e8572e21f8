/** What the recap has to say of the evening in campaign.spec.ts, worked out from the rules with none of the system's code. */

/** The odds that so many d6 reach this sum, by counting. */
function reach(dice: number, sum: number): number {
  let ways = [1];
  for (let die = 0; die < dice; die++) {
    const before = ways;
    ways = Array.from({ length: before.length + 6 }, (_, total) =>
      [1, 2, 3, 4, 5, 6].reduce((count, face) => count + (before[total - face] ?? 0), 0),
    );
  }
  return ways.slice(sum).reduce((all, count) => all + count, 0) / 6 ** dice;
}

/**
 * Each hero's first rolls, luckiest hero first. Left out are the blind look at the guards, the hidden difficulties of the
 * rock face and of Mohn's spell, and asking Sister Odile, which took no dice.
 */
const FIRST_ROLLS: Record<string, [succeeded: boolean, odds: number][]> = {
  Zetsan: [
    [true, reach(7, 22 - 3)], // Berta's 22, less Silver Tongue
    [false, reach(7, 30)], // the symbol
    [true, reach(7, 30 - 6)], // the same with the book
    [false, reach(9, 24 + 6)], // the lock, for one who is Incompetent; a success at a cost is no luck
    [true, reach(9, 24)], // the seal
    [true, 12 / 20], // through the watch: 12 with +3
  ],
  Orelius: [[true, reach(8, 24)]], // the seal
  Wren: [[false, reach(9, 24)]], // the seal
  Chatuger: [
    [false, reach(7, 24)], // Hinz's 24
    [false, reach(10, 30 + 1)], // the halberd's 30; a tie does not win
    [true, reach(10, 21 + 1)], // Hinz's parry of 21
    [true, reach(10, 24)], // the seal
    [false, reach(8, 30 - 3)], // the wall, less Reactive; the reroll does not count
  ],
};

const german = (value: number): string => value.toFixed(1).replace(".", ",").replace("-", "−");

export const LUCK = Object.entries(FIRST_ROLLS).map(([name, rolls]) => {
  const successes = rolls.filter(([succeeded]) => succeeded).length;
  const expected = rolls.reduce((all, [, odds]) => all + odds, 0);
  const surplus = `${successes > expected ? "+" : ""}${german(successes - expected)}`;
  return { name, successes, rolls: rolls.length, expected: german(expected), surplus };
});

/** Points gained, points spent, experience. A failure that a reroll turned earns nothing, nor does a blind one. */
export const GAINS = [
  ["Chatuger", "2", "1", "12"], // Hinz's ear, his halberd
  ["Orelius", "0", "0", "12"],
  ["Wren", "1", "0", "12"], // the seal
  ["Zetsan", "3", "0", "12"], // the symbol, the lock, the spell
];
