// S2: a condition's round is over at the end of its bearer's turn.

/** Where a fight stands, and where in its order the bearer acts. */
export interface Turn {
  round: number;
  turn: number;
  bearer: number;
}

/** The round in which a condition that is given now ends. Before a fight, the first round is the first to count. */
export function lastRoundOf(rounds: number, now?: Turn): number {
  if (!now) return rounds;
  const hasActed = now.bearer >= 0 && now.turn > now.bearer;
  return now.round + Number(hasActed) + rounds - 1;
}

/** How many of the bearer's turns are still to end; 0 once the condition is over. */
export function roundsLeft(lastRound: number, { round, turn, bearer }: Turn): number {
  return Math.max(0, lastRound - round + Number(turn <= bearer));
}

/** The last round in which the bearer's turn has begun; 0 before the first. */
export function lastTurnBegun({ round, turn, bearer }: Turn): number {
  return Math.max(0, round - Number(turn < bearer));
}
