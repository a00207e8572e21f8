import type { ApplicationV2 } from "./application.ts";
import { closest, trackPointer } from "./dom.ts";

function onPress(app: ApplicationV2, event: PointerEvent): void {
  app.bringToFront();
  const { left, top, width, height } = app.element.getBoundingClientRect();
  if (closest(event, ".window-resize-handle")) {
    trackPointer(event, (dx, dy) => app.setPosition({ width: width + dx, height: height + dy }));
  } else if (closest(event, ".window-header") && !closest(event, "button, a, input, label, select")) {
    trackPointer(event, (dx, dy) => app.setPosition({ left: left + dx, top: top + dy }));
  }
}

function onClick(app: ApplicationV2, event: MouseEvent): void {
  const target = closest(event, "[data-action]");
  if (!target) return;
  const { action = "", tab = "", group = "" } = target.dataset;
  if (action === "close") return void app.close();
  // The less forgiving reading: a click on something inside a tab's button is not a click on the tab.
  if (action === "tab") return event.target === target ? app.changeTab(tab, group) : undefined;
  const entry = app.options.actions[action];
  const { handler, buttons = [0] } = typeof entry === "function" ? { handler: entry } : (entry ?? {});
  if (!handler) app._onClickAction(event, target);
  else if (buttons.includes(event.button)) handler.call(app, event, target);
}

/** Moving, resizing and minimising a window, its actions and its form. */
export function listenToFrame(app: ApplicationV2): void {
  const { element: frame, form, options } = app;
  frame.addEventListener("pointerdown", (event) => onPress(app, event));
  app.window.title?.addEventListener("dblclick", () => frame.classList.toggle("minimized"));
  for (const type of ["click", "auxclick"] as const) frame.addEventListener(type, (event) => onClick(app, event));
  form?.addEventListener("submit", (event) => app._onSubmitForm(options.form, event));
  form?.addEventListener("change", (event) => app._onChangeForm(options.form, event));
}
