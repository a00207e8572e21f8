// Chance points that the GM gives or takes.
import { compactNote } from "../data/actors/chance-ledger.ts";
import type { Creature } from "../data/actors/lookup.ts";
import { requireShort, requireWithin } from "../data/limits.ts";
import { setting } from "../data/settings.ts";
import { labelFor, literalLabel, translate, type Label } from "../platform/i18n.ts";
import { notify, Refusal } from "../platform/refusal.ts";
import { grantable, underCap } from "../rules/chance.ts";
import { bookOn, requireCreature, requireGm } from "./guards.ts";

function grant(given: Creature, asked: number, label: Label): Promise<void> {
  return bookOn(given, "chance", ({ name, system }, { value }) => {
    if (!system.chance.enabled) throw new Refusal("SC.Refusal.hasNoChance", { name });
    const by = grantable(asked, value, setting("chanceCap"));
    const note = compactNote({ kind: "grant", label, forgiven: Math.max(0, by - asked) });
    return by ? { by, note, isAsked: true } : undefined;
  });
}

export async function grantChance(given: Creature, amount: number, reason = ""): Promise<void> {
  requireGm();
  const actor = requireCreature(given);
  requireWithin("grant", amount);
  const cap = setting("chanceCap");
  const capped = amount > 0 && grantable(amount, actor.system.chance.value, cap) < amount;
  await grant(actor, amount, literalLabel(requireShort(String(reason))));
  if (capped) notify("info", translate("SC.Chance.atCap", { name: actor.name, cap }));
}

/** Takes the points that the GM sees, and so none that is earned while this is under way. */
export async function resetChance(given: Creature, reason = ""): Promise<void> {
  requireGm();
  const actor = requireCreature(given);
  const label = reason ? literalLabel(requireShort(reason)) : labelFor("SC.Chance.reset");
  await grant(actor, -actor.system.chance.value, label);
}

/** What a new character has, as far as the cap allows. */
export const startingPoints = (): number => underCap(setting("startingChance"), 0, setting("chanceCap"));

/** The ledger's reason for a reset at the end of an evening, which the recap does not count as a gain. */
export const RESTARTED = "SC.Evening.reason";

export function restartChance(actor: Creature): Promise<void> {
  return grant(actor, startingPoints() - actor.system.chance.value, labelFor(RESTARTED));
}
