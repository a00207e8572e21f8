// What the request window offers to choose from.
import { findCreature, type Creature } from "../../data/actors/lookup.ts";
import { labelText, translate } from "../../platform/i18n.ts";
import { orRefusal, Refusal } from "../../platform/refusal.ts";
import { rankTraits, traitsIn } from "../../play/checks/best.ts";
import { compose } from "../../play/checks/compose.ts";
import { opponentOptions } from "../../play/requests/opponent.ts";
import type { CheckOptions } from "../../play/checks/options.ts";
import { situationsOf } from "../../play/checks/situations.ts";
import { toSpelling } from "../../text/identifier.ts";
import type { Option, OptionGroup } from "../options.ts";
import { opponentsOf } from "../rolling/opponents.ts";
import { traitChoices } from "../traits.ts";

export interface TraitList {
  groups: OptionGroup[];
  chosen: string;
  isFruitless: boolean;
}

function narrowed(groups: readonly OptionGroup[], keep: (choice: Option) => boolean): OptionGroup[] {
  return groups
    .map((group) => ({ ...group, choices: group.choices.filter(keep) }))
    .filter(({ choices }) => choices.length);
}

/** The list as a search leaves it. Its first find takes the place of a choice that has dropped out. */
export function searchTraits(all: readonly OptionGroup[], search: string, chosen: string): TraitList {
  const groups = narrowed(all, ({ label }) => toSpelling(label).includes(toSpelling(search)));
  const values = groups.flatMap(({ choices }) => choices.map(({ value }) => value));
  const [first] = values;
  if (!first) return { groups: narrowed(all, ({ value }) => value === chosen), chosen, isFruitless: true };
  return { groups, chosen: values.includes(chosen) ? chosen : first, isFruitless: false };
}

/** The conditions that would matter to one of the asked, in one of the rolls on offer. */
export function situationChoices(actors: readonly Creature[], options: CheckOptions): Option[] {
  const candidates = actors.flatMap((actor) => rankTraits(actor, traitsIn(options), options));
  return situationsOf(candidates.flatMap(({ check }) => check.conditional)).map(({ label, identifiers }) => ({
    value: identifiers.join(" "),
    label: labelText(label),
  }));
}

export interface OpponentChoices {
  groups: OptionGroup[];
  /** Null until an opponent is chosen. `fitting` names what it rolls if the GM picks nothing. */
  rolls: { groups: OptionGroup[]; fitting: string } | null;
}

export function opponentChoices(actors: readonly Creature[], options: CheckOptions): OpponentChoices {
  const groups = opponentsOf(...actors);
  const opponent = findCreature(options.against?.actor ?? "");
  if (!opponent) return { groups, rolls: null };
  const check = orRefusal(() => compose(opponent, opponentOptions({ actor: opponent.uuid }, options, actors)));
  const name = check instanceof Refusal ? "–" : labelText(check.title);
  return { groups, rolls: { groups: traitChoices([opponent]), fitting: translate("SC.Ask.fitting", { name }) } };
}
