// The forecast against real play. With SC_FIGHTS it measures the figures of docs/reliability.md.
import type { Forecast } from "../../src/rules/forecast/fights.ts";
import { expect, testIn } from "./support/index.ts";
import { playFight, type Played } from "./support/real-fights.ts";
import { seatStock } from "./support/stock.ts";

const IN_FULL = Number(process.env.SC_FIGHTS);
const FIGHTS = IN_FULL || 8;

/** Each sets `foes`. */
const ENCOUNTERS = {
  "3 guards": `foes = await muster("Town Guard", 3);`,
  "The troll": `foes = await muster("Bridge Troll", 1);`,
  "4 bandits with 3 arrows each": `foes = await muster("Bandit", 4);
    await foes[0].items.getName("Arrows").update({ "system.quantity": 3 });`,
  "2 sorcerers, and 1 with a fireball": `const [pyromancer] = await muster("Sorcerer", 1);
    await pyromancer.update({ name: "Pyromancer" });
    await pyromancer.items.getName("Fire Bolt").delete();
    await pyromancer.createEmbeddedDocuments("Item", [(await stock("powers")).find(({ name }) => name === "Fireball").toObject()]);
    foes = [...(await muster("Sorcerer", 2)), pyromancer];`,
  "A wolf and the captain asleep; Orelius bleeds": `foes = [...(await muster("Wolf", 1)), ...(await muster("Captain of the Watch", 1))];
    await foes[1].toggleStatusEffect("asleep");
    await actor("Orelius").toggleStatusEffect("bleeding");`,
};

const all = Object.entries(ENCOUNTERS).flatMap(([name, setUp]) =>
  ["d20", "pool"].map((rules) => ({ name, rules, setUp })),
);

/** How many standard errors lie between a share of real fights and that of the forecast's 1,000. */
function errorsOff(real: boolean[], foreseen: number): number {
  const share = real.filter(Boolean).length / real.length;
  const both = (share * real.length + foreseen * 1000) / (real.length + 1000);
  return both % 1 ? Math.abs(share - foreseen) / Math.sqrt(both * (1 - both) * (1 / real.length + 1 / 1000)) : 0;
}

testIn({ world: "shipped" }).for(IN_FULL ? all : all.slice(-1))(
  "$name, $rules: real fights go as the forecast says",
  { timeout: 60_000 + FIGHTS * 10_000 },
  async ({ name, rules, setUp }, { table }) => {
    const gm = await seatStock(table);
    const foreseen = await gm.run<Forecast>(`
      const muster = async (name, count) => Array(count).fill(await Actor.create(npc(name).toObject()));
      let foes;
      ${setUp}
      Object.assign(globalThis, { party: heroes, foes });
      return api.forecast(party, foes, { rules: "${rules}" });`);
    const fights: Played[] = [];
    while (fights.length < FIGHTS) fights.push(await playFight(gm, rules));

    const wins = fights.map(({ won }) => won);
    const falls = foreseen.falls.map((odds, hero) =>
      errorsOff(
        fights.map(({ fallen }) => fallen[hero]),
        odds,
      ),
    );
    const errors = [errorsOff(wins, foreseen.win), ...falls];
    const lengths = fights.map(({ rounds }) => rounds).sort((a, b) => a - b);
    if (IN_FULL) {
      const share = (holds: (fight: Played) => boolean) => fights.filter(holds).length / FIGHTS;
      const fell = foreseen.falls.map((_, hero) => share(({ fallen }) => fallen[hero]));
      const real = { win: share(({ won }) => won), falls: fell, rounds: lengths[FIGHTS >> 1] };
      console.log(name, rules, JSON.stringify({ foreseen, real, errors: errors.map((each) => each.toFixed(1)) }));
    }
    expect(Math.max(...errors)).toBeLessThan(3);
    // Three standard errors around the middle one of the real fights.
    const [middle, reach] = [(FIGHTS - 1) / 2, 1.5 * Math.sqrt(FIGHTS)];
    expect(foreseen.rounds).toBeGreaterThanOrEqual(lengths[Math.max(0, Math.floor(middle - reach))]);
    expect(foreseen.rounds).toBeLessThanOrEqual(lengths[Math.min(FIGHTS - 1, Math.ceil(middle + reach))]);
  },
);
