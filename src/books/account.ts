// An account is one stored number with its receipts. It knows nothing of what they are for.
import * as v from "valibot";
import { valueAt } from "../platform/value-at.ts";
import { count, type Count, type Move } from "../rules/receipts.ts";

const number = v.optional(v.number());
const flag = v.optional(v.boolean());

/** What `rules/receipts.ts` counts, and what only writers need. */
const Stored = v.object({
  by: v.number(),
  after: v.optional(v.string()),
  to: number,
  min: number,
  max: number,
  isPayment: flag,
  user: v.optional(v.string()),
  card: number,
  opening: v.optional(v.object({ value: v.number(), count: v.number(), card: v.number() })),
  /** Fewer than stand before it: two writes have crossed. More: the tab that reads it has missed an update. */
  seen: v.number(),
  /** When it was written, by its writer's clock. For display only. */
  at: v.number(),
  /** A second write has yet to follow, such as creating the item that was paid for. */
  isPending: flag,
  /** Whatever its feature keeps with it, such as the reason for an award. Read it with `noteOf`. */
  note: v.optional(v.unknown()),
});

export type StoredReceipt = v.InferOutput<typeof Stored>;
export type Receipt = StoredReceipt & { key: string; deed: string; id: string };

/** The random id keeps two tabs that revise the same deed at once from overwriting each other. */
export const receiptKey = (deed: string, revision: number, id: string): string => `${deed}-${revision}-${id}`;

const KEY = /^(.+)-\d+-(\w+)$/;

/** In the order in which they were stored. One that was damaged by hand is left out. */
export function readReceipts(stored: unknown): Receipt[] {
  return Object.entries(stored ?? {}).flatMap(([key, data]) => {
    const [, deed, id] = KEY.exec(key) ?? [];
    return deed && id && v.is(Stored, data) ? { ...data, key, deed, id } : [];
  });
}

/** The part of an actor, item or journal entry that an account needs. */
interface Keeper {
  uuid: string;
  name: string;
  _source: object;
  update(changes: object, options: object): Promise<unknown>;
}

interface AccountTerms {
  keeper: Keeper;
  /** Where its receipts are stored. */
  path: string;
  /** Left out for an account that only records deeds. */
  number?: { path: string; stored: number };
  /** See `count`. */
  replays?: boolean;
  /** Cards made up to this time can no longer be booked here, as after an import has replaced the actor's data. */
  closedUntil?: number;
}

/** A snapshot: it does not follow later writes, so ask for a new one after each. */
export class Account {
  readonly receipts: Receipt[];
  readonly count: Count<Receipt>;

  constructor(readonly terms: AccountTerms) {
    this.receipts = readReceipts(valueAt(terms.keeper._source, terms.path));
    this.count = count(this.receipts, terms.replays ?? false);
  }

  get stored(): number {
    return this.terms.number?.stored ?? 0;
  }

  /** How many receipts it has had. */
  get length(): number {
    return this.count.opening.count + this.receipts.length;
  }

  /** The number as the last receipt wrote it. `stored` differs if somebody has set it since without a receipt. */
  get written(): number {
    if (!this.receipts.length) return this.stored;
    return this.receipts.findLast(({ to }) => to !== undefined)?.to ?? this.count.opening.value;
  }

  /**
   * Whether two writes have crossed, so that the stored number lacks one of them. A number that was set without a
   * receipt is never taken for that, since somebody meant it.
   */
  get isMiscounted(): boolean {
    return this.receipts.length > 0 && this.stored === this.written && this.stored !== this.count.value;
  }

  /** What the number is once any miscount has been mended. */
  get value(): number {
    return this.isMiscounted ? this.count.value : this.stored;
  }

  /** The receipts that count, oldest first. */
  get counted(): Receipt[] {
    return [...this.count.moves.keys()];
  }

  /**
   * Whether a card of this time is too old: its receipts may have been dropped, or belong to data that was replaced.
   */
  isClosedTo(card: number): boolean {
    return card <= Math.max(this.count.opening.card, this.terms.closedUntil ?? 0);
  }

  receiptsOf(deed: string): Receipt[] {
    return this.count.deeds.get(deed) ?? [];
  }

  latest(deed: string): Receipt | undefined {
    return this.receiptsOf(deed).at(-1);
  }

  /** The sum of a deed's receipts: −3 for a blow of 5 that was corrected to 3, however little health was left. */
  dueOf(deed: string): number {
    return this.receiptsOf(deed).reduce((due, { by }) => due + by, 0);
  }

  moveOf(receipt: Receipt | undefined): Move | undefined {
    return receipt && this.count.moves.get(receipt);
  }
}

/** The receipt's note, if it has this shape. One account holds the receipts of several features. */
export function noteOf<Note>(schema: v.GenericSchema<unknown, Note>, receipt: Receipt | undefined): Note | undefined {
  const { success, output } = v.safeParse(schema, receipt?.note);
  return success ? output : undefined;
}
