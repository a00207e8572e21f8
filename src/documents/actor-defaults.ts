// What an actor gets where nobody has chosen: its pictures, its token's settings, its first points and health.
import { valueAt } from "../platform/value-at.ts";
import { systemPath } from "../platform/system.ts";
import { setting } from "../data/settings.ts";
import type { Creature } from "../data/actors/lookup.ts";

/** `scripts/art/gallery.ts` draws this many emblems. */
const NPC_EMBLEMS = 12;

/** An NPC's emblem follows from its name, so that its portrait and its token agree, and two guards look alike. */
export function defaultArt(type: string, name = ""): { portrait: string; token: string } {
  const emblem = [...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 65521, 0) % NPC_EMBLEMS;
  const path = systemPath(type === "npc" ? `art/default/npc-${emblem + 1}` : "art/default/character");
  return { portrait: `${path}.svg`, token: `${path}-token.svg` };
}

/** Also those of earlier versions, and the one that went with a former name. */
const isDefaultArt = (path: unknown): boolean =>
  typeof path === "string" && path.startsWith(systemPath("art/default/"));

/** A character is one person on every scene, and sees it. Each NPC token has values and a number of its own. */
function defaultsFor(type: string): Record<string, boolean | number> {
  if (type !== "character") return { appendNumber: true };
  return { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY, "sight.enabled": true };
}

/** The settings of a new actor's token, as far as the data that it is made from leaves them open. */
export function tokenDefaults(type: string, given: unknown): Record<string, boolean | number> {
  const isOpen = ([path]: [string, unknown]): boolean => valueAt(given, `prototypeToken.${path}`) === undefined;
  const open = Object.entries(defaultsFor(type)).filter(isOpen);
  return Object.fromEntries(open.map(([path, value]) => [`prototypeToken.${path}`, value]));
}

/**
 * Nobody chose a default token, so a new portrait replaces it.
 * Foundry knows only the one that goes with today's name.
 */
export function followPortrait(actor: Actor.Implementation, changes: object): void {
  const path = "prototypeToken.texture.src";
  const img = valueAt(changes, "img");
  const isDefault = isDefaultArt(valueAt(actor._source, path));
  if (img && isDefault && !valueAt(changes, path)) foundry.utils.setProperty(changes, path, img);
}

/** What the world gives a new character whose data does not say otherwise: chance points (C8), and full health. */
export function startingValues({ type, system }: Creature, given: object): object {
  const isOpen = (path: string): boolean => type === "character" && valueAt(given, `system.${path}`) === undefined;
  return {
    ...(isOpen("chance.value") && { chance: { value: setting("startingChance") } }),
    ...(isOpen("health.value") && system.hasHealthFormula && { health: { value: Math.max(1, system.health.max) } }),
  };
}
