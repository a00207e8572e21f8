import { isDefaultArt } from "../data/default-art.ts";
import { valueAt } from "../platform/value-at.ts";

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

/** Nobody chose a default token, so a new portrait replaces it. Foundry knows only the one that goes with today's name. */
export function followPortrait(actor: Actor.Implementation, changes: object): void {
  const path = "prototypeToken.texture.src";
  const img = valueAt(changes, "img");
  const isDefault = isDefaultArt(valueAt(actor._source, path));
  if (img && isDefault && !valueAt(changes, path)) foundry.utils.setProperty(changes, path, img);
}
