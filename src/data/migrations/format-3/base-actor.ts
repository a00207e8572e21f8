// An old token's numbers rest on its base actor's, and its scene may arrive long after that actor was converted and
// played on. So a converted actor keeps the numbers that it had stored.
import * as v from "valibot";
import { SYSTEM_ID } from "../../../platform/system.ts";
import { valueAt } from "../../../platform/value-at.ts";
import { withMoves } from "./items.ts";
import { OldActor } from "./old-actor.ts";
import { balanceOf, readOldBooks, type Pages } from "./old-books.ts";
import { oldWorld } from "./old-world.ts";

/** As JSON. */
export const OLD_NUMBERS = `flags.${SYSTEM_ID}.oldNumbers`;

const only = (...fields: string[]) => v.object(v.entriesFromList(fields, v.optional(v.unknown())));

const Numbers = v.object({
  system: only("attributes", "health", "resources", "experience", "absorbed", "books"),
  items: v.array(v.object({ _id: v.string(), system: only("quantity", "value", "absorbed", "booked") })),
});
const StoredNumbers = v.fallback(v.pipe(v.string(), v.parseJson(), Numbers), { system: {}, items: [] });

/** Its books shrink to one link, with all that a token inherits of them. */
export function oldNumbersOf({ system, items }: OldActor, pages: Pages): string {
  const postings = { moves: pages.moves, marks: { opening: balanceOf(pages) } };
  const all = JSON.stringify({ after: null, height: 0, isSummary: true, postings });
  const books = Object.keys(pages.moves).length ? { actor: { all } } : {};
  return JSON.stringify(v.parse(Numbers, { system: { ...system, books }, items }));
}

const DELETED = { name: "?", type: "npc" };

/** The base actor as an old token saw it. */
export function baseActor(id: string): OldActor {
  const source = oldWorld().actors.get(id) ?? game.actors?.get(id)?.toObject() ?? DELETED;
  const base = v.parse(OldActor, foundry.utils.deepClone(source));
  const kept = v.parse(StoredNumbers, valueAt(base, OLD_NUMBERS));
  Object.assign(base.system, kept.system);
  for (const { _id, system } of base.items) Object.assign(system, kept.items.find((item) => item._id === _id)?.system);
  const { moves } = readOldBooks(base.system, "");
  return { ...base, items: base.items.map((item) => withMoves(item, moves)) };
}
