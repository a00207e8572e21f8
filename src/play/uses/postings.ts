// What a use writes into its targets' books. An entry and the move of its resource share one link, so neither exists alone.
import type { Creature } from "../../data/actors/lookup.ts";
import { moveResource } from "../../data/actors/resources.ts";
import { consequenceKey, isClosedUse } from "../../data/books/dealt.ts";
import { pagesOf, together, type Entry, type Postings } from "../../data/books/pages.ts";
import { HEALTH } from "../../data/house-rules.ts";
import type { Party, UseMessage } from "../../data/messages/use.ts";
import { followDue } from "../../rules/consequence.ts";
import { conditionPostings } from "../conditions/postings.ts";
import { dueOn } from "./due.ts";

const NOTHING = { due: 0, applied: 0 };

export const entryOf = (actor: Creature, { id }: UseMessage, index: number): Entry<"dealt"> | undefined =>
  actor.system.ledgers.pages.dealt[consequenceKey(id, index)];

/** Harm that has felled its target goes on saying so, unless it gives health back. */
function fells(before: Entry<"dealt"> | undefined, from: number, to: number): boolean {
  if (to === from) return Boolean(before?.felled);
  return to < from && to <= 0;
}

/** A new amount for the consequence at this index. */
export interface Wanted {
  index: number;
  due: number;
  setByGm: boolean;
}

export function dealtPostings(actor: Creature, message: UseMessage, { place }: Party, wanted: Wanted[]): Postings {
  const { ledgers, worked } = actor.system;
  if (isClosedUse(ledgers.pages, place)) return {};
  const values = new Map<string, number>();
  let postings: Postings = {};

  for (const { index, due, setByGm } of wanted) {
    const consequence = message.system.consequences[index];
    if (!consequence) continue;
    const { kind, key } = consequence;
    const entryKey = consequenceKey(message.id, index);
    const stock = worked.resources[key];
    // Each builds on those before it, since two may concern one resource or one condition.
    const pages = pagesOf(ledgers.pages, postings);
    if (kind === "condition") {
      const dealt = { [entryKey]: { place, due, applied: due, setByGm } };
      postings = together(postings, { dealt }, conditionPostings(pages, entryKey, key, due > 0));
    } else if (stock) {
      const now = { value: values.get(key) ?? stock.value, max: stock.max };
      const { applied, value } = followDue(pages.dealt[entryKey] ?? NOTHING, due, now, kind === "harm" ? -1 : 1);
      const felled = kind === "harm" && key === HEALTH && fells(pages.dealt[entryKey], now.value, value);
      const dealt = { [entryKey]: { place, due, applied, setByGm, ...(felled && { felled }) } };
      values.set(key, value);
      postings = together(postings, { dealt }, moveResource(actor.system, key, value - now.value, pages));
    }
  }
  return postings;
}

/**
 * Brings a target in line with the verdict (U5), and leaves what the GM has set. Where consequences wait for a click,
 * only those follow that have had it; `clicked` is that click.
 */
export function followingPostings(actor: Creature, message: UseMessage, target: Party, clicked = false): Postings {
  const wanted = (dueOn(message, target).amounts ?? []).flatMap((due, index) => {
    const entry = entryOf(actor, message, index);
    const isBehind = entry ? !entry.setByGm && entry.due !== due : clicked || (message.system.atOnce && due > 0);
    return isBehind ? { index, due, setByGm: false } : [];
  });
  return dealtPostings(actor, message, target, wanted);
}
