// The results of the installation check, as text to pass on and as a window.
import { translate } from "../../platform/i18n.ts";
import { notify } from "../../platform/refusal.ts";
import { SystemWindow, type WindowOptions, windowParts, type WindowParts } from "../windows/window.ts";
import { RELOAD_STEP, writeAndReload } from "./reloading.ts";
import type { StepResult } from "./run.ts";

export interface SelfCheckResult {
  /** The ids of steps. A skipped one is in neither list. */
  passed: string[];
  failed: string[];
  report: string;
}

const MARKS = { passed: "PASS", failed: "FAIL", skipped: "SKIP" };

const idsOf = (outcomes: StepResult[], wanted: StepResult["status"]): string[] =>
  outcomes.filter(({ status }) => status === wanted).map(({ id }) => id);

function tallyOf(outcomes: StepResult[]): string {
  const count = (status: StepResult["status"]): number => idsOf(outcomes, status).length;
  return translate("SC.SelfCheck.tally", {
    passed: count("passed"),
    failed: count("failed"),
    skipped: count("skipped"),
  });
}

/** What a step expected, what came, and its errors: a line for each. */
function stepDetails({ expected, came, noted, errors }: StepResult): string[] {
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

/** In the order in which they are listed. */
const ICONS = { failed: "xmark", skipped: "minus", passed: "check" };
const ORDER = Object.keys(ICONS);

type ReportView = {
  isSound: boolean;
  tally: string;
  awaitsReload: boolean;
  rows: { name: string; status: StepResult["status"]; icon: string; details: string[] }[];
};

export class ReportWindow extends SystemWindow<ReportView> {
  static readonly ID = "sc-self-check";

  static override DEFAULT_OPTIONS: WindowOptions = {
    id: this.ID,
    classes: [this.ID],
    window: { title: "SC.SelfCheck.title", icon: "fa-solid fa-stethoscope", resizable: true },
    position: { width: 560, height: 620 },
    actions: { copy: this.#copy, reload: this.#reload },
  };

  static override PARTS: WindowParts = windowParts("self-check/", ["report"]);

  constructor(private readonly outcomes: StepResult[]) {
    super();
  }

  protected override async _prepareContext(): Promise<ReportView> {
    const rows = this.outcomes
      .toSorted((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status))
      .map((outcome) => {
        const { name, status } = outcome;
        return { name, status, icon: ICONS[status], details: status === "failed" ? stepDetails(outcome) : [] };
      });
    const awaitsReload = idsOf(this.outcomes, "skipped").includes(RELOAD_STEP);
    return { isSound: !idsOf(this.outcomes, "failed").length, tally: tallyOf(this.outcomes), awaitsReload, rows };
  }

  static #reload(this: ReportWindow): Promise<void> {
    return writeAndReload(this.outcomes);
  }

  static async #copy(this: ReportWindow): Promise<void> {
    await game.clipboard.copyPlainText(reportOf(this.outcomes).report);
    notify("info", translate("SC.SelfCheck.copied"));
  }
}
