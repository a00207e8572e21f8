import { openAdventure } from "../openers.ts";
import { sidebarButton } from "../sidebar-button.ts";

const BUTTON = "sc-adventure-button";
const TOOL = { title: "SC.Welcome.adventure.name", icon: "fa-solid fa-key", onChange: () => void openAdventure() };

/** An empty journal offers the adventure. */
export function registerAdventureButton(): void {
  Hooks.on("renderJournalDirectory", (_directory, html) => {
    html.querySelector(`.${BUTTON}`)?.remove();
    if (!game.user.isGM || game.journal.size) return;
    html.querySelector(".header-actions")?.append(sidebarButton(TOOL, BUTTON));
  });
}
