import type { Data } from "./data.ts";

export type Generation = 13 | 14;
export const BUILDS = { 13: 351, 14: 366 };

/** The practice table's users: the name in `?user=`, the document id and the role. */
export const USERS = {
  gm: { id: "userGamemaster00", role: 4, color: "#b4532a" },
  assistant: { id: "userAssistant000", role: 3, color: "#8659b5" },
  player1: { id: "userPlayerOne000", role: 1, color: "#2b7bb9" },
  player2: { id: "userPlayerTwo000", role: 1, color: "#3c8f54" },
};
export type UserName = keyof typeof USERS;
export const isUserName = (name: unknown): name is UserName => typeof name === "string" && Object.hasOwn(USERS, name);

/** The world's collections, in the order in which their documents are loaded. */
export const WORLD_COLLECTIONS: Record<string, string> = {
  Setting: "settings",
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
  ChatMessage: "messages",
};

/** For each document, the field that holds each kind of embedded document. */
export const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
  RollTable: { TableResult: "results" },
};

export interface PackMetadata {
  name: string;
  label: string;
  type: string;
  path?: string;
  system?: string;
  ownership?: Record<string, string>;
  flags?: Data;
}

export interface PackFolder {
  name: string;
  packs?: string[];
  folders?: PackFolder[];
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string })[];
  languages?: { lang: string; name: string; path: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[]; gmOnlyFields?: string[] }>>;
  packs?: PackMetadata[];
  packFolders?: PackFolder[];
  socket?: boolean;
  initiative?: string;
  grid?: { distance?: number; units?: string };
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface PackSummary {
  metadata: PackMetadata & { id: string; packageName: string; packageType: "system" | "world" };
  locked: boolean;
  index: Data[];
  folders: Data[];
}

export type Action = "create" | "update" | "delete";
export type Step = [type: string, id: string];

export interface Operation {
  action: Action;
  type: string;
  /** The way down to the parent document. An Actor step below a Token is that token's own actor. */
  parent: Step[];
  pack: string | null;
  /** Whole documents, changes with their `_id`, or an `_id` alone. */
  entries: Data[];
  options: Data;
}

export type Request =
  | { kind: "write"; operation: Operation }
  | { kind: "readPack"; pack: string; ids?: string[] }
  | { kind: "createPack"; metadata: PackMetadata }
  | { kind: "lockPack"; pack: string; locked: boolean };

export type ClientMessage =
  | (Request & { requestId: number })
  | { kind: "emit"; channel: string; payload: unknown; recipients?: string[] | undefined };

export interface Welcome {
  kind: "welcome";
  userId: string;
  generation: Generation;
  manifest: Manifest;
  modules: string[];
  documents: Record<string, Data[]>;
  packs: PackSummary[];
  activeUsers: string[];
}

export type ServerMessage =
  | Welcome
  | { kind: "change"; operation: Operation; userId: string; requestId?: number }
  | { kind: "reply"; requestId: number; error?: string; result?: Data[] }
  | { kind: "pack"; pack: PackSummary }
  | { kind: "presence"; userId: string; active: boolean }
  | { kind: "emit"; channel: string; payload: unknown; userId: string };

/** All that a client knows of the network. Messages must arrive as copies. */
export interface Transport {
  send(message: ClientMessage): void;
  listen(receive: (message: ServerMessage) => void): void;
}

export function indexEntry({ _id, name, img, type, sort, folder }: Data): Data {
  return { _id, name, img, type, sort, folder };
}
