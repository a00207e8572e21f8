// Our buttons in Foundry's sidebar.
import { translate } from "../platform/i18n.ts";
import { openAdventure, openImportWindow } from "./openers.ts";

interface SidebarTool {
  title: string;
  icon: string;
  onChange: () => void;
}

/** It stands among Foundry's own buttons and looks like them. */
function sidebarButton({ title, icon, onChange }: SidebarTool, className = ""): HTMLButtonElement {
  const button = Object.assign(document.createElement("button"), { type: "button", className });
  button.append(Object.assign(document.createElement("i"), { className: icon, ariaHidden: "true" }));
  button.append(` ${translate(title)}`);
  button.addEventListener("click", onChange);
  return button;
}

/** Keeps a button in a directory's header for as long as it is wanted. Foundry may redraw the list and keep the header. */
export function keepButtonIn(directory: HTMLElement, className: string, tool: SidebarTool | false): void {
  const shown = directory.querySelector(`.${className}`);
  // One that stays as it is keeps the focus.
  if (tool && shown?.textContent?.trim() === translate(tool.title)) return;
  shown?.remove();
  if (tool) directory.querySelector(".header-actions")?.append(sidebarButton(tool, className));
}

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

const IMPORT = { title: "SC.Npcs.title", icon: "fa-solid fa-users", onChange: () => void openImportWindow() };
const ADVENTURE = { title: "SC.Welcome.adventure.name", icon: "fa-solid fa-key", onChange: () => void openAdventure() };

/** The list of actors offers the import of NPCs, and an empty journal the adventure. */
export function registerSidebarButtons(): void {
  Hooks.on("renderActorDirectory", (_directory, html) => {
    keepButtonIn(html, "sc-import-button", game.user.can("ACTOR_CREATE") && IMPORT);
  });
  Hooks.on("renderJournalDirectory", (_directory, html) => {
    keepButtonIn(html, "sc-adventure-button", game.user.isGM && !game.journal.size && ADVENTURE);
  });
}
