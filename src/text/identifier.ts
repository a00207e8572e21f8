import { bytesOf } from "./bytes.ts";

const IDENTIFIER_BYTES = 64;
const LIGATURES: Record<string, string> = { ß: "ss", œ: "oe", æ: "ae", ø: "o" };

/**
 * "Körper STÄ" becomes "korper-sta".
 * Letters of any script stay; dots never do, as Foundry would read them as a path.
 */
export function toSpelling(name: string): string {
  return name
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[ßœæø]/g, (letter) => LIGATURES[letter] ?? letter)
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
}

/** The same for every case, accent and punctuation, and for "ä" typed as "ae". */
export const fold = (name: string): string =>
  toSpelling(name)
    .replaceAll("-", "")
    .replace(/([aou])e+/g, "$1");

/** A short id that is the same for every spelling of a name, such as a task's (FNV-1a, 64 bits). */
export function toTaskId(name: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(toSpelling(name) || name)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return `t${hash.toString(36)}`;
}

/** A name's spelling, or a hash of a very long one: cards store identifiers whole. */
export function toIdentifier(name: string): string {
  const spelling = toSpelling(name);
  return bytesOf(spelling) > IDENTIFIER_BYTES ? toTaskId(name) : spelling;
}

/** A document's id that follows from a text, so that two tabs which make the same thing give it the same id. */
export const toDocumentId = (text: string): string => toTaskId(text).padEnd(16, "0");
