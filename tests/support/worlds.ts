import { readFileSync } from "node:fs";
import { demoWorld, emptyWorld } from "../../preview/server/new-world.ts";
import { asData } from "../../preview/shared/data.ts";
import type { SavedWorld, Setup } from "../../preview/server/world.ts";

/** The heroes ship with a chance point. Most tests follow a balance from 0, as the rules' table of examples does. */
function withoutPoints(world: SavedWorld): SavedWorld {
  const Actor = world.documents.Actor?.map((actor) => {
    const system = asData(actor.system);
    return { ...actor, system: { ...system, chance: { ...asData(system.chance), value: 0 } } };
  });
  return { ...world, documents: { ...world.documents, Actor } };
}

const WORLDS = {
  /** Four users and a scene. */
  empty: () => emptyWorld(),
  /** Also the heroes and one NPC, as `npm start` gives them. */
  shipped: (setup: Setup) => demoWorld(setup),
  /** The same, once the heroes have spent their chance points. */
  demo: (setup: Setup) => withoutPoints(demoWorld(setup)),
  "format-1": () => JSON.parse(readFileSync("tests/fixtures/world-format-1.json", "utf8")),
  "format-2": () => JSON.parse(readFileSync("tests/fixtures/world-format-2.json", "utf8")),
};

export type WorldName = keyof typeof WORLDS;

export const newWorld = (name: WorldName, setup: Setup): SavedWorld => WORLDS[name](setup);
