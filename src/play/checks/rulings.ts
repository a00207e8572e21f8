// What the GM does to a check.
import { checksOf, type CheckMessage } from "../../data/messages/check-index.ts";
import { mobOf } from "../../data/messages/mob.ts";
import { asRequest } from "../../data/messages/request.ts";
import { findUse } from "../../data/messages/use.ts";
import { hidesDifficulty } from "../../data/settings.ts";
import { changeFor, type Ruling } from "./ruling-kinds.ts";
import { requireCheck, requireUnchanged, revise, sightOf } from "./revise.ts";
import { settle } from "./settle.ts";
import { requireGm } from "../guards.ts";
import { settleUse } from "../uses/dealing.ts";

/**
 * A difficulty that a GM sets starts hidden where the world says so (D8).
 * One that a GM has set already stays as it is.
 */
export const hidesNewDifficulty = ({ system: { difficulty, confirmed, hidden, rules } }: CheckMessage): boolean =>
  !hidden && (difficulty === null || !confirmed) && hidesDifficulty(rules);

/** If somebody else changes the card before this is stored, the ruling is refused. */
export async function ruleOn(given: unknown, ruling: Ruling): Promise<void> {
  requireGm();
  const message = requireCheck(given);
  const sight = sightOf(message);
  await revise(message, () => {
    requireUnchanged(message, sight);
    return { change: changeFor(message.system, ruling) };
  });
}

/** `card` is the request or opposed roll that shows these checks, and changes in the same write. */
export async function reveal(
  checks: readonly CheckMessage[],
  card: { _id: string; system?: { visibility: "public" } } = { _id: "" },
): Promise<void> {
  requireGm();
  const secrets = checks
    .filter(({ whisper }) => whisper.length)
    .map(({ id }) => ({ _id: id, whisper: [], blind: false }));
  const shared = game.messages.has(card._id) ? [{ ...card, whisper: [] }] : [];
  const use = findUse(card._id);
  // A mob's card shows each viewer only those of its attacks that they may see.
  const mob = mobOf(use);
  const above = mob?.whisper.length ? [{ _id: mob.id, whisper: [] }] : [];
  await ChatMessage.implementation.updateDocuments([...secrets, ...shared, ...above]);
  await Promise.all(checks.map(settle));
  if (use) await settleUse(use);
}

/** Whether this is the roll of an opponent that a request has as its hidden difficulty. */
export function isHiddenDifficulty({ system }: CheckMessage): boolean {
  const request = asRequest(game.messages.get(system.group))?.system;
  return Boolean(request?.hidden) && system.actor.uuid === request?.opponent.uuid;
}

/**
 * C9: shows a request or opposed roll to everyone, with every answer so far and to come.
 * A hidden difficulty stays so.
 */
export function revealGroup(_id: string): Promise<void> {
  const checks = checksOf(_id).filter((check) => !isHiddenDifficulty(check));
  return reveal(checks, { _id, system: { visibility: "public" } });
}

/** C9: shows a blind or private check to everyone, which also releases its award. */
export function revealCheck(message: CheckMessage): Promise<void> {
  const { opposed, group } = message.system;
  return opposed ? revealGroup(group) : reveal([message], { _id: group });
}
