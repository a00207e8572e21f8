// All of the installation check that loads at the start.
import { reporting } from "../../platform/refusal.ts";
import { BEFORE_RELOAD } from "../../platform/scratch.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { menuOpening, onDemand } from "../windows/on-demand.ts";
import type { SelfCheckResult } from "./report.ts";

export const selfCheck = async (): Promise<SelfCheckResult> => (await import("./index.ts")).selfCheck();

export function registerSelfCheck(): void {
  game.settings.registerMenu(SYSTEM_ID, "selfCheck", {
    name: "SC.SelfCheck.title",
    label: "SC.SelfCheck.start",
    hint: "SC.SelfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    type: menuOpening(onDemand(async () => (await import("./index.ts")).checkAndShow)),
    restricted: true,
  });
  Hooks.once("ready", () => {
    if (!game.user.isGM || !sessionStorage.getItem(BEFORE_RELOAD)) return;
    void reporting(async () => (await import("./index.ts")).showAfterReload());
  });
}
