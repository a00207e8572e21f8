// The lines of a character's experience (A4, A5), as its receipts have them.
import * as v from "valibot";
import { noteOf, type Receipt } from "../../books/account.ts";
import { accountOf } from "../../data/accounts.ts";
import type { Character } from "../../data/actors/lookup.ts";
import { literalLabel } from "../../platform/i18n.ts";
import { StoredLabel, Whole } from "../../text/schemas.ts";

export const AdvanceType = v.picklist(["attribute", "skill", "advantage", "power"]);

const Bought = v.object({ type: AdvanceType, key: v.string(), value: Whole });
export type Bought = v.InferOutput<typeof Bought>;

const Note = v.object({
  kind: v.picklist(["award", "purchase", "refund", "typed"]),
  /** An award's reason, or what was bought. */
  label: StoredLabel,
  bought: v.optional(Bought),
  /** Of a refund: the id of the purchase's receipt. */
  refunds: v.optional(v.string()),
});
export type ExperienceNote = v.InferOutput<typeof Note>;

export interface ExperienceLine extends ExperienceNote {
  at: number;
  amount: number;
  refunded: boolean;
  receipt: Receipt;
}

export type Purchase = ExperienceLine & { bought: Bought };

/** What is left to spend, as stored. Active effects do not count. */
export const experienceOf = (actor: Character): number => accountOf(actor, "experience").value;

/** By the id of its receipt, oldest first. */
export function experienceLines(actor: Character): Record<string, ExperienceLine> {
  const { moves } = accountOf(actor, "experience").count;
  const refunded = new Set([...moves.keys()].map((receipt) => noteOf(Note, receipt)?.refunds));
  const lines = [...moves].flatMap(([receipt, { from, to }]): [string, ExperienceLine][] => {
    const { id, at, by } = receipt;
    const note = noteOf(Note, receipt) ?? (by ? { kind: "typed", label: literalLabel("") } : undefined);
    return note ? [[id, { ...note, at, amount: to - from, refunded: refunded.has(id), receipt }]] : [];
  });
  return Object.fromEntries(lines);
}

/** The purchases that stand, oldest first. */
export function purchasesOf(actor: Character): Purchase[] {
  return Object.values(experienceLines(actor)).flatMap((line) =>
    line.kind === "purchase" && line.bought && !line.refunded ? { ...line, bought: line.bought } : [],
  );
}

/** The one that can be refunded. After that, it is the one before. */
export const newestPurchase = (actor: Character): Purchase | undefined => purchasesOf(actor).at(-1);
