// The odds that one clock fills before another, by the fields of the GM screen.
import type { Clock } from "../../data/clocks/clock.ts";
import { attributeKeys } from "../../data/house-rules.ts";
import { readNumber } from "../../data/limits.ts";
import { allChecks } from "../../data/messages/check-index.ts";
import { ruleSetFor, ruleSetsInPlay, standingDifficulty } from "../../data/settings.ts";
import { formatPercent, translate } from "../../platform/i18n.ts";
import { orRefusal, Refusal } from "../../platform/refusal.ts";
import { compose } from "../../play/checks/compose.ts";
import { party } from "../../play/party.ts";
import { allRequests } from "../../play/requests/replies.ts";
import { raceOdds } from "../../rules/clock-odds.ts";
import type { RuleSetId } from "../../rules/rule-sets.ts";
import { actorOption, type Option, type OptionGroup } from "../options.ts";
import { readTrait, traitChoices, traitValue } from "../traits.ts";
import { clockChoices } from "./view.ts";

export interface RaceView {
  clocks: Option[];
  members: Option[];
  traits: OptionGroup[];
  ruleSets: RuleSetId[];
  chosen: { clock: string; danger: string; member: string; trait: string; rules: RuleSetId };
  /** The standing difficulty, which counts while none is typed. */
  standing?: number;
  /** Blank where `text` says what is missing. */
  percent: string;
  text: string;
}

const leftOn = ({ size, value }: Clock): number => size - value;

/** Clocks in the roles that they last had, where a request or check has named them. Else the oldest is the goal. */
function usualRace(open: readonly Clock[]): { clock?: Clock; danger?: Clock } {
  const named = [...allChecks(), ...allRequests()].map(({ system }) => system);
  const lastAs = (role: "clock" | "danger", other?: Clock): Clock | undefined =>
    named.flatMap((each) => open.find((clock) => clock.id === each[role] && clock !== other) ?? []).at(-1);
  const danger = lastAs("danger");
  const clock = lastAs("clock", danger) ?? open.find((other) => other !== danger);
  return { clock, danger };
}

/** Null without two open clocks and a character. `typed` gives what stands in a field. */
export function raceView(open: readonly Clock[], typed: (field: string) => string): RaceView | null {
  const members = party();
  const usual = usualRace(open);
  const clock = open.find(({ id }) => id === typed("raceClock")) ?? usual.clock;
  const danger =
    open.find(({ id }) => id === typed("raceDanger")) ??
    [usual.danger, ...open].find((other) => other && other !== clock);
  const member = members.find(({ uuid }) => uuid === typed("raceMember")) ?? members[0];
  if (!clock || !danger || !member || open.length < 2) return null;
  const rules = ruleSetsInPlay().find((id) => id === typed("raceRules")) ?? ruleSetFor();
  const trait = typed("raceTrait") || traitValue({ attribute: attributeKeys()[0] });
  const standing = standingDifficulty(rules)?.difficulty;

  const odds = orRefusal(() => {
    if (clock === danger) throw new Refusal("SC.Clock.Refusal.same");
    const difficulty = readNumber("difficulty", typed("raceDifficulty")) ?? standing;
    if (!difficulty) throw new Refusal("SC.Clock.Race.needsDifficulty");
    const check = compose(member, { rules, difficulty, ...readTrait(trait) });
    return raceOdds(check, { clock: leftOn(clock), danger: leftOn(danger) });
  });
  return {
    clocks: clockChoices(),
    members: members.map(actorOption),
    traits: traitChoices([member]),
    ruleSets: ruleSetsInPlay(),
    chosen: { clock: clock.id, danger: danger.id, member: member.uuid, trait, rules },
    standing,
    percent: odds instanceof Refusal ? "" : formatPercent(odds),
    text:
      odds instanceof Refusal
        ? odds.message
        : translate("SC.Clock.Race.odds", { clock: clock.name, danger: danger.name }),
  };
}
