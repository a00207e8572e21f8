import { asData, type Data } from "./data.ts";
import type { Action } from "./protocol.ts";

export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };
export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

/** The lowest role that has each permission in a new world. */
export const PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  MACRO_SCRIPT: ROLES.PLAYER,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  TOKEN_CREATE: ROLES.ASSISTANT,
};

export interface Person {
  id: string;
  role: number;
}

export function ownershipLevel(ownership: unknown, userId: string): number {
  const levels = asData(ownership);
  return Number(levels[userId] ?? levels.default ?? LEVELS.NONE);
}

export function packLevel(ownership: Record<string, string> | undefined, user: Person): number {
  const granted = Object.entries(ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" })
    .filter(([role]) => user.role >= Number(asData(ROLES)[role]))
    .map(([, level]) => Number(asData(LEVELS)[level]));
  return Math.max(LEVELS.NONE, ...granted);
}

export interface Attempt {
  action: Action;
  type: string;
  source: Data;
  changes: Data;
  embedded: boolean;
  /** Whether the user owns the document, or the parent or actor that it takes its ownership from. */
  owns: boolean;
}

export function mayWrite(user: Person, { action, type, source, changes, embedded, owns }: Attempt): boolean {
  const keys = Object.keys(changes)
    .map((key) => key.replace(/^(-=|==)/, ""))
    .filter((key) => key !== "_id");
  const changesOnly = (...allowed: string[]) => action === "update" && keys.every((key) => allowed.includes(key));
  if (type === "User" && Number(changes.role ?? 0) > user.role) return false;
  if (user.role >= ROLES.ASSISTANT) return true;
  if (action === "update" && (keys.includes("ownership") || keys.includes("author"))) return false;
  switch (type) {
    case "ChatMessage":
      return source.author === user.id;
    case "Macro":
      return source.author === user.id || (action === "update" && owns);
    case "Setting":
      return source.user === user.id && !(action === "update" && keys.includes("user"));
    case "User":
      return source._id === user.id && changesOnly("character", "color", "avatar", "hotbar", "flags");
    // Players end their own turns.
    case "Combat":
      return changesOnly("round", "turn");
    case "Combatant":
      return owns && (action === "create" || changesOnly("initiative", "defeated", "flags", "system"));
    case "Token":
      return owns && action === "update";
    default:
      if (embedded || action === "update") return owns;
      return type === "JournalEntry" && action === "create" && user.role >= ROLES.TRUSTED;
  }
}
