export const OUTCOMES = ["criticalSuccess", "success", "failure", "criticalFailure"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export function isSuccess(outcome: Outcome | null): boolean {
  return outcome === "success" || outcome === "criticalSuccess";
}

export function isFailure(outcome: Outcome | null): boolean {
  return outcome === "failure" || outcome === "criticalFailure";
}

export function isCritical(outcome: Outcome | null): boolean {
  return outcome === "criticalSuccess" || outcome === "criticalFailure";
}

/** A success or better, or a failure that the GM has ruled a success at a cost (D9). */
export function succeeds({ outcome, hasCost }: { outcome: Outcome | null; hasCost?: boolean }): boolean {
  return isSuccess(outcome) || Boolean(hasCost);
}
