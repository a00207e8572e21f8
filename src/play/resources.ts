// The one way in which play changes health or another resource: every blow, cost and refill comes through here.
import * as v from "valibot";
import type { Draft } from "../books/booking.ts";
import { resourceAccount } from "../data/accounts.ts";
import { type Creature, isLocked } from "../data/actors/lookup.ts";
import type { Resource } from "../data/actors/resources.ts";
import { HEALTH, MONEY } from "../data/house-rules.ts";
import { parseOrRefuse, requireWithin } from "../data/limits.ts";
import { payableKeys } from "../data/money.ts";
import { Refusal } from "../platform/refusal.ts";
import { defeating } from "./conditions/defeat.ts";
import { harming } from "./conditions/expiry.ts";
import { seeTo } from "./duties.ts";
import { bookOn, requireCreature } from "./guards.ts";

/** Books what `draft` works out. A loss stops at 0, and a gain at the maximum. */
export async function changeResource(actor: Creature, key: string, draft: Draft): Promise<void> {
  const known = new Set(resourceAccount(actor, key).receipts.map(({ id }) => id));
  await bookOn(
    actor,
    (now) => resourceAccount(now, key),
    ({ system }, account) => {
      const entry = draft(account);
      return entry && { max: system.worked.resources[key]?.max ?? undefined, ...entry };
    },
  );
  if (key !== HEALTH) return;
  await seeTo(defeating(actor.uuid));
  const booked = resourceAccount(actor, key).receipts.filter(({ id }) => !known.has(id));
  for (const receipt of booked) await seeTo(harming(actor, receipt));
}

/** `actor.applyDamage`. */
export async function applyDamage(given: unknown, amount: number, options: unknown): Promise<void> {
  const actor = requireCreature(given);
  const Options = v.strictObject({
    resource: v.optional(v.picklist([...new Set([HEALTH, ...payableKeys()])]), HEALTH),
  });
  const { resource } = parseOrRefuse(Options, options);
  const by = 0 - requireWithin("health", amount);
  if (resource === MONEY && by > 0 && isLocked(actor)) throw new Refusal("SC.Lock.money", { name: actor.name });
  await changeResource(actor, resource, () => (by ? { by, isAsked: true } : undefined));
}

/** What is booked to bring a resource to its maximum, from below or from above. 0 if there is nothing to do. */
export function toRefill({ value, max }: Resource): number {
  // A maximum of 0, as from a failed formula, takes nothing away.
  if (max === null || (!max && value > 0) || value === max) return 0;
  // It books the whole maximum and not the gap, so that the resource still ends full if an earlier blow is revised.
  return value > max ? max - value : max - Math.min(0, value);
}

/** Once for this deed. */
export function refill(actor: Creature, key: string, deed: string): Promise<void> {
  return changeResource(actor, key, (account) => {
    const by = toRefill({ value: account.value, max: actor.system.worked.resources[key]?.max ?? null });
    return by && !account.latest(deed) ? { deed, by } : undefined;
  });
}
