// The fields above the party's table, and the buttons in that table that move chance points by them.
import type { Creature } from "../../../data/actors/lookup.ts";
import { chanceInPlay } from "../../../data/settings.ts";
import { translate } from "../../../platform/i18n.ts";
import { Refusal, reporting } from "../../../platform/refusal.ts";
import { grantChance, resetChance } from "../../../play/grants.ts";
import type { Trait } from "../../../play/checks/options.ts";
import { party } from "../../../play/party.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { parseWholeNumber } from "../../../text/whole-number.ts";
import type { OptionGroup } from "../../options.ts";
import { readTrait, traitChoices } from "../../traits.ts";
import { ask } from "../../windows/prompt.ts";
import { actorOfRow, type RowClick, type Screen, type ScreenSection } from "./section.ts";

export function comparedTrait(screen: Screen): Trait | null {
  const compared = screen.typed("compared");
  return compared ? readTrait(compared) : null;
}

/** For the row's actor, or for the whole party from the row that names none. One refusal does not stop the rest. */
async function forActorsOf(row: DOMStringMap, act: (actor: Creature) => Promise<void>): Promise<void> {
  const actors = row.uuid ? [actorOfRow(row)] : party().filter(({ system }) => system.chance.enabled);
  await Promise.all(actors.map((actor) => reporting(() => act(actor))));
}

function movePoints({ screen, row }: RowClick, sign: 1 | -1): Promise<void> {
  const { max } = LIMITS.grant;
  const typed = screen.typed("amount");
  const amount = parseWholeNumber(typed) ?? 0;
  if (amount < 1 || amount > max) throw new Refusal("SC.Limit.grant", { min: 1, max, value: typed });
  return forActorsOf(row, (actor) => grantChance(actor, sign * amount, screen.typed("reason").trim()));
}

/** It asks for a reason of its own: the one above the table is that of the last points given. */
function reset({ row }: RowClick): void {
  const { uuid, name = "" } = row;
  const title = uuid ? "SC.Confirm.reset" : "SC.Screen.ResetAll.title";
  ask({
    heading: title,
    about: uuid ?? null,
    subject: translate("SC.Chance.title"),
    detail: translate(uuid ? "SC.Confirm.resetOne" : "SC.Screen.ResetAll.question", { name }),
    fields: [{ name: "reason", label: "SC.Screen.resetReason" }],
    button: title,
    answer: (entries) => forActorsOf(row, (actor) => resetChance(actor, entries.text("reason")?.trim())),
  });
}

export const TOOLS: ScreenSection<{ traits: OptionGroup[]; compared: string; showsChance: boolean }> = {
  id: "tools",
  view: (screen) => ({
    traits: traitChoices(party()),
    compared: screen.typed("compared"),
    showsChance: chanceInPlay(),
  }),
  actions: { grant: (click) => movePoints(click, 1), take: (click) => movePoints(click, -1), reset },
};
