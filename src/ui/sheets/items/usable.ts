// What the rows of gear and of powers have in common.
import { userRolls } from "../../../data/messages/use.ts";
import { offeredUse } from "../../uses/in-sight.ts";
import { costText, useButtons, type UseButton } from "../../uses/row.ts";
import { captionOf } from "../names.ts";
import { plainRow, type Row, type RowContext } from "./presentation.ts";

export interface UsableRow extends Row {
  uses: UseButton[];
}

/** Its subtitle says what the user rolls and pays. */
export function usableRow(item: Item.Implementation, { names, compose }: RowContext): UsableRow {
  const use = offeredUse(item);
  const rolled = use && userRolls(use) ? names.skills.nameOf(use.skill) || names.attributes.nameOf(use.attribute) : "";
  return { ...plainRow(item), subtitle: captionOf(rolled, costText(item)), uses: useButtons(item, compose) };
}
