import { asData, type Data } from "../shared/data.ts";
import { LEVELS } from "../shared/permissions.ts";
import { USERS, type UserName } from "../shared/protocol.ts";
import type { SavedWorld, Setup } from "./world.ts";

/** Who plays which hero; the first one of each player is their character. */
const CAST: [hero: string, player: UserName][] = [
  ["Orelius", "player1"],
  ["Zetsan", "player1"],
  ["Chatuger", "player2"],
];

/** Four users and an active scene, which players see without a token. */
export function emptyWorld(): SavedWorld {
  const users = Object.entries(USERS).map(([name, { id, role, color }]) => ({ _id: id, name, role, color }));
  const scene = { _id: "practiceScene000", name: "Schicksal & Chance", active: true, tokenVision: false, tokens: [] };
  return { documents: { User: users, Scene: [scene] } };
}

/** The empty world with the system's heroes, handed out to the players, and one NPC. */
export function demoWorld({ manifest, packs }: Setup, language = "en"): SavedWorld {
  const imported = (name: string): Data[] =>
    (packs.find(({ metadata }) => metadata.name === name)?.documents ?? []).map((actor) => ({
      ...actor,
      folder: null,
      ownership: { default: LEVELS.NONE },
      _stats: { ...asData(actor._stats), compendiumSource: `Compendium.${manifest.id}.${name}.Actor.${actor._id}` },
    }));
  const { documents } = emptyWorld();
  const heroes = imported(`heroes-${language}`);
  for (const [name, player] of CAST) {
    const hero = heroes.find((actor) => String(actor.name).includes(name));
    const user = documents.User?.find((candidate) => candidate.name === player);
    if (!hero || !user) continue;
    asData(hero.ownership)[USERS[player].id] = LEVELS.OWNER;
    user.character ??= hero._id;
  }
  documents.Actor = [...heroes, ...imported(`npcs-${language}`).slice(0, 1)];
  documents.Setting = [{ _id: "practiceWelcomed", key: `${manifest.id}.welcomed`, value: "true", user: null }];
  return { documents };
}
