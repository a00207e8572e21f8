// Which episodes a recap tells: every turning point (E2), and a few more of each kind that a group talks about.
import { sum } from "../../rules/dice.ts";
import type { Effect } from "./effects.ts";
import type { Episode } from "./episodes.ts";
import { isTurningPoint } from "./turns.ts";

interface Highlight {
  most: number;
  /** 0 where an episode is not of this kind. Of equal ones the later are told, since evenings build up. */
  weigh(episode: Episode): number;
}

const totalOf = ({ effects }: Episode, weigh: (effect: Effect) => number): number => sum((effects ?? []).map(weigh));

const HIGHLIGHTS: Record<string, Highlight> = {
  decisive: { most: 4, weigh: ({ isDecisive }) => Number(isDecisive) },
  group: { most: 3, weigh: ({ group }) => Number(group !== null) },
  byAHair: { most: 2, weigh: ({ turns }) => Number(turns.some(({ byAHair }) => byAHair !== null)) },
  fallenHero: { most: 3, weigh: (each) => totalOf(each, ({ isFelled, isHero }) => Number(isFelled && isHero)) },
  fallenFoe: { most: 3, weigh: (each) => totalOf(each, ({ isFelled, isHero }) => Number(isFelled && !isHero)) },
  condition: { most: 2, weigh: (each) => totalOf(each, ({ hasCondition }) => Number(hasCondition)) },
  blowDealt: { most: 1, weigh: (each) => totalOf(each, ({ harm, isHero }) => (isHero ? 0 : harm)) },
  blowTaken: { most: 1, weigh: (each) => totalOf(each, ({ harm, isHero }) => (isHero ? harm : 0)) },
};

function pick(episodes: readonly Episode[], highlight: Highlight): Episode[] {
  return episodes
    .filter((episode) => highlight.weigh(episode))
    .sort((a, b) => highlight.weigh(a) - highlight.weigh(b))
    .slice(-highlight.most);
}

export function storyOf(episodes: readonly Episode[]): Episode[] {
  const picked = new Set(Object.values(HIGHLIGHTS).flatMap((highlight) => pick(episodes, highlight)));
  return episodes.filter((episode) => picked.has(episode) || episode.turns.some(isTurningPoint));
}
