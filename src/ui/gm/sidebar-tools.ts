import { sidebarButton, type SidebarTool } from "../sidebar-button.ts";

const ROW = "sc-gm-tools";

/** Scene controls do nothing while there is no scene, so the list of actors has the same tools in a row of its own. */
export function addToolsToSidebar(tools: readonly SidebarTool[]): void {
  Hooks.on("renderActorDirectory", (_directory, html) => {
    if (!game.user.isGM || html.querySelector(`.${ROW}`)) return;
    const className = `header-actions action-buttons flexrow ${ROW}`;
    const row = Object.assign(document.createElement("div"), { className, style: "margin-top: 6px" });
    row.append(...tools.map((tool) => sidebarButton(tool)));
    html.querySelector(".header-actions")?.after(row);
  });
}
