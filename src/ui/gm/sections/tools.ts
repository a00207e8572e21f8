// The fields above the party's table, and the buttons in that table that move chance points by them.
import type { Creature } from "../../../data/actors/lookup.ts";
import { Refusal, reporting } from "../../../platform/refusal.ts";
import { party } from "../../../play/party.ts";
import { grantChance, resetChance } from "../../../play/grants.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { parseWholeNumber } from "../../../text/whole-number.ts";
import { confirms } from "../../windows/confirm.ts";
import { readTrait, traitChoices, type Trait, type TraitGroup } from "../../traits.ts";
import { actorOfRow, type Click, type Screen, type Section } from "./section.ts";

export function comparedTrait(screen: Screen): Trait | null {
  const compared = screen.typed("compared");
  return compared ? readTrait(compared) : null;
}

/** For the row's actor, or for the whole party from the row that names none. One refusal does not stop the rest. */
async function forActorsOf(row: DOMStringMap, act: (actor: Creature) => Promise<void>): Promise<void> {
  const actors = row.uuid ? [actorOfRow(row)] : party().filter(({ system }) => system.chance.enabled);
  await Promise.all(actors.map((actor) => reporting(() => act(actor))));
}

function movePoints({ screen, row }: Click, sign: 1 | -1): Promise<void> {
  const { max } = LIMITS.grant;
  const typed = screen.typed("amount");
  const amount = parseWholeNumber(typed) ?? 0;
  if (amount < 1 || amount > max) throw new Refusal("SC.Limit.grant", { min: 1, max, value: typed });
  return forActorsOf(row, (actor) => grantChance(actor, sign * amount, screen.typed("reason").trim()));
}

async function reset({ screen, row }: Click): Promise<void> {
  const asking = row.uuid
    ? confirms("SC.Confirm.reset", "SC.Confirm.resetOne", { name: row.name ?? "" })
    : confirms("SC.Screen.ResetAll.title", "SC.Screen.ResetAll.question");
  if (!(await asking)) return;
  await forActorsOf(row, (actor) => resetChance(actor, screen.typed("reason").trim()));
}

export const TOOLS: Section<{ traits: TraitGroup[]; compared: string }> = {
  id: "tools",
  view: (screen) => ({ traits: traitChoices(party()), compared: screen.typed("compared") }),
  actions: { grant: (click) => movePoints(click, 1), take: (click) => movePoints(click, -1), reset },
};
