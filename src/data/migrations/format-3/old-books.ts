// Reads what formats 1 and 2 kept on an actor. Format 1 had a ledger and attempts in fields of their own. Format 2 had
// a chain of links, each a string of JSON with changes to some pages, and opened with what format 1 had left.
import * as v from "valibot";
import { valueAt } from "../../../platform/value-at.ts";
import { sum } from "../../../rules/dice.ts";
import { Audience, StoredLabel } from "../../../text/schemas.ts";

const Link = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ after: v.nullable(v.string()), height: v.number(), isSummary: v.boolean(), postings: v.looseObject({}) }),
);

/**
 * What the links that count have posted since their last summary.
 * A link counted only on top of the one that it names.
 */
export function postingsIn(links: unknown): Record<string, unknown>[] {
  const stored = new Map(Object.entries(links ?? {}));
  let postings: Record<string, unknown>[] = [];
  let [head, height, isRootInDoubt] = ["", 0, false];
  for (const [key, json] of stored) {
    const { success, output: link } = v.safeParse(Link, json);
    if (!success) continue;
    // A summary that was written late could survive the clean-up of its neighbours, and so look like the start of the
    // chain. The true start is then the higher summary after it.
    const replacesRoot = isRootInDoubt && link.isSummary && !stored.has(link.after ?? "") && link.height > height;
    if (head ? link.after !== head && link.after !== null && !replacesRoot : !link.isSummary) continue;
    isRootInDoubt = !head && link.after !== null;
    [postings, head, height] = [link.isSummary ? [link.postings] : [...postings, link.postings], key, link.height];
  }
  return postings;
}

/** An entry that cannot be read is left out, as is one that a later link has set to null. */
const page = <Entry>(entry: v.GenericSchema<unknown, Entry>) =>
  v.pipe(
    v.optional(v.record(v.string(), v.unknown()), {}),
    v.transform((entries): Record<string, Entry> => {
      const read = Object.entries(entries).map(([key, each]) => [key, v.safeParse(entry, each)] as const);
      return Object.fromEntries(read.flatMap(([key, { success, output }]) => (success ? [[key, output]] : [])));
    }),
  );

const [number, text, flag] = [v.number(), v.string(), v.boolean()];
const Line = { at: number, kind: text, label: StoredLabel, amount: number };
const ChanceLine = v.object({ ...Line, paid: number, forgiven: number, audience: Audience });

const Pages = v.object({
  marks: page(number),
  chance: page(ChanceLine),
  attempts: page(v.looseObject({ check: text })),
  checks: page(v.object({ net: number, endsOffer: flag })),
  revisions: page(v.object({ check: text, json: text })),
  dealt: page(v.object({ place: number, due: number, applied: number, setByGm: flag })),
  conditions: page(v.object({ key: text, source: text, wanted: flag, spentBy: text, placed: flag, ended: flag })),
  /** By path, how far the links had moved a number away from the one that was stored. */
  moves: page(number),
  experience: page(
    v.object({
      ...Line,
      refunded: flag,
      bought: v.optional(v.object({ type: text, key: text, value: number, item: text })),
    }),
  ),
  /** Items on their way, by the id that they were to have. */
  parcels: page(v.object({ to: v.nullable(v.object({ uuid: text, name: text })), json: text, absorbed: number })),
  /** By id, the items that had arrived, and those that had left. */
  receipts: page(flag),
  departures: page(flag),
});
export type Pages = v.InferOutput<typeof Pages>;

function pagesOf(postings: Record<string, unknown>[]): Pages {
  const pages: Record<string, object> = {};
  for (const [name, entries] of postings.flatMap(Object.entries))
    pages[name] = Object.assign(pages[name] ?? {}, entries);
  return v.parse(Pages, pages);
}

export const balanceOf = ({ marks, chance }: Pages): number =>
  (marks.opening ?? 0) + sum(Object.values(chance).map(({ amount }) => amount));

const FirstLine = v.pipe(text, v.parseJson(), v.object({ ...ChanceLine.entries, book: text }));

/** `book` is the id of the unlinked token that wrote a record, or blank. */
function firstLedger(system: unknown): { book: string; pages: Pages } {
  const at = (path: string): number => Number(valueAt(system, `chance.${path}`) ?? 0);
  const book = String(valueAt(system, "chance.ledger.book") ?? "");
  const entries = Object.entries(v.parse(page(FirstLine), valueAt(system, "chance.ledger.entries")));
  const lines = entries.filter(([, line]) => line.book === book && line.at > at("ledger.watermark"));
  lines.sort(([, a], [, b]) => a.at - b.at);
  const ofChecks = lines.filter(([, { kind }]) => kind !== "grant" && kind !== "writeOff");
  const opening =
    book || at("ledger.opening") || entries.length ? at("ledger.opening") : Math.max(0, Math.floor(at("value")));
  const marks = { opening, folded: at("ledger.watermark"), ended: at("ledger.lastCheck") };
  const checks = Object.fromEntries(ofChecks.map(([id, { amount }]) => [id, { net: amount, endsOffer: false }]));
  return { book, pages: pagesOf([{ marks, checks, chance: Object.fromEntries(lines) }]) };
}

function firstAttempts(system: unknown, token: string): Pages["attempts"] {
  const attempts = v.parse(page(v.looseObject({ book: text, check: text })), valueAt(system, "attempts"));
  const own = Object.entries(attempts).filter(([, { book }]) => book === token);
  // A claim whose card never came must not bar its task.
  const read = own.map(([task, each]) => [
    task,
    { ...each, hasCost: false, reopened: Boolean(each.reopened || each.pending) },
  ]);
  return Object.fromEntries(read);
}

/** `system` is an actor's data, and `token` the id of its unlinked token, or blank. */
export function readOldBooks(system: unknown, token: string): Pages {
  const volumes: Record<string, unknown> = Object(valueAt(system, "books"));
  const own = postingsIn(volumes[token || "actor"]);
  if (own.length) return pagesOf(own);

  // With no link of its own, it had the balance and the moves of the actor or token that it came from.
  const { book, pages } = firstLedger(system);
  const others = Object.values(volumes)
    .map(postingsIn)
    .findLast(({ length }) => length);
  const source = others ? pagesOf(others) : pages;
  const inherited = pagesOf([{ moves: source.moves, marks: { opening: balanceOf(source) } }]);
  return { ...(book === token && (token || !others) ? pages : inherited), attempts: firstAttempts(system, token) };
}
