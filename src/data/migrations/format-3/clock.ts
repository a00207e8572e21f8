// A clock of format 2 was a chain of links, as an actor's books were.
import * as v from "valibot";
import { valueAt } from "../../../platform/value-at.ts";
import { postingsIn } from "./old-books.ts";
import { accountEndingAt } from "./receipts.ts";

const Shares = v.record(v.string(), v.object({ due: v.number(), applied: v.number(), revision: v.number() }));
const State = v.object({ size: v.number(), value: v.number(), hidden: v.boolean(), closed: v.boolean() });

/** Undefined unless the clock is of format 2. */
export function upgradedClock(stored: unknown): object | undefined {
  if (valueAt(stored, "size")) return undefined;
  const postings = postingsIn(stored);
  const state = v.safeParse(State, Object.assign({}, ...postings));
  const shares = v.safeParse(Shares, Object.assign({}, ...postings.map((each) => each.shares)));
  if (!state.success || !shares.success) return undefined;
  const receipts = Object.entries(shares.output).map(([deed, { due, applied, revision }]) => ({
    deed,
    by: due,
    applied,
    note: revision,
  }));
  return { ...state.output, receipts: accountEndingAt(state.output.value, state.output.size, receipts) };
}
