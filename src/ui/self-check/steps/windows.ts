import { houseRules } from "../../../data/house-rules.ts";
import { ruleSetsInPlay, setting } from "../../../data/settings.ts";
import { translate } from "../../../platform/i18n.ts";
import { openEveningWindow } from "../../evening/evening-window.ts";
import {
  openCreation,
  openGmScreen,
  openHouseRules,
  openImportWindow,
  openRequestWindow,
  openTour,
  openWelcome,
} from "../../openers.ts";
import { openRollDialog } from "../../rolling/start.ts";
import { BENCH_SKILL } from "../bench.ts";
import { eventually, type Finding, required, SKIPPED, step, type Step } from "../step.ts";
import { faultless, faultsOn, faultsOnTabs, measureWindow, opened, openedSheet } from "../surfaces.ts";
import { stepsByType } from "./documents.ts";

const WINDOWS = [
  { id: "sc-request-window", title: "SC.Ask.title", open: openRequestWindow },
  { id: "sc-gm-screen", title: "SC.Screen.title", open: openGmScreen },
  { id: "sc-evening", title: "SC.Evening.title", open: openEveningWindow },
  { id: "sc-import-npcs", title: "SC.Npcs.title", open: openImportWindow },
  { id: "sc-house-rules", title: "SC.HouseRules.name", open: openHouseRules },
  { id: "sc-tour", title: "SC.Tour.name", open: openTour },
];

/** Every tab, and again in the other mode if the sheet has two. */
async function sheet(document: Actor.Implementation | Item.Implementation): Promise<Finding> {
  const frame = await openedSheet(document);
  const faults = await faultsOnTabs(frame);
  const toggle = frame.querySelector<HTMLElement>("[data-action=toggleMode]");
  if (!toggle) return faultless(faults);
  const isEditing = (): boolean => Boolean(frame.querySelector("input[name=name]"));
  const wasEditing = isEditing();
  toggle.click();
  required((await eventually(() => isEditing() !== wasEditing)) || null, "other mode");
  return faultless([...new Set([...faults, ...(await faultsOnTabs(frame))])]);
}

/** It draws one step at a time. */
const creation: Step["run"] = async (bench) => {
  const actor = await bench.newActor();
  const frame = await opened(() => openCreation(actor));
  const faults: string[] = [];
  for (const button of frame.querySelectorAll<HTMLElement>("nav [data-step]")) {
    button.click();
    required(await eventually(() => frame.querySelector(`.sc-body[data-step=${button.dataset.step}]`)), "step");
    faults.push(...(await faultsOn(frame)));
  }
  return faultless([...new Set(faults)]);
};

export const windowSteps = (): Step[] => [
  ...stepsByType("sheet", sheet),
  ...ruleSetsInPlay().map((rules) => {
    const run: Step["run"] = async (bench) => {
      const actor = await bench.actor();
      return faultless(
        await faultsOnTabs(await opened(() => openRollDialog(actor, { rules, skill: BENCH_SKILL.identifier }))),
      );
    };
    return step(`dialog.${rules}`, run, { rules: translate(`SC.Rules.${rules}`) });
  }),
  ...WINDOWS.map(({ id, title, open }) =>
    step(`window.${id}`, () => measureWindow(id, open), { title: translate(title) }),
  ),
  ...(houseRules().creation ? [step("window.sc-creation", creation, { title: translate("SC.Creation.title") })] : []),
  // Closing the welcome stores that the world has seen it.
  step("window.sc-welcome", () => (setting("welcomed") ? measureWindow("sc-welcome", openWelcome) : SKIPPED), {
    title: translate("SC.Welcome.title"),
  }),
];
