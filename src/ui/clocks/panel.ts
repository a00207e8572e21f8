// The open clocks, beside the sidebar. In a world without any, nothing is added to the page.
import { clocksInView, onClockChange } from "../../data/clocks/lookup.ts";
import { inTurn } from "../../platform/in-turn.ts";
import { moveClock } from "../../play/clocks/manage.ts";
import { isElement } from "../dom.ts";
import { elementFrom } from "../templates.ts";
import { pressing } from "../windows/gestures.ts";
import { giveIds, morph } from "../windows/morph.ts";
import { dialOf } from "./view.ts";

const ID = "sc-clocks";

/** Foundry's column left of the sidebar. It moves along when that collapses, and `/stream` has none. */
export const PANEL_HOME = "#ui-right-column-1";

function onClick({ target }: Event): void {
  const button = isElement(target) ? target.closest<HTMLElement>("[data-segments]") : null;
  const id = button?.closest("li")?.dataset.clock;
  if (id) void pressing(button, () => moveClock(id, Number(button.dataset.segments)));
}

async function draw(): Promise<void> {
  const clocks = clocksInView().map(dialOf);
  const live = document.getElementById(ID);
  if (!clocks.length) return live?.remove();
  const fresh = await elementFrom("clocks/panel", { id: ID, clocks });
  if (!fresh) return;
  giveIds(fresh, ID);
  if (live) return morph(live, fresh);
  fresh.addEventListener("click", onClick);
  document.querySelector(PANEL_HOME)?.prepend(fresh);
}

export function registerClockPanel(): void {
  const redraw = (): void => void inTurn(ID, draw);
  Hooks.once("ready", () => {
    onClockChange(redraw);
    redraw();
  });
}
