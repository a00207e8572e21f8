// The request window's view.
import { worldHasUses } from "../../data/actors/in-sight.ts";
import type { Creature } from "../../data/actors/lookup.ts";
import { hasAmount } from "../../data/consequences.ts";
import { usesAid } from "../../data/house-rules.ts";
import { ruleSetsInPlay, trainingInPlay } from "../../data/settings.ts";
import { VISIBILITIES, type Visibility } from "../../platform/generation.ts";
import { compareText, literalLabel } from "../../platform/i18n.ts";
import { traitsIn } from "../../play/checks/best.ts";
import type { CheckOptions } from "../../play/checks/options.ts";
import { creaturesAmong } from "../../play/party.ts";
import type { Need } from "../../rules/group.ts";
import type { RuleSetId } from "../../rules/rule-sets.ts";
import { clockChoices } from "../clocks/view.ts";
import { conditionOptions } from "../conditions/view.ts";
import type { Option, OptionGroup } from "../options.ts";
import { traitValue } from "../traits.ts";
import { offerTitle } from "../wording.ts";
import { opponentChoices, situationChoices, type OpponentChoices } from "./request-choices.ts";
import { NEED_CHOICES } from "./request-form.ts";
import { oddsTable, pointedChart, type OddsTable, type PointedChart, type Pointer } from "./request-odds.ts";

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
