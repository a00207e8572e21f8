// E2, E3: the facts of the evening so far. What not every player may know is not in here, so no page can leak it.
import * as v from "valibot";
import { noteOf } from "../../books/account.ts";
import { accountOf } from "../../data/accounts.ts";
import { chanceLines, type ChanceLine } from "../../data/actors/chance-ledger.ts";
import { isCharacter, type Creature } from "../../data/actors/lookup.ts";
import { allClocks } from "../../data/clocks/lookup.ts";
import { allChecks, findCheck, madeAt, type CheckMessage, newestCardTime } from "../../data/messages/check-index.ts";
import { isConcealed } from "../../data/messages/concealment.ts";
import { participantOf } from "../../data/messages/participant.ts";
import { sum } from "../../rules/dice.ts";
import { experienceLines } from "../advancement/ledger.ts";
import { RESTARTED } from "../grants.ts";
import { party } from "../party.ts";
import { isCommonKnowledge, lacksCards } from "./gaps.ts";
import { luckIn, momentsIn, type Luck, type Moment } from "./moments.ts";
import { isAfter, lastEvening, linesAfter, type Ended } from "./record.ts";
import { allLedgers, eveningBefore } from "./start.ts";

export interface Member {
  name: string;
  earned: number;
  spent: number;
  experience: number;
  luck: Luck;
}

export interface ClockNews {
  name: string;
  size: number;
  value: number;
}

export interface Recap {
  /** When its first check was made. */
  since: number | null;
  isPartial: boolean;
  moments: Moment[];
  clocks: ClockNews[];
  members: Member[];
}

const shownClocks = (): ReturnType<typeof allClocks> => allClocks().filter(({ hidden }) => !hidden);

/** Whether this ledger line belongs to a concealed check. The line's own audience does not tell. */
function isOfConcealedCheck(id: string): boolean {
  const check = findCheck(id);
  return check !== undefined && isConcealed(check);
}

const Imported = v.object({ lines: v.array(v.string()) });

/** What an import has brought was not gained this evening. */
function eveningOf(last: Ended, actor: Creature): Ended {
  const imported = accountOf(actor, "closings").receipts.flatMap((receipt) => noteOf(Imported, receipt)?.lines ?? []);
  return { ...last, lines: [...last.lines, ...imported] };
}

function publicLines(last: Ended, actor: Creature): [string, ChanceLine][] {
  const lines = linesAfter(eveningOf(last, actor), chanceLines(actor));
  return lines.filter(([id, { audience, kind }]) => !audience.length && kind !== "writeOff" && !isOfConcealedCheck(id));
}

function memberOf(last: Ended, actor: Creature, checks: readonly CheckMessage[]): Member {
  const points = publicLines(last, actor).flatMap(([, line]) => (line.label.key === RESTARTED ? [] : line));
  const experience = linesAfter(eveningOf(last, actor), isCharacter(actor) ? experienceLines(actor) : {}).map(
    ([, line]) => line,
  );
  return {
    name: participantOf(actor).name,
    earned: sum(points.map(({ amount, paid }) => Math.max(0, amount + paid))),
    spent: sum(points.map(({ paid }) => paid)),
    experience: sum(experience.map(({ kind, amount }) => (kind === "award" ? amount : 0))),
    luck: luckIn(checks.filter(({ system }) => system.actor.uuid === actor.uuid)),
  };
}

/** The ledger knows of some cards that were deleted while no GM was there to note it. */
const hasLostCards = (last: Ended, actor: Creature): boolean =>
  publicLines(last, actor).some(([id, { kind }]) => kind === "check" && !game.messages.has(id));

export function recapSoFar(): Recap {
  const last = eveningBefore();
  const checks = allChecks()
    .filter((check) => isAfter(last, check) && isCommonKnowledge(check))
    .sort((a, b) => madeAt(a) - madeAt(b));
  return {
    since: checks[0] ? madeAt(checks[0]) : null,
    isPartial: lacksCards(last.number + 1) || party().some((actor) => hasLostCards(last, actor)),
    moments: momentsIn(checks),
    clocks: shownClocks()
      .filter(({ id, closed, value }) => !closed || value !== (last.clocks[id] ?? 0))
      .map(({ name, size, value }) => ({ name, size, value })),
    members: party().map((actor) => memberOf(last, actor, checks)),
  };
}

/** Where a recap that is written now stops, and so where the next begins. */
export function endedNow(): Ended {
  const last = lastEvening();
  const cards = game.messages.contents;
  const until = Math.max(newestCardTime(), last.until);
  return {
    number: last.number + 1,
    until,
    cards: cards.filter((card) => madeAt(card) === until).map(({ id }) => id),
    lines: allLedgers().flatMap((page) => Object.keys(page).slice(-1)),
    clocks: Object.fromEntries(shownClocks().map(({ id, value }) => [id, value])),
  };
}
