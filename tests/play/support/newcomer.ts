import type { Client, Table } from "./table.ts";

/** The example set, and Ida: a blank character that everybody owns. */
export async function seat(table: Table): Promise<[gm: Client, player: Client]> {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.run(`await api.loadExampleRules();
    await Actor.create({ name: "Ida", type: "character", ownership: { default: 3 } });`);
  return [gm, player];
}
