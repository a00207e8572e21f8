// Puts episodes into sentences. These fit one name or several, and any gender, in every language.
import { formatList, formatNumber, translate, type Placeholders } from "../../platform/i18n.ts";
import type { Effect } from "./effects.ts";
import type { Episode } from "./episodes.ts";
import { isTurningPoint, type Turn } from "./turns.ts";

export interface Sentence {
  text: string;
  /** The GM's own words. */
  isNote?: boolean;
}

type Say = (phrase: string, placeholders?: Placeholders) => Sentence;

/** A phrase has several wordings, numbered from 1, and they take turns. */
function newVoice(): Say {
  const last = new Map<string, number>();
  return (phrase, placeholders) => {
    const key = `SC.Story.${phrase}`;
    const next = (last.get(key) ?? 0) + 1;
    const wording = game.i18n.has(`${key}.${next}`) ? next : 1;
    last.set(key, wording);
    return { text: translate(`${key}.${wording}`, placeholders) };
  };
}

/** Users' text runs on into the next sentence. */
const withFullStop = (text: string): string => (/[\p{L}\p{N})]$/u.test(text) ? `${text}.` : text);

const namesOf = (people: readonly { name: string }[]): string => formatList(people.map(({ name }) => name));

/** One sentence for all of them, or none for nobody. */
const sayOfAll = (say: Say, phrase: string, people: readonly { name: string }[], more?: Placeholders): Sentence[] =>
  people.length ? [say(phrase, { names: namesOf(people), ...more })] : [];

function tellTurn(say: Say, { name, critical, note, cost, turned, byAHair }: Turn): Sentence[] {
  const sentences = [
    turned && say("turned", { name, from: formatNumber(turned.from), to: formatNumber(turned.to) }),
    critical && say(turned ? "turnedCritical" : critical, { names: name }),
    !turned && byAHair !== null && say("byAHair", { name, total: formatNumber(byAHair) }),
    note && { text: withFullStop(note), isNote: true },
    cost && say(critical ? "stillCost" : "cost", { name, cost: withFullStop(cost) }),
  ];
  return sentences.flatMap((sentence) => sentence || []);
}

const isNoteworthy = (turn: Turn): boolean => isTurningPoint(turn) || turn.byAHair !== null;

/** Criticals of which there is no more to say share a sentence. */
function tellTurns(say: Say, turns: readonly Turn[]): Sentence[] {
  const bare = turns.filter(({ critical, note, cost, turned }) => critical && !note && !cost && !turned);
  const shared = ["criticalFailure", "criticalSuccess"].flatMap((outcome) => {
    const alike = bare.filter(({ critical }) => critical === outcome);
    return sayOfAll(say, outcome, alike);
  });
  const own = turns.filter((turn) => isNoteworthy(turn) && !bare.includes(turn));
  return [...shared, ...own.flatMap((turn) => tellTurn(say, turn))];
}

/** How it went for those who have no turn of their own. */
function tellOthers(say: Say, turns: readonly Turn[]): Sentence[] {
  const others = turns.filter((turn) => !isNoteworthy(turn));
  const winners = others.filter(({ succeeded }) => succeeded === true);
  const losers = others.filter(({ succeeded }) => succeeded === false);
  if (winners.length && losers.length) return [say("mixed", { winners: namesOf(winners), losers: namesOf(losers) })];
  return [...sayOfAll(say, "won", winners), ...sayOfAll(say, "lost", losers)];
}

function tellGroup(
  say: Say,
  { succeeded, winners, isUnanimous }: NonNullable<Episode["group"]>,
  turns: readonly Turn[],
): Sentence {
  if (!winners.length) return say("nobodyWon");
  if (isUnanimous) return say("allWon");
  const named = turns.filter(isNoteworthy).map(({ name }) => name);
  if (succeeded && winners.every((name) => named.includes(name))) return say("groupFollowed");
  return say(succeeded ? "groupWon" : "groupLost", { names: formatList(winners) });
}

/** Targets that have met the same fate share a sentence. */
function tellFates(say: Say, phrase: string, effects: readonly Effect[], kind: "wounds" | "others"): Sentence[] {
  const fates = new Set(effects.map((effect) => effect[kind]).filter(Boolean));
  return [...fates].flatMap((fate) => {
    const alike = effects.filter((effect) => effect[kind] === fate);
    return sayOfAll(say, phrase, alike, { fate });
  });
}

function tellEffects(say: Say, effects: readonly Effect[]): Sentence[] {
  const felled = effects.filter(({ isFelled }) => isFelled);
  const spared = effects.filter(({ wounds, others }) => !wounds && !others);
  return [
    ...tellFates(say, "hurt", effects, "wounds"),
    ...tellFates(say, "affected", effects, "others"),
    ...sayOfAll(say, "felled", felled),
    ...sayOfAll(say, "spared", spared),
  ];
}

function tellOutcome(say: Say, { turns, group, effects, isDuel }: Episode): Sentence[] {
  if (effects?.length) return tellEffects(say, effects);
  if (group) return [tellGroup(say, group, turns)];
  // One side's turn says how it went for the other.
  return isDuel && turns.some(isNoteworthy) ? [] : tellOthers(say, turns);
}

/** A narrator remembers what it has said, so each page needs its own. */
export function newNarrator(): (episode: Episode) => Sentence[] {
  const say = newVoice();
  return (episode) => [
    ...(episode.isDecisive ? [say("decisive")] : []),
    ...tellTurns(say, episode.turns),
    ...tellOutcome(say, episode),
  ];
}
