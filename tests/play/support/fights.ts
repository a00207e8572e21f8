import type { Client, Table } from "./table.ts";
import { HERO, seat, TOKENS } from "./uses.ts";

export const FIGHT = "game.combats.contents[0]";
export const FIRST_GUARD = `${TOKENS}[0]`;

/** The first guard, the hero and the second guard, in that order. The fight has not begun. */
export async function seatFight(table: Table) {
  const seated = await seat(table);
  await seated.gm.run(`const scene = game.scenes.getName("Yard");
    const [first, second] = scene.tokens.map(({ id, actorId }) => ({ sceneId: scene.id, tokenId: id, actorId }));
    const combatants = [first, { actorId: ${HERO}.id }, second].map((each, place) => ({ ...each, initiative: 9 - place }));
    await Combat.create({ scene: scene.id, active: true, combatants });`);
  return seated;
}

/** Steps on, or back for a negative number. */
export async function step(client: Client, turns: number): Promise<void> {
  for (let done = 0; done < Math.abs(turns); done++) {
    await client.run(
      `await ${FIGHT}[${turns} < 0 ? "previousTurn" : ${FIGHT}.started ? "nextTurn" : "startCombat"]();`,
    );
  }
}

export const give = (client: Client, to: string, ...keys: string[]) =>
  client.run(`for (const key of ${JSON.stringify(keys)}) await ${to}.toggleStatusEffect(key);`);

export const statuses = (client: Client, of = HERO) => client.run<string[]>(`return [...${of}.statuses].sort();`);

export const addCondition = (gm: Client, condition: object) =>
  gm.run(`const file = api.exportGame();
    file.houseRules.conditions.push(${JSON.stringify(condition)});
    await api.importGame(file);`);
