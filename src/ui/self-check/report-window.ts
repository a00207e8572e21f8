import { translate } from "../../platform/i18n.ts";
import { notify } from "../../platform/refusal.ts";
import { SystemWindow, windowParts, type WindowOptions, type WindowParts } from "../windows/window.ts";
import { RELOAD_STEP, writeAndReload } from "./reloading.ts";
import { stepDetails, idsOf, reportOf, tallyOf } from "./report.ts";
import type { StepResult } from "./run.ts";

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
