import { translate } from "../platform/i18n.ts";

export interface SidebarTool {
  title: string;
  icon: string;
  onChange: () => void;
}

/** It stands among Foundry's own buttons and looks like them. */
export function sidebarButton({ title, icon, onChange }: SidebarTool, className = ""): HTMLButtonElement {
  const button = Object.assign(document.createElement("button"), { type: "button", className });
  button.append(Object.assign(document.createElement("i"), { className: icon, ariaHidden: "true" }));
  button.append(` ${translate(title)}`);
  button.addEventListener("click", onChange);
  return button;
}
