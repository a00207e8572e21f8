// Experience that the GM gives or takes.
import * as v from "valibot";
import type { Character } from "../../data/actors/lookup.ts";
import { parseOrRefuse, requireWithin } from "../../data/limits.ts";
import { literalLabel, type Label } from "../../platform/i18n.ts";
import { Text } from "../../text/schemas.ts";
import { bookOn, requireCharacter, requireGm } from "../guards.ts";
import type { ExperienceNote } from "./ledger.ts";

/** A negative amount takes no more than is left. One with a `deed` is given only once. */
export function award(actor: Character, asked: number, label: Label, deed?: string): Promise<void> {
  return bookOn(actor, "experience", (_now, account) => {
    const left = Math.max(0, Math.floor(account.value));
    const by = Math.max(asked, -left);
    if (!by || account.latest(deed ?? "")) return undefined;
    if (by > 0) requireWithin("count", left + by);
    const note: ExperienceNote = { kind: "award", label };
    return { deed, by, note, isAsked: !deed };
  });
}

const Reason = v.object({ reason: v.nullish(Text, "") });

export async function grantExperience(given: unknown, amount: number, reason = ""): Promise<void> {
  requireGm();
  const actor = requireCharacter(given);
  await award(actor, requireWithin("award", amount), literalLabel(parseOrRefuse(Reason, { reason }).reason));
}
