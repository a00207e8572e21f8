// The single fields of the house rules. Window, saving and an import's preview all follow from this table.
import { houseRules, type HouseRules } from "../../../data/house-rules.ts";
import { EXAMPLE_CREATION } from "../../../data/house-rules/example.ts";
import { translate } from "../../../platform/i18n.ts";
import { RULE_SET_IDS } from "../../../rules/rule-sets.ts";
import type { Option } from "../../options.ts";
import { ATTRIBUTES, choicesAmong, skillChoices, translated, type ListColumn, type Context } from "./lists.ts";
import type { EditorPage } from "./pages.ts";

/** Its `property` is its path in the house rules. */
interface SingleField extends ListColumn {
  page: EditorPage;
  /** Has `SC.HouseRules.<panel>.title` and `.hint`. */
  panel: string;
  /** A translation key. */
  placeholder?: string;
  /** A class that places it. */
  look?: string;
}

const inPanel = (page: EditorPage, panel: string, fields: Omit<SingleField, "page" | "panel">[]): SingleField[] =>
  fields.map((field) => ({ ...field, page, panel }));

const traitChoices = (context: Context): Option[] => [
  ...choicesAmong(ATTRIBUTES, context.entriesOf(ATTRIBUTES), translate("SC.Term.attributes")),
  ...skillChoices(context),
];

const creation = (
  key: keyof typeof EXAMPLE_CREATION,
  limit: ListColumn["limit"],
  about?: ListColumn["about"],
): ListColumn => ({
  property: `creation.${key}`,
  label: `SC.HouseRules.creation.${key}`,
  limit,
  about,
});

const price = (what: keyof HouseRules["prices"]): ListColumn => ({
  property: `prices.${what}`,
  label: `SC.Game.price.${what}`,
  kind: "formula",
});

const cap = (what: keyof HouseRules["caps"]): ListColumn => ({
  property: `caps.${what}`,
  label: `SC.HouseRules.prices.cap.${what}`,
  limit: "value",
});

export const FIELDS = [
  ...inPanel("rules", "tableAids", [
    { property: "initiative.trait", label: "SC.HouseRules.initiativeTrait", choices: traitChoices, look: "first" },
    {
      property: "initiative.rules",
      label: "SC.HouseRules.initiativeRules",
      choices: translated(RULE_SET_IDS, "SC.Rules"),
      about: "both",
    },
  ]),
  ...inPanel("campaign", "money", [
    { property: "shopShare", label: "SC.HouseRules.money.shopShare", limit: "percent" },
    creation("money", "count"),
  ]),
  ...inPanel("values", "formulas", [
    {
      property: "healthMax",
      label: "SC.HouseRules.healthMax",
      kind: "formula",
      placeholder: "SC.HouseRules.healthByHand",
    },
  ]),
  ...inPanel("characters", "creation", [
    creation("attributeStart", "value"),
    creation("attributePoints", "points"),
    creation("attributeMax", "value"),
    creation("skillPoints", "points"),
    creation("skillMax", "value"),
    creation("passionMax", "value", "training"),
    creation("passions", "points", "training"),
    creation("experienced", "points", "training"),
    creation("freeAdvantages", "points"),
    creation("disadvantages", "points"),
    creation("powers", "points"),
  ]),
  ...inPanel("characters", "prices", [
    price("skill"),
    price("attribute"),
    price("advantage"),
    price("power"),
    cap("attribute"),
    cap("skill"),
  ]),
];

/** What the fields start from. A world without limits of creation is offered those of the example set. */
export const offeredRules = (): HouseRules =>
  structuredClone({ ...houseRules(), creation: houseRules().creation ?? EXAMPLE_CREATION });
