// Foundry cannot make a write depend on what is stored. So every write is a link under a key of its own that names
// the link its author saw last, and every reader skips a link whose author had not seen the one before it.

export interface Link {
  /** The key of the link that its author saw last; blank for the first. Null replaces all before it, as an import does. */
  after: string | null;
  /** How many links count up to this one. */
  height: number;
  /** It holds everything, not only a change, so that older links can go. */
  isSummary: boolean;
}

export interface Chain<L extends Link> {
  /** The links that count, oldest first. */
  counted: Map<string, L>;
  head: string;
  height: number;
}

/** A summary is written after this many links. */
const LINKS_A_SUMMARY = 50;

/** `links` are in the order in which they were stored. */
export function readChain<L extends Link>(links: ReadonlyMap<string, L>): Chain<L> {
  const chain: Chain<L> = { counted: new Map(), head: "", height: 0 };
  for (const [key, link] of links) {
    const { after, height, isSummary } = link;
    // A fold can miss a late summary, which is then the first. It gives way to the higher one that the fold led up to.
    const isRootInDoubt = chain.counted.size === 1 && chain.counted.get(chain.head)?.after !== null;
    const followsFold = isSummary && isRootInDoubt && !links.has(after ?? "") && height > chain.height;
    const counts = chain.head ? after === chain.head || after === null || followsFold : isSummary;
    if (!counts) continue;
    chain.counted.set(key, link);
    chain.head = key;
    chain.height = height;
  }
  return chain;
}

/** The latest summary and what follows it: all that is needed to know the present state. */
export function sinceSummary<L extends Link>({ counted }: Chain<L>): [string, L][] {
  const links = [...counted];
  return links.slice(links.findLastIndex(([, link]) => link.isSummary));
}

export const needsSummary = (chain: Chain<Link>): boolean =>
  !chain.head || sinceSummary(chain).length >= LINKS_A_SUMMARY;

/** The keys before the latest summary. Deleting them is harmless whenever it lands, as that summary already counts. */
export function foldableKeys(keys: readonly string[], chain: Chain<Link>): string[] {
  const [summary = ""] = sinceSummary(chain)[0] ?? [];
  return keys.slice(0, Math.max(0, keys.indexOf(summary)));
}

/** Whether a link that has just arrived builds on one that this reader never got. */
export const revealsGap = (link: Link, chain: Chain<Link>, links: ReadonlyMap<string, Link>): boolean =>
  Boolean(link.after) && !links.has(link.after ?? "") && link.height > chain.height;
