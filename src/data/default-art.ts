// The pictures of an actor for whom nobody has chosen one.
import { systemPath } from "../platform/system.ts";

/** `scripts/art/gallery.ts` draws this many figures. */
const NPC_FIGURES = 12;

/** An NPC's figure follows from its name, so that its portrait and its token agree, and two guards look alike. */
export function defaultArt(type: string, name = ""): { portrait: string; token: string } {
  const figure = [...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 65521, 0) % NPC_FIGURES;
  const path = systemPath(type === "npc" ? `art/default/npc-${figure + 1}` : "art/default/character");
  return { portrait: `${path}.svg`, token: `${path}-token.svg` };
}

/** Also those of earlier versions, and the one that went with a former name. */
export const isDefaultArt = (path: unknown): boolean =>
  typeof path === "string" && path.startsWith(systemPath("art/default/"));
