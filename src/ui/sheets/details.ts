// What unfolds below a row during play, in place of the item's editor.
import type { Creature } from "../../data/actors/lookup.ts";
import type { Use } from "../../data/items/use.ts";
import { conditionIn } from "../../play/conditions/statuses.ts";
import { conditionTip } from "../conditions/view.ts";
import { offeredUse } from "../uses/in-sight.ts";
import { summaryOf, type SummaryLine } from "../uses/summary.ts";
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

export async function detailsOf(item: Item.Implementation, actor: Creature): Promise<Details> {
  const { enriched } = await richText(item, "system.description", false, item.displayDescription);
  const [use, names] = [offeredUse(item), namesFor(actor)];
  const changes = effectRows(item, names).flatMap(({ isForTarget, changes }) => (isForTarget ? [] : changes));
  const effects = { label: "SC.Tip.effect", facts: changes.map(({ target, amount }) => `${target} ${amount}`) };
  const ofUse = use ? [...summaryOf(item, use, actor, names), ...conditionLines(use)] : [];
  return { description: enriched, lines: changes.length ? [...ofUse, effects] : ofUse, isUsable: use !== null };
}
