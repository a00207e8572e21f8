import type { AdvantageData } from "../../../data/items/advantage.ts";
import { featureInPlay, ruleSetsInPlay } from "../../../data/settings.ts";
import { isAdvantage } from "../../../documents/item.ts";
import { formatList, formatSigned, labelText, translate } from "../../../platform/i18n.ts";
import { worthOf } from "../../../rules/advantages.ts";
import { EDGES, type Edge } from "../../../rules/edge.ts";
import { ruleSet, type RuleSetId } from "../../../rules/rule-sets.ts";
import { SystemItemSheet, type ItemDetails } from "../item-sheet.ts";
import type { Names } from "../names.ts";
import { pickerOf, type Picker } from "../picker.ts";
import { plainRow, type ItemPresentation, type Row, type RowContext } from "./presentation.ts";

const SCOPES = ["attributes", "domains", "skills"] as const;

interface Summary {
  subtitle: string;
  condition: string;
  worth: { rules: RuleSetId; text: string }[];
}

interface AdvantageDetails extends ItemDetails, Summary {
  kinds: readonly Edge[];
  sizes: { rules: RuleSetId; size: number }[];
  offersEdge: boolean;
  scope: Picker;
}

interface AdvantageRow extends Row, Summary {
  kind: Edge;
}

/** What it applies to, and what it is worth there. */
export function summaryOf(advantage: AdvantageData, names: Names): Summary {
  const scope = SCOPES.flatMap((list) => advantage[list].map(names[list].nameOf));
  const worth = ruleSetsInPlay().flatMap((rules) => {
    const { value, edge } = worthOf(advantage, rules);
    // What helps a pool lowers its difficulty (P4).
    const amount = formatSigned(ruleSet(rules).shiftsMove === "difficulty" ? -value : value);
    const texts = [
      value && translate(`SC.Sheet.Worth.${rules}`, { amount }),
      edge && translate(`SC.Sheet.Worth.${edge}`),
    ];
    return texts.flatMap((text) => (text ? { rules, text } : []));
  });
  const condition = labelText(advantage.conditionLabel);
  return { subtitle: formatList(scope) || translate("SC.Sheet.Worth.everyCheck"), condition, worth };
}

class AdvantageSheet extends SystemItemSheet {
  protected override details(names: Names): AdvantageDetails | ItemDetails {
    const { item } = this;
    if (!isAdvantage(item)) return super.details(names);
    const stored = item.system._source;
    return {
      ...super.details(names),
      ...summaryOf(item.system, names),
      kinds: EDGES,
      sizes: ruleSetsInPlay().map((rules) => ({ rules, size: stored[rules] })),
      offersEdge: featureInPlay("edge"),
      scope: pickerOf(item, names, SCOPES),
    };
  }
}

function row(item: Item.Implementation, { names }: RowContext): AdvantageRow | Row {
  if (!isAdvantage(item)) return plainRow(item);
  return { ...plainRow(item), ...summaryOf(item.system, names), kind: item.system.kind };
}

export const ADVANTAGE: ItemPresentation = {
  sheet: AdvantageSheet,
  sheetName: "AdvantageSheet",
  listed: () => "always",
  needsFillingIn: true,
  row,
};
