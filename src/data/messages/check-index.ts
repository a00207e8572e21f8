// Finds checks by actor and by shared card without walking the whole chat log.
import { valueAt } from "../../platform/value-at.ts";
import { accountOf } from "../accounts.ts";
import { findCreature } from "../actors/lookup.ts";
import { allCards } from "./recognise.ts";

export type CheckMessage = ChatMessage.Stored<"check">;

function isCheck(message: unknown): message is CheckMessage {
  return valueAt(message, "type") === "check" && typeof valueAt(message, "id") === "string";
}

export const asCheck = (message: unknown): CheckMessage | undefined => (isCheck(message) ? message : undefined);

export const findCheck = (id: string): CheckMessage | undefined => asCheck(game.messages.get(id));

/** In the order of the log, whoever has posted them. */
export const allChecks = (): CheckMessage[] => allCards(asCheck);

let lists: Map<string, CheckMessage[]> | undefined;

const keysOf = ({ system }: CheckMessage): string[] => [system.actor.uuid, system.group, system.hazard].filter(Boolean);

/** Anyone can post a message that names somebody else's actor. It must not count as that actor's check. */
export function isAuthentic({ author, system, _stats }: CheckMessage): boolean {
  const actor = findCreature(system.actor.uuid);
  const writers = [author, game.users.get(_stats.lastModifiedBy ?? "") ?? author];
  return !actor || writers.some((user) => !user || actor.testUserPermission(user, "OWNER"));
}

/** Whether anything can follow from it: it is in the log, whole, and its actor's own. */
export const isSound = (message: CheckMessage): boolean =>
  game.messages.has(message.id) && !message.system.isDamaged && isAuthentic(message);

/** A check stays the actor's own after its author has handed the actor on. */
function isBooked({ id, system }: CheckMessage): boolean {
  const actor = findCreature(system.actor.uuid);
  return actor !== null && accountOf(actor, "chance").latest(id) !== undefined;
}

/** By the server's clock, which is the one clock that all tabs share. */
export const madeAt = ({ _stats }: Pick<ChatMessage.Implementation, "_stats">): number => _stats.createdTime ?? 0;

export const newestCardTime = (): number =>
  game.messages.contents.reduce((newest, card) => Math.max(newest, madeAt(card)), 0);

export function indexCheck(message: CheckMessage): void {
  if (!lists || !(isAuthentic(message) || isBooked(message))) return;
  for (const key of keysOf(message)) {
    const list: CheckMessage[] = lists.get(key) ?? [];
    const position = list.findLastIndex((other) => madeAt(other) <= madeAt(message)) + 1;
    if (list[position - 1]?.id !== message.id) list.splice(position, 0, message);
    lists.set(key, list);
  }
}

export function forgetCheck(message: CheckMessage): void {
  for (const key of keysOf(message)) {
    const list = lists?.get(key) ?? [];
    const position = list.findIndex(({ id }) => id === message.id);
    if (position >= 0) list.splice(position, 1);
  }
}

/** The checks of an actor (by UUID) or of a request, opposed roll, use or hazard (by message id), oldest first. */
export function checksOf(key: string): readonly CheckMessage[] {
  if (!lists) {
    lists = new Map();
    allChecks().forEach(indexCheck);
  }
  return lists.get(key) ?? [];
}

/** An actor's latest answer to a request, opposed roll or use. */
export function answerOf(group: string, uuid: string): CheckMessage | undefined {
  return checksOf(group).findLast(({ system }) => system.actor.uuid === uuid && !system.voided);
}

/** Like `answerOf`, but a voided check counts too. */
export function latestCheckOf(group: string, uuid: string): CheckMessage | undefined {
  return checksOf(group).findLast(({ system }) => system.actor.uuid === uuid);
}
