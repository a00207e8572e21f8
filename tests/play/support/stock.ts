import type { Client, Table } from "./table.ts";

/** A GM who has loaded the example set. Their macros find `heroes`, the stock `npcs`, `npc(name)` and `stock(topic)`. */
export async function seatStock(table: Table): Promise<Client> {
  const gm = await table.join("gm");
  await gm.run(`await api.loadExampleRules();
    globalThis.stock = (topic, language = "en") => game.packs.get("schicksal-chance." + topic + "-" + language).getDocuments();
    globalThis.heroes = ["Chatuger", "Orelius", "Zetsan"].map(actor);
    globalThis.npcs = await stock("npcs");
    globalThis.npc = (name) => npcs.find((each) => each.name === name);`);
  return gm;
}
