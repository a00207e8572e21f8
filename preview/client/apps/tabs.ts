import type { Data } from "../../shared/data.ts";

export interface TabGroup {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

export function describeTabs(group: string, { tabs, labelPrefix }: TabGroup, current: unknown): Data {
  const described = tabs.map((tab) => {
    const active = tab.id === current;
    const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
    return [
      tab.id,
      { ...tab, group, active, cssClass, label: tab.label ?? (labelPrefix && `${labelPrefix}.${tab.id}`) },
    ];
  });
  return Object.fromEntries(described);
}

export function showTab(frame: HTMLElement, group: string, tab: string): void {
  if (!frame.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`)) {
    throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
  }
  for (const node of frame.querySelectorAll<HTMLElement>(`:is(.tabs *, .tab)[data-group="${group}"]`)) {
    node.classList.toggle("active", node.dataset.tab === tab);
    if (node instanceof HTMLButtonElement) node.ariaPressed = String(node.dataset.tab === tab);
  }
}
