import { translate } from "../../platform/i18n.ts";
import type { StepResult } from "./run.ts";

export interface SelfCheckResult {
  /** The ids of steps. A skipped one is in neither list. */
  passed: string[];
  failed: string[];
  report: string;
}

const MARKS = { passed: "PASS", failed: "FAIL", skipped: "SKIP" };

export const idsOf = (outcomes: StepResult[], wanted: StepResult["status"]): string[] =>
  outcomes.filter(({ status }) => status === wanted).map(({ id }) => id);

export function tallyOf(outcomes: StepResult[]): string {
  const count = (status: StepResult["status"]): number => idsOf(outcomes, status).length;
  return translate("SC.SelfCheck.tally", {
    passed: count("passed"),
    failed: count("failed"),
    skipped: count("skipped"),
  });
}

/** What a step expected, what came, and its errors: a line for each. */
export function stepDetails({ expected, came, noted, errors }: StepResult): string[] {
  const values = Object.entries({ expected, came, noted }).filter(([, value]) => value !== undefined);
  return [
    ...values.map(([key, value]) => translate(`SC.SelfCheck.${key}`, { value: JSON.stringify(value) })),
    ...errors,
  ];
}

function surroundings(): string[] {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `${game.system.id} ${game.system.version}, Foundry ${game.version}, ${game.i18n.lang}`,
    translate("SC.SelfCheck.modules", { list: modules.join(", ") || "–" }),
    `${navigator.userAgent}, ${innerWidth} × ${innerHeight}`,
  ];
}

export function reportOf(outcomes: StepResult[]): SelfCheckResult {
  const steps = outcomes.flatMap((outcome) => [
    `${MARKS[outcome.status]} ${outcome.id}: ${outcome.name}`,
    ...stepDetails(outcome).map((line) => `     ${line}`),
  ]);
  const report = [...surroundings(), tallyOf(outcomes), "", ...steps].join("\n");
  return { passed: idsOf(outcomes, "passed"), failed: idsOf(outcomes, "failed"), report };
}
