// The public face of the rules, which `data/macro-rules.ts` publishes as `game.system.api.rules`.
export { d20Odds, opposedOdds, poolOdds, type Odds } from "./odds.ts";
export type { Outcome } from "./outcome.ts";
export { judgeD20 } from "./sets/d20.ts";
export { judgeOpposed, judgePool } from "./sets/pool.ts";
