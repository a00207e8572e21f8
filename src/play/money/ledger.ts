// What a purse (M1) holds, and what its receipts say of it.
import * as v from "valibot";
import { moneyAccount } from "../../data/accounts.ts";
import type { Creature } from "../../data/actors/lookup.ts";
import { StoredLabel } from "../../text/schemas.ts";

/** What the ledger reads of a receipt's note. A feature may keep more in it. */
export const MoneyNote = v.object({
  kind: v.picklist(["bought", "sold", "gave", "received", "takenBack", "start", "converted"]),
  /** The gear that it was for. */
  label: v.optional(StoredLabel),
  quantity: v.optional(v.number()),
  /** The name by which the other side is known. */
  other: v.optional(v.string()),
});
export type MoneyNote = v.InferOutput<typeof MoneyNote>;

/** What there is to spend. */
export const moneyOf = (actor: Creature): number => moneyAccount(actor).value;
