// A clock is a journal entry, so that it outlasts the chat log. A setting would be replaced whole by each write, while
// an entry's flags merge. Players have no right to the entry itself.
import * as v from "valibot";
import { Account } from "../../books/account.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { valueAt } from "../../platform/value-at.ts";
import { Whole } from "../../text/schemas.ts";
import { within } from "../limits.ts";
import { upgradedClock } from "../migrations/format-3/clock.ts";

export const CLOCK_PATH = `flags.${SYSTEM_ID}.clock`;

const Stored = v.object({
  size: within("segments"),
  value: Whole,
  /** Shown to GMs only. */
  hidden: v.boolean(),
  /** It is out of view, and follows no check. */
  closed: v.boolean(),
  /** Links may still call it by these. */
  formerNames: v.optional(v.array(v.string()), []),
});

export interface Clock extends v.InferOutput<typeof Stored> {
  id: string;
  name: string;
  entry: JournalEntry.Implementation;
  /** Its filled segments. A check's receipts have the check's id as their deed. */
  readonly account: Account;
}

/** Undefined for any other journal entry. */
export function clockOf(entry: JournalEntry.Implementation | undefined): Clock | undefined {
  const stored = valueAt(entry, CLOCK_PATH);
  const { success, output } = v.safeParse(Stored, stored && (upgradedClock(stored) ?? stored));
  if (!entry?.id || !success) return undefined;
  const number = { path: `${CLOCK_PATH}.value`, stored: output.value };
  let account: Account | undefined;
  return {
    ...output,
    id: entry.id,
    name: entry.name,
    entry,
    get account() {
      return (account ??= new Account({ keeper: entry, path: `${CLOCK_PATH}.receipts`, number, replays: true }));
    },
  };
}
