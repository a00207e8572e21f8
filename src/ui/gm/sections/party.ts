// The party's table, with a column for the skill or attribute that the GM is comparing.
import type { Creature } from "../../../data/actors/lookup.ts";
import {
  attributeAbbreviation,
  attributeKeys,
  attributeName,
  houseRules,
  resourceKeys,
  resourceName,
} from "../../../data/house-rules.ts";
import { participantOf, type Participant } from "../../../data/messages/participant.ts";
import { chanceInPlay, ruleSetsInPlay, trainingInPlay } from "../../../data/settings.ts";
import { rankTraits } from "../../../play/checks/best.ts";
import type { Trait } from "../../../play/checks/options.ts";
import { party } from "../../../play/party.ts";
import type { Training } from "../../../rules/advantages.ts";
import { meanResultOf } from "../../../rules/check.ts";
import type { RuleSetId } from "../../../rules/rule-sets.ts";
import { conditionsOf, type ConditionsView } from "../../conditions/view.ts";
import { openRestWindow } from "../../rests/rest-window.ts";
import { restButton, type RestButton } from "../../rests/wording.ts";
import { shortFormulaText } from "../../wording.ts";
import { resourceFields, SAVES_RESOURCES, type ResourceField } from "./resources.ts";
import { actorOfRow, type Screen, type ScreenSection } from "./section.ts";
import { comparedTrait } from "./tools.ts";

interface Rank {
  rules: RuleSetId;
  size: string;
  training: Training;
  best: boolean;
}

interface Member extends Participant {
  resources: ResourceField[];
  chance: { enabled: boolean; value: number };
  values: number[];
  ranks: Rank[];
  /** Null while there are none, so that the table stays low. */
  conditions: ConditionsView | null;
}

interface PartyView {
  compares: boolean;
  /** Their names. */
  resources: string[];
  showsChance: boolean;
  /** All but that of the chance points. */
  columns: number;
  attributes: { name: string; short: string }[];
  members: Member[];
  rests: RestButton[];
}

/** Each actor's standing in a skill under one rule set. The sets can differ on who is best. */
function ranking(actors: readonly Creature[], trait: Trait, rules: RuleSetId): (Rank | undefined)[] {
  // As if they rolled against each other, so that advantages show in the formula.
  const checks = actors.map((actor) => rankTraits(actor, [trait], { rules }, { opposed: true })[0]?.check);
  const means = checks.map((check) => (check ? meanResultOf(check) : -Infinity));
  const [worst, best] = [Math.min(...means), Math.max(...means)];
  return checks.map(
    (check, index) =>
      check && {
        rules,
        size: shortFormulaText(check),
        training: trainingInPlay() ? check.training : "untrained",
        best: best > worst && means[index] === best,
      },
  );
}

function view(screen: Screen): PartyView {
  const actors = party();
  const compared = comparedTrait(screen);
  const keys = attributeKeys();
  const resources = resourceKeys().map((key) => resourceName(key));
  const rankings = compared ? ruleSetsInPlay().map((rules) => ranking(actors, compared, rules)) : [];
  return {
    compares: Boolean(compared),
    resources,
    showsChance: chanceInPlay(),
    columns: 1 + keys.length + Number(Boolean(compared)) + resources.length,
    attributes: keys.map((key) => {
      const name = attributeName(key);
      return { name, short: attributeAbbreviation(key) };
    }),
    rests: houseRules().rests.map(restButton),
    members: actors.map((actor, index) => {
      const { chance, attributes } = actor.system;
      return {
        ...participantOf(actor),
        resources: resourceFields(actor),
        chance: { enabled: chance.enabled, value: chance.value },
        values: keys.map((key) => attributes[key]?.value ?? 0),
        ranks: rankings.flatMap((ranks) => ranks[index] ?? []),
        conditions: conditionsOf(actor, false) && conditionsOf(actor, true),
      };
    }),
  };
}

export const PARTY: ScreenSection<PartyView> = {
  id: "party",
  view,
  actions: {
    openSheet: ({ row }) => actorOfRow(row).sheet?.render(true),
    rest: ({ button }) => openRestWindow(button.dataset.key ?? ""),
  },
  ...SAVES_RESOURCES,
};
