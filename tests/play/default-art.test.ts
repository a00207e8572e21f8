import { existsSync } from "node:fs";
import { expect, test } from "./support/index.ts";

test("home-made NPCs get varied pictures, each with a token to match", async ({ table }) => {
  const gm = await table.join("gm");
  const pictures =
    await gm.run(`const names = Array.from({ length: 24 }, (_, n) => "Guard " + String.fromCharCode(65 + n));
    const npcs = await Actor.createDocuments(names.map((name) => ({ name, type: "npc" })));
    return npcs.map(({ img, prototypeToken }) => [img, prototypeToken.texture.src]);`);
  expect(new Set(pictures.map(([portrait]) => portrait)).size).toBe(12);
  for (const [portrait, token] of pictures) {
    expect(token).toBe(portrait.replace(".svg", "-token.svg"));
    expect(existsSync(token.replace("systems/schicksal-chance", "dist"))).toBe(true);
  }
});

test("a renamed NPC's default token still follows a new portrait", async ({ table }) => {
  const gm = await table.join("gm");
  const token = await gm.run(`const npc = await Actor.create({ name: "Guard", type: "npc" });
    await npc.update({ name: "Captain" });
    await npc.update({ img: "new.png" });
    return npc.prototypeToken.texture.src;`);
  expect(token).toBe("new.png");
});
