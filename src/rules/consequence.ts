// How harm, healing and a clock's ticks follow a verdict that changes (U4, U5, K3). A house rule.
import type { Stock } from "./stock.ts";

/** What one consequence calls for, and how much of that has really been taken or given. */
export interface Dealt {
  due: number;
  applied: number;
}

/** −1 takes from a resource, +1 adds to it. */
export type Direction = -1 | 1;

/** How far a stock can go that way. One that is already past its end does not move. */
function roomIn({ value, max }: Stock, direction: number): number {
  return Math.max(0, direction < 0 ? value : (max ?? Infinity) - value);
}

/** A rise is applied as far as there is room. After a fall, what was really applied beyond it goes back. */
export function followDue(before: Dealt, due: number, stock: Stock, direction: Direction): Dealt & { value: number } {
  if (due >= before.due) {
    const more = Math.min(due - before.due, roomIn(stock, direction));
    return { due, applied: before.applied + more, value: stock.value + direction * more };
  }
  const applied = Math.min(before.applied, due);
  const back = Math.min(before.applied - applied, roomIn(stock, -direction));
  return { due, applied, value: stock.value - direction * back };
}
