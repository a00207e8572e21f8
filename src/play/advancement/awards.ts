// Experience that the GM gives or takes, and experience that was typed.
import * as v from "valibot";
import { isCharacter, isOwnerOf, type Character } from "../../data/actors/lookup.ts";
import type { Postings } from "../../data/books/pages.ts";
import { parseOrRefuse, requireWithin } from "../../data/limits.ts";
import { literalLabel, type Label } from "../../platform/i18n.ts";
import { valueAt } from "../../platform/value-at.ts";
import { Text } from "../../text/schemas.ts";
import { commit } from "../books/commit.ts";
import { stepIn, type Duty } from "../books/duties.ts";
import { requireCharacter, requireGm } from "../guards.ts";
import { experienceOf, linePostings, typedPostings, unexplained } from "./ledger.ts";
import { hasPrices } from "./prices.ts";

/** A negative amount takes no more than is left. */
export function awardPostings(actor: Character, asked: number, label: Label): Postings {
  const left = Math.max(0, Math.floor(experienceOf(actor)));
  const amount = Math.max(asked, -left);
  if (amount > 0) requireWithin("count", left + amount);
  return amount ? linePostings(actor, { kind: "award", label, amount }) : {};
}

const Reason = v.object({ reason: v.nullish(Text, "") });

export async function grantExperience(given: unknown, amount: number, reason = ""): Promise<void> {
  requireGm();
  const actor = requireCharacter(given);
  requireWithin("award", amount);
  const label = literalLabel(parseOrRefuse(Reason, { reason }).reason);
  await commit(actor, (now) => awardPostings(requireCharacter(now), amount, label));
}

/** The ledger shows a typed change at once. This gives it a time and a line of its own. */
function notingTyped(actor: Character): Duty {
  return {
    key: `note experience ${actor.uuid}`,
    mayDo: isOwnerOf(actor.uuid),
    isDone: () => !unexplained(actor),
    run: () => commit(actor, (now) => typedPostings(requireCharacter(now)), { follows: true }),
  };
}

export function watchExperience(): void {
  Hooks.on("updateActor", (actor, changes, _options, userId) => {
    const isTyped = valueAt(changes, "system.experience") ?? valueAt(changes, "system.absorbed.experience");
    if (isTyped !== undefined && isCharacter(actor) && hasPrices()) stepIn(notingTyped(actor), game.users.get(userId));
  });
}
