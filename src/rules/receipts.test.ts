import { describe, expect, it } from "vitest";
import { count, droppable } from "./receipts.ts";

const receipt = (id: string, seen: number, more = {}) => ({ id, deed: id, by: 1, seen, ...more });

describe("a receipt whose writer had not seen the dropped ones", () => {
  const dropping = receipt("a", 40, { opening: { value: 40, count: 40, card: 500 } });

  it.for([
    ["does not count on a closed card", { card: 500 }, 41],
    ["counts on an open card", { card: 501 }, 42],
    ["counts if it rests on no card", {}, 42],
  ] as const)("%s", ([, card, value]) => {
    expect(count([dropping, receipt("b", 39, card)], false).value).toBe(value);
  });

  it("is never made by dropping, if it has counted so far", () => {
    const first = receipt("a", 0, { card: 1, opening: { value: 0, count: 0, card: 0 } });
    const receipts = [first, receipt("b", 1, { card: 2 }), receipt("c", 2, { card: 3 }), receipt("d", 1, { card: 2 })];
    expect(droppable(receipts, false, 3)?.dropped).toEqual([first]);
    expect(droppable(receipts, false, 4)?.opening).toEqual({ value: 4, count: 4, card: 3 });
  });
});
