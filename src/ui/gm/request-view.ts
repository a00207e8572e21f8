// What the request window shows, and what it offers to choose from.
import { worldHasUses } from "../../data/actors/in-sight.ts";
import { type Creature, findCreature } from "../../data/actors/lookup.ts";
import { hasAmount } from "../../data/consequences.ts";
import { usesAid } from "../../data/house-rules.ts";
import { ruleSetsInPlay, trainingInPlay } from "../../data/settings.ts";
import { VISIBILITIES, type Visibility } from "../../platform/generation.ts";
import { compareText, labelText, literalLabel, translate } from "../../platform/i18n.ts";
import { unlessRefused } from "../../platform/refusal.ts";
import { rankTraits, traitsIn } from "../../play/checks/best.ts";
import { compose } from "../../play/checks/compose.ts";
import type { CheckOptions } from "../../play/checks/options.ts";
import { situationsOf } from "../../play/checks/situations.ts";
import { creaturesAmong } from "../../play/party.ts";
import { opponentOptions } from "../../play/requests/opponent.ts";
import type { Need } from "../../rules/group.ts";
import type { RuleSetId } from "../../rules/rule-sets.ts";
import { toSpelling } from "../../text/identifier.ts";
import { clockChoices } from "../clocks/view.ts";
import { conditionOptions } from "../conditions/view.ts";
import type { Option, OptionGroup } from "../options.ts";
import { opponentsOf } from "../rolling/opponents.ts";
import { traitChoices, traitValue } from "../traits.ts";
import { offerTitle } from "../wording.ts";
import { NEED_CHOICES } from "./request-form.ts";
import { oddsTable, pointedChart, type OddsTable, type PointedChart, type Pointer } from "./request-odds.ts";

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
function situationChoices(actors: readonly Creature[], options: CheckOptions): Option[] {
  const candidates = actors.flatMap((actor) => rankTraits(actor, traitsIn(options), options));
  return situationsOf(candidates.flatMap(({ check }) => check.conditional)).map(({ label, identifiers }) => ({
    value: identifiers.join(" "),
    label: labelText(label),
  }));
}

interface OpponentChoices {
  groups: OptionGroup[];
  /** Null until an opponent is chosen. `fitting` names what it rolls if the GM picks nothing. */
  rolls: { groups: OptionGroup[]; fitting: string } | null;
}

function opponentChoices(actors: readonly Creature[], options: CheckOptions): OpponentChoices {
  const groups = opponentsOf(...actors);
  const opponent = findCreature(options.against?.actor ?? "");
  if (!opponent) return { groups, rolls: null };
  const check = unlessRefused(() => compose(opponent, opponentOptions({ actor: opponent.uuid }, options, actors)));
  const name = check ? labelText(check.title) : "–";
  return { groups, rolls: { groups: traitChoices([opponent]), fitting: translate("SC.Ask.fitting", { name }) } };
}

/** What the GM has chosen so far. */
interface RequestDraft {
  actors: Creature[];
  options: CheckOptions;
  traits: OptionGroup[];
  /** The values of the traits that are offered beside the one that is chosen in the list. */
  kept: readonly string[];
  pointer: Pointer;
}

export interface DraftView {
  options: CheckOptions;
  title: string;
  kept: { value: string; text: string }[];
  ruleSets: RuleSetId[];
  offersMinor: boolean;
  visibilities: readonly Visibility[];
  needs: readonly Need[];
  situations: Option[];
  clocks: Option[];
  /** Null in a world without uses. */
  hazard: { mayHarm: boolean; hasHarm: boolean; conditions: Option[] } | null;
  opponents: OpponentChoices;
  everyone: { uuid: string; name: string }[];
  table: OddsTable;
  pointed: PointedChart | null;
}

const hazardChoices = ({ consequences = [] }: CheckOptions): DraftView["hazard"] => ({
  mayHarm: usesAid("health"),
  hasHarm: consequences.some(hasAmount),
  conditions: conditionOptions(),
});

export function draftView({ actors, options, traits, kept, pointer }: RequestDraft): DraftView {
  const names = new Map(traits.flatMap(({ choices }) => choices.map(({ value, label }) => [value, label])));
  const nameOf = (value: string): string => names.get(value) ?? value;
  const [first, ...alternatives] = traitsIn(options).map((trait) => ({
    title: literalLabel(nameOf(traitValue(trait))),
  }));
  return {
    options,
    title: first ? offerTitle({ ...first, alternatives }) : "",
    kept: kept.map((value) => ({ value, text: nameOf(value) })),
    ruleSets: ruleSetsInPlay(),
    offersMinor: trainingInPlay(),
    visibilities: VISIBILITIES,
    needs: usesAid("groupChecks") ? NEED_CHOICES : [],
    situations: situationChoices(actors, options),
    clocks: clockChoices(),
    hazard: worldHasUses() ? hazardChoices(options) : null,
    opponents: opponentChoices(actors, options),
    everyone: creaturesAmong(game.actors)
      .sort((a, b) => compareText(a.name, b.name))
      .map(({ uuid, name }) => ({ uuid, name })),
    table: oddsTable(actors, options),
    pointed: pointedChart(actors, options, pointer),
  };
}
