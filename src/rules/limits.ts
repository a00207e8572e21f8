/** Inclusive ranges of whole numbers. Past one, nothing is rolled or stored. */
export const LIMITS = {
  value: { min: -20, max: 50 },
  difficulty: { min: 1, max: 999 },
  modifier: { min: -99, max: 99 },
  size: { min: 0, max: 99 },
  grant: { min: -999, max: 999 },
  award: { min: -999, max: 999 },
  health: { min: -9999, max: 9999 },
  percent: { min: 0, max: 100 },
  points: { min: 0, max: 999 },
  rounds: { min: 1, max: 99 },
  segments: { min: 2, max: 24 },
  share: { min: 1, max: 999999 },
  count: { min: 0, max: 999999 },
} as const;

export type Limit = keyof typeof LIMITS;

export function isWithin(limit: Limit, value: unknown): value is number {
  const { min, max } = LIMITS[limit];
  return typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
}

/** For what is worked out and cannot be refused: rounded down, and held at the limit. What is no number counts as 0. */
export function clampTo(limit: Limit, value: unknown): number {
  const { min, max } = LIMITS[limit];
  return Math.min(Math.max(Math.floor(Number(value)) || 0, min), max);
}
