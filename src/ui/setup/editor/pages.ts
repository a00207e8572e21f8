// The pages of the house-rules window, and on which of them a refused save has its cause.
import { orRefusal, Refusal } from "../../../platform/refusal.ts";

export const PAGE_ICONS = {
  rules: "sliders",
  campaign: "map",
  attributes: "dumbbell",
  skills: "list",
  ladders: "stairs",
  values: "flask",
  conditions: "bolt",
  characters: "users",
};

export type EditorPage = keyof typeof PAGE_ICONS;

export const PAGES = Object.keys(PAGE_ICONS).filter((id): id is EditorPage => id in PAGE_ICONS);

const pages = new WeakMap<Refusal, EditorPage>();

/** Reads what is on one page. A refusal is passed on, and remembered as that page's. */
export function onPage<Result>(page: EditorPage, read: () => Result): Result {
  const result = orRefusal(read);
  if (!(result instanceof Refusal)) return result;
  pages.set(result, page);
  throw result;
}

/** The refusals over the game as a whole, by their key. */
const UNSOUND: Record<string, EditorPage> = {
  "SC.Game.tooMany.attributes": "attributes",
  "SC.Game.tooMany.resources": "values",
  "SC.Game.tooMany.derived": "values",
  "SC.Game.tooMany.conditions": "conditions",
  "SC.Game.tooMany.rests": "campaign",
  "SC.Game.keyTaken": "values",
  "SC.Game.badFormula": "values",
  "SC.HouseRules.creation.startsAbove": "characters",
  "SC.GameFile.badItem": "skills",
};

/** The formulas that are not on the page of values, by how their place begins. */
const FORMULAS: Record<string, EditorPage> = {
  "prices.": "characters",
  "conditions.": "conditions",
  "rests.": "campaign",
};

export function pageAtFault(refusal: Refusal): EditorPage | undefined {
  const [, page] =
    Object.entries(FORMULAS).find(([start]) => String(refusal.placeholders.place).startsWith(start)) ?? [];
  return pages.get(refusal) ?? page ?? UNSOUND[refusal.key];
}
