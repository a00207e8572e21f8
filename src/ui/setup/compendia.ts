// Every compendium ships in each language and for both rule texts. Foundry's lists show those that concern the reader.
import { chanceInPlay } from "../../data/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { stockPack } from "../../play/game/stock-packs.ts";
import { keepButtonIn } from "../sidebar.ts";

const BUTTON = "sc-languages-button";
/** "Grant a chance point". Its id is the same in each language, and never changes. */
const CHANCE_MACRO = "f555501659b76d46";

let showsAllLanguages = false;

const languageOf = (collection: string): string => collection.slice(collection.lastIndexOf("-"));

function removeOtherLanguages(list: HTMLElement): void {
  const own = languageOf(stockPack("rules").collection);
  for (const row of list.querySelectorAll<HTMLElement>(`[data-pack^="${SYSTEM_ID}."]`)) {
    if (languageOf(row.dataset.pack ?? "") === own) continue;
    const folder = row.closest(".folder");
    row.remove();
    if (!folder?.querySelector("[data-pack]")) folder?.remove();
  }
}

export function registerCompendia(): void {
  Hooks.on("renderCompendiumDirectory", (directory, html) => {
    if (!showsAllLanguages) removeOtherLanguages(html);
    async function toggle(): Promise<void> {
      showsAllLanguages = !showsAllLanguages;
      await directory.render();
      html.querySelector<HTMLElement>(`.${BUTTON}`)?.focus();
    }
    const title = showsAllLanguages ? "SC.Catalogue.ownLanguage" : "SC.Catalogue.allLanguages";
    keepButtonIn(html, BUTTON, { title, icon: "fa-solid fa-language", onChange: () => void toggle() });
  });
  Hooks.on("renderCompendium", (_compendium, html) => {
    if (!chanceInPlay()) html.querySelector(`[data-entry-id="${CHANCE_MACRO}"]`)?.remove();
  });
}
