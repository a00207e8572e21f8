// What the rows of gear and of powers have in common.
import { userRolls } from "../../../data/messages/use.ts";
import { translate } from "../../../platform/i18n.ts";
import { offeredUse } from "../../uses/in-sight.ts";
import { costText, useButtons, type UseButton } from "../../uses/row.ts";
import { captionOf } from "../names.ts";
import { plainRow, type Row, type RowContext } from "./presentation.ts";

export interface UsableRow extends Row {
  uses: UseButton[];
}

/** Its subtitle says what is rolled and what is paid. */
export function usableRow(item: Item.Implementation, { names, compose }: RowContext): UsableRow {
  const use = offeredUse(item);
  const rolled = use && userRolls(use) ? names.skills.nameOf(use.skill) || names.attributes.nameOf(use.attribute) : "";
  const resisted = use?.against === "resisted" ? translate("SC.Use.resisted") : "";
  return { ...plainRow(item), subtitle: captionOf(rolled, resisted, costText(item)), uses: useButtons(item, compose) };
}
