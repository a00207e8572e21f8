import { requireGm } from "../../play/guards.ts";
import { awaitedReload, finishAfterReload } from "./reloading.ts";
import { reportOf, ReportWindow, type SelfCheckResult } from "./report.ts";
import { runSteps, type StepResult } from "./run.ts";
import { allSteps } from "./steps/index.ts";

let running: Promise<StepResult[]> | undefined;

/** Whoever asks while a check is under way gets the outcome of that one. */
function run(): Promise<StepResult[]> {
  requireGm();
  return (running ??= runSteps([...allSteps(), awaitedReload()]).finally(() => (running = undefined)));
}

export const selfCheck = async (): Promise<SelfCheckResult> => reportOf(await run());

export async function checkAndShow(): Promise<void> {
  if (running) return;
  await foundry.applications.instances.get(ReportWindow.ID)?.close();
  new ReportWindow(await run()).show();
}

export async function showAfterReload(): Promise<void> {
  new ReportWindow(await finishAfterReload()).show();
}
