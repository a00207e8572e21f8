import { say } from "../core/i18n.ts";
import { element, find, html } from "./dom.ts";

export interface Position {
  width?: number | "auto";
  height?: number | "auto";
  left?: number;
  top?: number;
  zIndex?: number;
}

export interface WindowOptions {
  frame: boolean;
  positioned: boolean;
  title: string;
  icon: string;
  resizable: boolean;
  contentTag: string;
  contentClasses: string[];
}

export type WindowParts = Record<"title" | "content", HTMLElement>;

export function buildFrame(
  frame: HTMLElement,
  { contentTag, contentClasses, resizable, icon }: WindowOptions,
): WindowParts {
  frame.innerHTML = String(html`
    <header class="window-header">
      <i class="window-icon ${icon || "hidden"}" inert></i>
      <h1 class="window-title"></h1>
      <button
        type="button"
        class="header-control icon fa-solid fa-xmark"
        data-action="close"
        aria-label="${say("Window.Close")}"
      ></button>
    </header>
  `);
  const content = frame.appendChild(document.createElement(contentTag));
  content.classList.add("window-content", ...contentClasses);
  if (resizable) frame.append(element(html`<div class="window-resize-handle"></div>`));
  return { content, title: find(".window-title", frame) };
}

/** Sizes the frame, centres it where no place is given, and keeps it on the screen. */
export function placeFrame(frame: HTMLElement, { width, height, left, top }: Position): Position {
  const pixels = (size: Position["width"], room: number) =>
    typeof size === "number" ? `${Math.min(size, room)}px` : "";
  Object.assign(frame.style, { width: pixels(width, innerWidth), height: pixels(height, innerHeight) });
  const within = (offset: number | undefined, room: number) =>
    Math.round(Math.max(0, Math.min(offset ?? room / 2, room)));
  const place = {
    left: within(left, innerWidth - frame.offsetWidth),
    top: within(top, innerHeight - frame.offsetHeight),
  };
  Object.assign(frame.style, { left: `${place.left}px`, top: `${place.top}px` });
  return { width, height, ...place };
}
