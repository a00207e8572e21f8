import { valueAt } from "../platform/value-at.ts";
import { isCreature } from "./actors/lookup.ts";
import { ownValue } from "./books/moves.ts";
import { GearData } from "./items/gear.ts";
import { SkillData } from "./items/skill.ts";

/** What a document's input at this path shows: the stored value, and for a number what the books have added to it. */
export function ownValueAt(document: Actor.Implementation | Item.Implementation, path: string): unknown {
  const stored = valueAt(document._source, path);
  if (typeof stored !== "number") return stored;
  if (isCreature(document)) return ownValue(document.system, path.replace(/^system\./, ""));
  if (document.system instanceof GearData && path === "system.quantity") return document.system.ownQuantity;
  return document.system instanceof SkillData && path === "system.value" ? document.system.ownValue : stored;
}
