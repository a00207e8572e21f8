// The forecast in words. It takes a moment, so the screen shows the last answer until the next is there.
import type { Creature } from "../../data/actors/lookup.ts";
import { participantOf } from "../../data/messages/participant.ts";
import { ruleSetsInPlay } from "../../data/settings.ts";
import { translate, translateCount } from "../../platform/i18n.ts";
import { Refusal, report } from "../../platform/refusal.ts";
import { forecast } from "../../play/forecast/forecast.ts";
import type { Forecast } from "../../rules/forecast/fights.ts";
import type { RuleSetId } from "../../rules/rule-sets.ts";
import { watchActors } from "../windows/watch-world.ts";

interface Answer {
  rules: RuleSetId;
  /** Ten fights, and whether the party wins each. */
  wins: boolean[];
  verdict: string;
  details: string[];
}

export interface Answers {
  list: Answer[];
  /** Why there are none. */
  problem: string;
  isStale: boolean;
}

const tenthsOf = (share: number): number => Math.round(share * 10);

/** More would bury the answer. */
const MOST_NAMED = 3;

function answerOf({ win, endless, rounds, falls }: Forecast, party: readonly Creature[], rules: RuleSetId): Answer {
  const tenths = tenthsOf(win);
  const wins = Array.from({ length: 10 }, (_, fight) => fight < tenths);
  if (tenthsOf(endless) === 10) return { rules, wins, verdict: translate("SC.Forecast.endless"), details: [] };
  const fallen = party
    .map((actor, index) => ({ name: participantOf(actor).name, tenths: tenthsOf(falls[index] ?? 0) }))
    .filter((each) => each.tenths)
    .sort((a, b) => b.tenths - a.tenths)
    .slice(0, MOST_NAMED)
    .map((each, place) => translate(place ? "SC.Forecast.fallsToo" : "SC.Forecast.falls", each));
  const details = [
    ...(tenthsOf(endless) ? [translate("SC.Forecast.endlessAtTimes", { tenths: tenthsOf(endless) })] : []),
    fallen.length ? `${fallen.join(", ")}.` : translate("SC.Forecast.nobodyFalls"),
  ];
  return { rules, wins, verdict: translateCount("SC.Forecast.wins", rounds, { tenths }), details };
}

async function workOut(party: Creature[], foes: Creature[], signal: AbortSignal): Promise<Answers> {
  const list: Answer[] = [];
  try {
    for (const rules of ruleSetsInPlay())
      list.push(answerOf(await forecast(party, foes, { rules }, signal), party, rules));
    return { list, problem: "", isStale: false };
  } catch (error) {
    if (error instanceof Refusal) return { list: [], problem: error.message, isStale: false };
    throw error;
  }
}

let shown: Answers = { list: [], problem: "", isStale: true };
/** Whom the latest forecast is about. Blank once any actor or rule has changed. */
let asked = "";
let underWay: AbortController | undefined;

watchActors(() => (asked = ""));

/** What there is to show now. `onAnswer` is called when that has changed. */
export function answersFor(party: Creature[], foes: Creature[], onAnswer: () => void): Answers {
  const question = JSON.stringify([party, foes].map((side) => side.map(({ uuid }) => uuid)));
  if (question === asked) return shown;
  asked = question;
  underWay?.abort();
  const { signal } = (underWay = new AbortController());
  workOut(party, foes, signal).then(
    (answers) => {
      if (signal.aborted) return;
      shown = answers;
      onAnswer();
    },
    (error: unknown) => signal.aborted || report(error),
  );
  return (shown = { ...shown, isStale: true });
}
