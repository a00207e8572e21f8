// The outline of an actor's old data, and what the conversions of its parts have in common.
import * as v from "valibot";
import { valueAt } from "../../../platform/value-at.ts";
import { createdAt } from "./ledgers.ts";
import type { Pages } from "./old-books.ts";
import { oldWorld } from "./old-world.ts";
import type { AppliedReceipt } from "./receipts.ts";

const System = v.nullish(v.looseObject({}), () => ({}));

/**
 * An item or an effect.
 * In a token's `delta`, a tombstone stands for one of the base actor's that the token has lost.
 */
export const OldPart = v.looseObject({ _id: v.nullish(v.string(), ""), system: System });
export type OldPart = v.InferOutput<typeof OldPart>;

const Parts = v.nullish(v.array(OldPart), () => []);

/** An actor, or a token's `delta`. */
export const OldActor = v.looseObject({ system: System, items: Parts, effects: Parts });
export type OldActor = v.InferOutput<typeof OldActor>;

/** Whose data it is. */
export interface Owner {
  /** Blank for data that stands for no actor of the world, such as an export. */
  uuid: string;
  /** The id of an unlinked token, or blank. */
  token: string;
}

/** Under which name its receipts and attempts are filed. */
export const holderFor = ({ token }: Owner): string => token || "actor";

export const numberAt = (data: unknown, path: string): number => Number(valueAt(data, path) ?? 0);

/** A copy of an actor's or an item's `system`. */
export function withoutOldFields(system: Record<string, unknown>): Record<string, unknown> {
  const copy = foundry.utils.deepClone(system);
  for (const field of ["books", "absorbed", "attempts", "booked"]) Reflect.deleteProperty(copy, field);
  Reflect.deleteProperty(Object(copy.chance), "ledger");
  return copy;
}

/** Undefined for a condition, and for a use whose card has been deleted. */
function deedOf(
  entry: string,
  { due, applied, setByGm }: Pages["dealt"][string],
): [string, AppliedReceipt] | undefined {
  const [id = "", part = ""] = entry.split(":");
  const card = oldWorld().cards.get(id);
  if (!card) return undefined;
  const { cost, usesUp, consequences } = card.system;
  const paidWith = { cost: cost?.resource, piece: usesUp }[part];
  if (paidWith) return [paidWith, { deed: `${id}_paid`, card: createdAt(card), by: -applied, applied: -applied }];

  const consequence = consequences[Number(part)];
  if (!consequence || consequence.kind === "condition") return undefined;
  const sign = consequence.kind === "restore" ? 1 : -1;
  const note = setByGm ? { setByGm } : undefined;
  return [
    consequence.key,
    { deed: `${id}_${part}`, card: createdAt(card), by: sign * due, applied: sign * applied, note },
  ];
}

/** By a resource's key or the id of gear: what uses have taken from it or given to it, oldest first. */
export type Deeds = Map<string, AppliedReceipt[]>;

export function deedsIn({ dealt }: Pages): Deeds {
  const deeds: Deeds = new Map();
  for (const entry of Object.entries(dealt).sort(([, a], [, b]) => a.place - b.place)) {
    const [key, deed] = deedOf(...entry) ?? [];
    if (key && deed) deeds.set(key, [...(deeds.get(key) ?? []), deed]);
  }
  return deeds;
}
