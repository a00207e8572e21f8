// A shared card stands in the log for its checks. When it is deleted, they would come into sight.
import { veto } from "../data/limits.ts";
import { checksOf } from "../data/messages/check-index.ts";
import { isConcealed } from "../data/messages/concealment.ts";
import { findMob } from "../data/messages/mob.ts";
import { findUse } from "../data/messages/use.ts";
import { valueAt } from "../platform/value-at.ts";

/**
 * The card and the messages that must go with it: a mob's uses, and a use's checks if the user may delete those. A
 * card cannot be deleted without the checks that it conceals.
 */
function withParts(id: string): string[] {
  const mob = findMob(id);
  if (mob) return [...mob.system.attacks.flatMap((attack) => withParts(attack.id)), id];
  const checks = checksOf(id).filter(({ system }) => system.group === id);
  const concealed = checks.filter((check) => !check.whisper.length && isConcealed(check));
  const parts = findUse(id) ? checks : concealed;
  if (parts.every((check) => check.canUserModify(game.user, "delete"))) return [...parts.map((check) => check.id), id];
  if (!concealed.length) return [id];
  veto("SC.Refusal.concealsRolls");
  return [];
}

/** The ids that go when this card does. Its hazard, which nobody sees, goes with the last card that shows it. */
export function deletedWith(id: string): string[] {
  const ids = withParts(id);
  const hazard = findUse(String(valueAt(game.messages.get(id), "system.hazard")));
  if (!ids.length || !hazard?.canUserModify(game.user, "delete")) return ids;
  const isShown = checksOf(hazard.id).some(
    (check) => !ids.includes(check.id) || (check.system.group !== id && game.messages.has(check.system.group)),
  );
  return isShown ? ids : [...ids, hazard.id];
}
