import { createHash } from "node:crypto";
import manifest from "../../system.json" with { type: "json" };
import { readLanguage } from "../lib/languages.ts";
import type { Language } from "./sources.ts";

/** The version of the stored format that actors and items are written in. */
export const FORMAT = 3;

/** In no folder, and not sorted by hand. */
export const LOOSE = { folder: null, sort: 0, ownership: { default: 0 } };

export interface PackDocument {
  _id: string;
  _key: string;
  [field: string]: unknown;
}

/** An id follows from topic and identifier alone, so links outlast rebuilds and rewording. */
export function idOf(...path: string[]): string {
  return createHash("sha256").update(path.join("/")).digest("hex").slice(0, 16);
}

export function uuidOf(topic: string, identifier: string, language: Language): string {
  const pack = manifest.packs.find(({ name }) => name === `${topic}-${language}`);
  if (!pack) throw new Error(`system.json has no pack for "${topic}".`);
  return `Compendium.${manifest.id}.${pack.name}.${pack.type}.${idOf(topic, identifier)}`;
}

export function artOf(folder: string, identifier: string): string {
  return `systems/${manifest.id}/art/${folder}/${identifier}.svg`;
}

/** What every document has. `collection` is the CLI's name for it, such as `actors.items` inside a parent. */
export function record(collection: string, id: string, parentId?: string, compendiumSource?: string) {
  return {
    _id: id,
    _key: `!${collection}!${parentId ? `${parentId}.` : ""}${id}`,
    flags: {},
    _stats: {
      // Foundry cannot migrate a record stamped newer than itself, so this is the oldest build we support.
      coreVersion: manifest.compatibility.minimum,
      systemId: manifest.id,
      systemVersion: manifest.version,
      createdTime: null,
      modifiedTime: null,
      lastModifiedBy: null,
      compendiumSource: compendiumSource ?? null,
      duplicateSource: null,
      exportSource: null,
    },
  };
}

function labelOf(key: string, language: Language): string {
  const label = readLanguage(language)[key];
  if (!label) throw new Error(`lang/${language} has no string ${key}.`);
  return label;
}

/** Turns `@Link[heroes.orelius]` into Foundry's link to that entry, and `@Label[key]` into that string of the interface. */
export function withLinks(html: string, language: Language): string {
  const labelled = html.replace(/@Label\[([\w.]+)\]/g, (_label, key: string) => labelOf(key, language));
  return labelled.replace(
    /@Link\[([a-z]+)\.([a-z-]+)\]/g,
    (_link, topic: string, identifier: string) => `@UUID[${uuidOf(topic, identifier, language)}]`,
  );
}

export function paragraphs(text: string, language: Language): string {
  return withLinks(text, language)
    .split(/\n+/)
    .map((line) => `<p>${line}</p>`)
    .join("");
}
