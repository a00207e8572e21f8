/** A number that goes up and down by steps, such as health, experience or a quantity. */
export interface Counter {
  value: number;
  /** Null or left out where there is none. */
  max?: number | null;
}

/** A gain stops at the maximum. Neither pulls a value that is out of range back: harm never heals, nor a gain harms. */
export function counterAfter({ value, max }: Counter, change: number): number {
  return change > 0 ? Math.max(value, Math.min(value + change, max ?? Infinity)) : value + change;
}

/** The value after its maximum has fallen: it follows the maximum down, but keeps any surplus or debt that it had. */
export function counterAfterFall(before: Counter, { value, max }: Counter): number {
  const [oldMax, newMax] = [before.max ?? Infinity, max ?? Infinity];
  if (newMax >= oldMax) return value;
  const lowest = Math.min(0, before.value);
  const highest = Math.max(0, newMax) + Math.max(0, before.value - oldMax);
  return Math.min(Math.max(value, lowest), highest);
}
