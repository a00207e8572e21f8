// The condition that the cost of a "success, but…" gives (S4).
import type { CheckMessage } from "../../data/messages/check-index.ts";
import { translate, type Label } from "../../platform/i18n.ts";
import { hinderingCondition } from "../../play/conditions/borne.ts";
import type { Field } from "../windows/prompt.ts";
import { conditionChoices } from "./view.ts";

/** The stock cost "your next check will be harder". */
const SPENT = "SC.Cost.13";

/** No field in a world without conditions. */
export function costConditionField({ system }: CheckMessage): Field[] {
  const conditions = conditionChoices().map(({ key, name }) => ({ value: key, label: name }));
  const choices = [{ value: "", label: translate("SC.Conditions.none") }, ...conditions];
  const value = system.hasCost ? system.costCondition : "";
  return conditions.length ? [{ name: "condition", label: "SC.Conditions.costGives", choices, value }] : [];
}

export const conditionOfCost = (cost: Label, picked = ""): string =>
  picked || (cost.key === SPENT ? (hinderingCondition()?.key ?? "") : "");
