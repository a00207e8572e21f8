// One number as the oracle counts it, from every receipt that the server has ever stored. It drops none, mends nothing,
// and shares no code with src/.

interface Step {
  by: number;
  min?: number;
  max?: number;
}

interface Deed {
  /** By the id of the receipt that each builds on. */
  receipts: Map<string, { id: string; by: number; user?: string }>;
  step: Step;
  due: number;
  note?;
}

function stepOn(value: number, { by, min = 0, max = Infinity }: Step): number {
  if (by < 0) return value <= min ? value : Math.max(min, value + by);
  return value >= max ? value : Math.min(max, value + by);
}

export class Ledger {
  value = 0;
  /** The newest card whose receipts have been dropped. */
  closedUntil = 0;
  readonly deeds = new Map<string, Deed>();
  readonly #keys = new Set<string>();
  readonly #steps: Step[] = [];
  readonly #lost = new Set<string>();
  readonly #repeats = new Map<string, string>();
  #opening?: number;
  #dropped = 0;

  constructor(readonly replays: boolean) {}

  get length(): number {
    return this.#keys.size;
  }

  dueOf(deed: string): number {
    return this.deeds.get(deed)?.due ?? 0;
  }

  /** Undefined for a write that is stored a second time. */
  add(key: string, receipt): "counts" | "lost" | undefined {
    if (this.#keys.has(key)) return undefined;
    this.#keys.add(key);
    if (this.#opening === undefined) this.value = this.#opening = receipt.opening?.value ?? 0;
    this.closedUntil = Math.max(this.closedUntil, receipt.opening?.card ?? 0);
    this.#dropped = Math.max(this.#dropped, receipt.opening?.count ?? 0);

    const [, name, id] = /^(.+)-\d+-(\w+)$/.exec(key)!;
    const { by, min, max, user, note } = receipt;
    const after = this.#repeats.get(receipt.after) ?? receipt.after ?? "";
    const known = this.deeds.get(name);
    const rival = known?.receipts.get(after);
    if (rival && rival.by === by && user === undefined && rival.user === undefined) this.#repeats.set(id, rival.id);
    const isOnClosedCard = receipt.card <= this.closedUntil && receipt.seen < this.#dropped;
    if (rival || isOnClosedCard || this.#lost.has(after) || (receipt.isPayment && this.value + by < 0)) {
      this.#lost.add(id);
      return "lost";
    }

    const step = this.replays && known ? known.step : { by: 0, min, max };
    if (step !== known?.step) this.#steps.push(step);
    step.by += by;
    const receipts = (known?.receipts ?? new Map()).set(after, { id, by, user });
    this.deeds.set(name, { receipts, step, note, due: (known?.due ?? 0) + by });
    this.value = this.#steps.reduce(stepOn, this.#opening!);
    return "counts";
  }
}
