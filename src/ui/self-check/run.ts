import { translate } from "../../platform/i18n.ts";
import { Bench, clearScratch } from "./bench.ts";
import { describeError } from "./redact.ts";
import { SKIPPED, step, type Finding, type Step } from "./step.ts";
import { closeOpened } from "./surfaces.ts";
import { inTime } from "./waiting.ts";

const PATIENCE_MS = 15_000;
const MOST_ERRORS = 3;

export interface StepResult extends Partial<Finding> {
  id: string;
  name: string;
  status: "passed" | "failed" | "skipped";
  errors: string[];
}

const isMet = ({ expected, came }: Finding): boolean => JSON.stringify(expected) === JSON.stringify(came);

async function runStep({ id, name, run }: Step, bench: Bench): Promise<StepResult> {
  const heard = new Set<string>();
  const note = (error: unknown): undefined => void heard.add(describeError(error));
  // Foundry survives an error in a hook or in preparing data, and tells of it only here.
  const listener = Hooks.on("error", (...[, error]: unknown[]) => note(error));
  const work = async (): Promise<Finding | typeof SKIPPED> => run(bench);
  const finding = await inTime(PATIENCE_MS, work()).catch(note);
  await inTime(PATIENCE_MS, closeOpened()).catch(note);
  Hooks.off("error", listener);
  const errors = [...heard].slice(0, MOST_ERRORS);
  if (finding === SKIPPED) return { id, name, errors, status: errors.length ? "failed" : "skipped" };
  return { id, name, errors, ...finding, status: finding && isMet(finding) && !errors.length ? "passed" : "failed" };
}

const clear = async (): Promise<Finding> => ({ expected: 0, came: await clearScratch() });

/** Runs a step on the temporary documents that are there, and clears them away. */
export async function runLast(last: Step): Promise<StepResult[]> {
  const bench = new Bench();
  return [await runStep(last, bench), await runStep(step("cleanup", clear), bench)];
}

/** Runs every step, whatever becomes of those before it, between two clearings. */
export async function runSteps(steps: Step[]): Promise<StepResult[]> {
  const bench = new Bench();
  const finish = (): Promise<Finding> => {
    bench.close();
    return clear();
  };
  const all = [step("leftovers", clear), ...steps, step("cleanup", finish)];
  const bar = ui.notifications.info(translate("SC.SelfCheck.title"), { progress: true, console: false });
  const outcomes: StepResult[] = [];
  for (const each of all) {
    bar.update({ pct: outcomes.length / all.length, message: foundry.utils.escapeHTML(each.name) });
    outcomes.push(await runStep(each, bench));
  }
  bar.update({ pct: 1, message: translate("SC.SelfCheck.title") });
  return outcomes;
}
