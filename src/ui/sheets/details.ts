// What unfolds below a row during play, in place of the item's editor.
import { offeredUse } from "../../data/actors/in-sight.ts";
import type { Creature } from "../../data/actors/lookup.ts";
import type { Use } from "../../data/items/use.ts";
import { conditionIn } from "../../play/conditions/statuses.ts";
import { conditionTip } from "../conditions/view.ts";
import { useSummary, type SummaryLine } from "../uses/summary.ts";
import { effectRows } from "./effects.ts";
import { namesFor } from "./names.ts";
import { richText } from "./shared.ts";

export interface Details {
  /** Enriched HTML. */
  description: string;
  lines: SummaryLine[];
  /** Whether it has a use, which the rules explain. */
  isUsable: boolean;
}

/** What each condition that it gives does, under that condition's name. */
function conditionLines({ consequences }: Use): SummaryLine[] {
  return consequences.flatMap((consequence) => {
    const condition = conditionIn(consequence);
    if (!condition) return [];
    const { title, lines } = conditionTip(condition);
    return { label: title, facts: lines.map(({ text }) => text) };
  });
}

/** "Armour +1": what it does for whoever has it. */
export const bearerFacts = (item: Item.Implementation, actor: Creature): string[] =>
  effectRows(item, namesFor(actor))
    .flatMap(({ isForTarget, changes }) => (isForTarget ? [] : changes))
    .map(({ target, amount }) => `${target} ${amount}`);

export async function itemDetails(item: Item.Implementation, actor: Creature): Promise<Details> {
  const { enriched } = await richText(item, "system.description", false, item.displayDescription);
  const [use, names] = [offeredUse(item), namesFor(actor)];
  const effects = { label: "SC.Tip.effect", facts: bearerFacts(item, actor) };
  const ofUse = use ? [...useSummary(item, use, actor, names), ...conditionLines(use)] : [];
  return { description: enriched, lines: effects.facts.length ? [...ofUse, effects] : ofUse, isUsable: use !== null };
}
