import type { Data } from "../../shared/data.ts";
import { EMBEDDED, WORLD_COLLECTIONS, type Operation } from "../../shared/protocol.ts";
import { Collection } from "../core/collection.ts";
import { session, type Renderable } from "../core/session.ts";
import { unavailable } from "../core/strict.ts";
import type {
  ChatMessage,
  CompendiumCollection,
  Document,
  DocumentClass,
  TokenDocument,
  User,
} from "../core/late-types.ts";
import type { WorldCollection } from "./collections.ts";

export const collections = new Map<string, WorldCollection>();
export const packs = new Collection<CompendiumCollection>();

export function worldCollection<T extends Document = Document>(type: string): WorldCollection<T> {
  return (collections.get(type) ?? unavailable(`The world's ${type} collection`)) as WorldCollection<T>;
}

export const currentUser = (): User => worldCollection<User>("User").get(session.userId) ?? unavailable("game.user");

/** Where documents need a page. The shell fills these in; a simulation leaves them be. */
export const presenter = {
  createSheet: (_document: Document): Renderable | null => null,
  renderMessage: (_message: ChatMessage, _options: Data): Promise<HTMLElement> => unavailable("Rendering"),
  createDialog: (_cls: DocumentClass, _data: Data, _context: Data, _options: Data): Promise<unknown> =>
    unavailable("A dialog"),
  deleteDialog: (_document: Document): Promise<unknown> => unavailable("A dialog"),
  saveFile: (_text: string, _type: string, _name: string): void => unavailable("Saving a file"),
  openPack: (_pack: CompendiumCollection): unknown => unavailable("A compendium's window"),
  floatText: (_at: { x: number; y: number }, _text: string, _style: Data): void => undefined,
  controlledTokens: (): TokenDocument[] => [],
  showChange: (_operation: Operation, _documents: Document[]): void => undefined,
};

interface ParsedUuid {
  uuid: string;
  documentId: string;
  embedded: string[];
  collection: WorldCollection | CompendiumCollection | undefined;
}

function parseUuid(uuid: unknown): ParsedUuid | null {
  if (typeof uuid !== "string" || !uuid) return null;
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  const [topType = "", documentId = "", ...embedded] = parts;
  const inWorld = topType in WORLD_COLLECTIONS ? collections.get(topType) : undefined;
  return { uuid, documentId, embedded, collection: pack ? packs.get(pack) : inWorld };
}

/** Follows pairs of document name and id down from a document. */
export function descend(from: Document | null | undefined, [type, id, ...rest]: string[]): Document | null {
  if (!from || !type) return from ?? null;
  if (from.documentName === "Token" && type === "Actor") return descend((from as TokenDocument).actor, rest);
  return EMBEDDED[from.documentName]?.[type] ? descend(from.getEmbeddedDocument(type, id), rest) : null;
}

export async function fromUuid(uuid: unknown): Promise<Document | null> {
  const parsed = parseUuid(uuid);
  if (!parsed?.collection) return null;
  const { collection, documentId, embedded } = parsed;
  return descend(
    "index" in collection ? await collection.getDocument(documentId) : collection.get(documentId),
    embedded,
  );
}

/** For a compendium, this gives only the index entry: Foundry may have dropped the document from its cache. */
export function fromUuidSync(uuid: unknown, { strict = true } = {}): Document | Data | null {
  const parsed = parseUuid(uuid);
  if (!parsed?.collection) return null;
  const { collection, documentId, embedded } = parsed;
  if (!("index" in collection)) return descend(collection.get(documentId), embedded);
  if (embedded.length === 0) return collection.index.get(documentId) ?? null;
  if (strict) throw new Error(`fromUuidSync cannot reach the embedded compendium document ${parsed.uuid}.`);
  return null;
}
