import { openImportWindow } from "../openers.ts";
import { sidebarButton } from "../sidebar-button.ts";

const BUTTON = "sc-import-button";
const TOOL = { title: "SC.Npcs.title", icon: "fa-solid fa-users", onChange: () => void openImportWindow() };

export function registerImportButton(): void {
  Hooks.on("renderActorDirectory", (_directory, html) => {
    if (!game.user.can("ACTOR_CREATE") || html.querySelector(`.${BUTTON}`)) return;
    html.querySelector(".header-actions")?.append(sidebarButton(TOOL, BUTTON));
  });
}
