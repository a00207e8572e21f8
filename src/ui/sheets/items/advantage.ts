import { showsOrigin } from "../../../data/actors/in-sight.ts";
import { originOf } from "../../../data/items/origin.ts";
import type { AdvantageData } from "../../../data/items/advantage.ts";
import { featureInPlay, ruleSetsInPlay } from "../../../data/settings.ts";
import { isAdvantage } from "../../../documents/item.ts";
import { labelText, translate } from "../../../platform/i18n.ts";
import { type Edge, EDGES } from "../../../rules/dice.ts";
import type { RuleSetId } from "../../../rules/rule-sets.ts";
import { tipOf } from "../../windows/tips.ts";
import { SystemItemSheet, type ItemDetails } from "../item-sheet.ts";
import type { Names } from "../names.ts";
import { pickerOf, type Picker } from "../picker.ts";
import { SCOPES, scopeText, worthTexts, type WorthText } from "../worth.ts";
import { plainRow, type ItemPresentation, type ItemRow, type RowContext } from "./presentation.ts";

interface Summary {
  subtitle: string;
  condition: string;
  worth: WorthText[];
}

interface AdvantageDetails extends ItemDetails, Summary {
  kinds: readonly Edge[];
  sizes: { rules: RuleSetId; size: number }[];
  offersEdge: boolean;
  scope: Picker;
}

interface AdvantageRow extends ItemRow, Summary {
  kind: Edge;
}

/** What it applies to, and what it is worth there. */
export function advantageSummary(advantage: AdvantageData, names: Names): Summary {
  const condition = labelText(advantage.conditionLabel);
  return { subtitle: scopeText(advantage, names), condition, worth: worthTexts(advantage) };
}

class AdvantageSheet extends SystemItemSheet {
  protected override details(names: Names): AdvantageDetails | ItemDetails {
    const { item } = this;
    if (!isAdvantage(item)) return super.details(names);
    const stored = item.system._source;
    return {
      ...super.details(names),
      ...advantageSummary(item.system, names),
      kinds: EDGES,
      sizes: ruleSetsInPlay().map((rules) => ({ rules, size: stored[rules] })),
      offersEdge: featureInPlay("edge"),
      scope: pickerOf(item, names, SCOPES),
    };
  }
}

function row(item: Item.Implementation, { actor, names }: RowContext): AdvantageRow | ItemRow {
  if (!isAdvantage(item)) return plainRow(item);
  const { kind, fromOrigin } = item.system;
  const summary = advantageSummary(item.system, names);
  const origin = fromOrigin && showsOrigin(actor) ? originOf(actor)?.displayName : undefined;
  const tip = tipOf(item.displayName, "advantages", {
    effect: summary.worth.map(({ text }) => text).join(" · "),
    scope: summary.subtitle,
    when: summary.condition || translate("SC.Tip.always"),
    source: origin ? translate("SC.Tip.origin", { name: origin }) : translate(`SC.Tip.own.${kind}`),
  });
  return { ...plainRow(item), ...summary, kind, tip };
}

export const ADVANTAGE: ItemPresentation = {
  sheet: AdvantageSheet,
  sheetName: "AdvantageSheet",
  listed: () => "always",
  needsFillingIn: true,
  row,
};
