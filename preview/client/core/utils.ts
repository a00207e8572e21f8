import { applyChanges, deepClone, expandObject, isData, isSafeKey, type Data } from "../../shared/data.ts";
import { toWire } from "./operators.ts";
import { session } from "./session.ts";
import { unavailable } from "./strict.ts";

type MergeOptions = Partial<
  Record<
    "insertKeys" | "insertValues" | "overwrite" | "recursive" | "inplace" | "performDeletions" | "applyOperators",
    boolean
  >
>;

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  const foreign = session.generation === 13 ? "applyOperators" : "performDeletions";
  if (foreign in options) unavailable(`mergeObject's option ${foreign}`);
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const operate = options.performDeletions ?? options.applyOperators ?? false;
  const merge = (target: Data, changes: Data, insert: boolean): Data => {
    for (const [key, value] of Object.entries(changes)) {
      const current = target[key];
      if (!isSafeKey(key)) continue;
      if (operate && /^(-=|==)/.test(key)) applyChanges(target, { [key]: value });
      else if (recursive && isData(current) && isData(value)) merge(current, value, insertValues);
      else if (key in target ? overwrite : insert) target[key] = isData(value) ? merge({}, value, true) : value;
    }
    return target;
  };
  const changes = expandObject(other);
  return merge(inplace ? original : deepClone(original), operate ? toWire(changes) : changes, insertKeys);
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return (Array.isArray(value) || isData(value)) && Object.keys(value).length === 0;
}

export function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer: ReturnType<typeof setTimeout>;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => callback(...args), delay);
  };
}

export class Semaphore {
  readonly max: number;
  active = 0;
  readonly #waiting: (() => void)[] = [];

  constructor(max = 1) {
    this.max = max;
  }

  get remaining(): number {
    return this.#waiting.length;
  }

  async add<A extends unknown[], R>(task: (...args: A) => R, ...args: A): Promise<Awaited<R>> {
    if (this.active < this.max) this.active++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await task(...args);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.active--;
    }
  }
}

export const SORT_DENSITY = 100_000;

/** Renumbers all siblings; Foundry may, and callers must be ready for it. */
export function performIntegerSort<T extends { sort: number }>(
  source: T,
  { target, siblings = [], sortBefore }: { target?: T | null; siblings?: T[]; sortBefore?: boolean } = {},
): { target: T; update: { sort: number } }[] {
  const order = siblings.filter((sibling) => sibling !== source).sort((a, b) => a.sort - b.sort);
  const before = sortBefore ?? source.sort > (target?.sort ?? 0);
  const at = target ? order.indexOf(target) : -1;
  order.splice(at < 0 ? order.length : at + (before ? 0 : 1), 0, source);
  return order.map((entry, index) => ({ target: entry, update: { sort: (index + 1) * SORT_DENSITY } }));
}

/** A class and its ancestors, youngest first. */
export function lineage<T extends object>(cls: T): T[] {
  const parent: T | null = Object.getPrototypeOf(cls);
  return parent && parent !== Function.prototype ? [cls, ...lineage(parent)] : [cls];
}
