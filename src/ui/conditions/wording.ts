// What a condition does and how long it lasts, in words.
import { type Condition, HEALTH, resourceName } from "../../data/house-rules.ts";
import { formulaInWords } from "../../data/formulas.ts";
import { translate, translateCount } from "../../platform/i18n.ts";
import type { Lasting } from "../../play/conditions/lasting.ts";
import { changesOfCondition, changeText } from "../sheets/changes.ts";
import { namesFor } from "../sheets/names.ts";
import { worthTexts } from "../sheets/worth.ts";

/** "3 rounds", "this fight". Blank for what lasts until it is removed. */
export function lastingText({ duration, rounds }: Lasting): string {
  if (duration === "untilRemoved") return "";
  return duration === "rounds"
    ? translateCount("SC.Conditions.rounds", rounds)
    : translate(`SC.Conditions.${duration}`);
}

function tickText({ tick, tickKind, tickResource }: Condition): string {
  const terms = { name: resourceName(tickResource), amount: formulaInWords(tick) };
  const what = translate(`SC.Use.Deals.${tickResource === HEALTH ? "health." : ""}${tickKind}`, terms);
  return translate("SC.Conditions.eachTurn", { what });
}

export function doingsOf(condition: Condition): string[] {
  const doings = [
    ...worthTexts(condition).map(({ text }) => text),
    ...changesOfCondition(condition, namesFor(null)).map(changeText),
    condition.tick && tickText(condition),
    condition.incapacitates && translate("SC.Tip.incapacitates"),
    condition.endsOnHarm && translate("SC.Conditions.endsOnHarm"),
  ];
  return doings.flatMap((doing) => doing || []);
}
