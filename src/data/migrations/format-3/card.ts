// A check's revisions were stored under random keys, with whole rolls, and counted on from those of format 1.
import * as v from "valibot";
import { valueAt } from "../../../platform/value-at.ts";
import type { Revision } from "../../actors/chance-ledger.ts";

const Die = v.object({ results: v.optional(v.array(v.looseObject({ result: v.number() })), []) });

const OldRevision = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    number: v.number(),
    change: v.looseObject({
      points: v.optional(v.object({ due: v.number(), credited: v.number(), paid: v.number() })),
    }),
    roll: v.optional(v.object({ terms: v.array(Die) })),
    faces: v.optional(v.array(v.number())),
  }),
);

/** Those that follow `base` without a gap, counted from 1. Of two with one number, the first stands. */
export function revisionsFrom(stored: readonly string[], base: number): Revision[] {
  const read = stored
    .map((json) => v.safeParse(OldRevision, json))
    .flatMap(({ success, output }) => (success ? output : []));
  const revisions: Revision[] = [];
  for (;;) {
    const next = read.find(({ number }) => number === base + revisions.length + 1);
    if (!next) return revisions;
    const results = next.roll?.terms.flatMap((term) => term.results).filter(({ rerolled }) => !rerolled);
    revisions.push({
      number: revisions.length + 1,
      change: next.change,
      faces: next.faces ?? results?.map(({ result }) => result),
    });
  }
}

export function convertCheck(system: object): void {
  const stored = Object.values(valueAt(system, "revisions") ?? {}).map(String);
  const revisions = revisionsFrom(stored, Number(valueAt(system, "revision") ?? 0));
  const copies = revisions.map((revision) => [`r${revision.number}`, JSON.stringify(revision)]);
  Object.assign(system, { revisions: Object.fromEntries(copies) });
}
