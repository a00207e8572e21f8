// How long a GM waits for the forecast of a large fight, and how long the page stands still meanwhile.
import { RULE_SET_IDS } from "../../src/rules/rule-sets.ts";
import type { Seats } from "./counts.ts";
import { atMost, type Row } from "./report.ts";
import { median } from "./sampling.ts";

const SAMPLES = 5;
const KINDS = ["Town Guard", "Bandit", "Cutpurse", "Wolf", "Herbalist"];

export async function forecast({ gm }: Seats): Promise<Row[]> {
  await gm.evaluate(async (kinds) => {
    await game.system.api.loadExampleRules();
    const stock = async (topic: string) =>
      (await game.packs.get(`${game.system.id}.${topic}-en`).getDocuments()).map((actor) => actor.toObject());
    // With so much health the heroes last, and the fights are long ones.
    const heroes = (await stock("heroes")).map((hero) =>
      foundry.utils.mergeObject(hero, { "system.health.value": 150 }),
    );
    await Actor.createDocuments([...heroes, ...heroes]);
    const npcs = await Actor.createDocuments((await stock("npcs")).filter(({ name }) => kinds.includes(name)));
    const tokens = npcs.flatMap(({ id, name }) => Array.from({ length: 6 }, () => ({ name, actorId: id })));
    await Scene.create({ name: "Field", tokens });
  }, KINDS);

  const time = (rules: string) =>
    gm.evaluate(async (rules) => {
      const party = game.actors.filter(({ type }) => type === "character");
      const foes = game.scenes.getName("Field").tokens.map(({ actor }) => actor);
      if (party.length !== 6 || foes.length !== 30) throw new Error("The sides are wrong.");
      const beats = [performance.now()];
      const pulse = setInterval(() => beats.push(performance.now()));
      await game.system.api.forecast(party, foes, { rules });
      beats.push(performance.now());
      clearInterval(pulse);
      return { whole: beats.at(-1) - beats[0], pause: Math.max(...beats.slice(1).map((beat, n) => beat - beats[n])) };
    }, rules);

  const medians: { whole: number; pause: number }[] = [];
  for (const rules of RULE_SET_IDS) {
    const samples = [];
    while (samples.length < SAMPLES) samples.push(await time(rules));
    medians.push({
      whole: median(samples.map(({ whole }) => whole)),
      pause: median(samples.map(({ pause }) => pause)),
    });
  }
  return [
    atMost("Forecast of 6 against 30", Math.max(...medians.map(({ whole }) => whole)), 1000, "ms"),
    atMost("… the longest that the page stands still", Math.max(...medians.map(({ pause }) => pause)), 50, "ms"),
  ];
}
