/** How many must succeed. With `each`, everyone rolls for themselves and the group has no verdict. */
export const NEEDS = ["all", "any", "majority", "each"] as const;
export type Need = (typeof NEEDS)[number];

interface Tally {
  successes: number;
  needed: number;
  /** Null while the missing answers could still change it. */
  succeeded: boolean | null;
}

/** A group check. Each answer is true for a success, false for a failure, or null while it is missing. */
export function tallyGroup(need: Need, answers: readonly (boolean | null)[]): Tally | null {
  if (need === "each" || !answers.length) return null;
  const needed = { all: answers.length, any: 1, majority: Math.floor(answers.length / 2) + 1 }[need];
  const successes = answers.filter((answer) => answer === true).length;
  const possible = answers.filter((answer) => answer !== false).length;
  return { successes, needed, succeeded: successes >= needed ? true : possible < needed ? false : null };
}
