// How Foundry's windows and controls behave, where no public source says so for both generations.
import { valueAt } from "../../../platform/value-at.ts";
import type { Bench } from "../bench.ts";
import { allOf, eventually, type Finding, required, step, type Step } from "../step.ts";
import { opened, openedSheet } from "../surfaces.ts";

class Probe extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = { classes: ["sc"] };
  readonly calls: string[] = [];

  protected override async _preFirstRender(): Promise<void> {
    this.calls.push("_preFirstRender");
  }

  protected override async _renderHTML(): Promise<void> {
    this.calls.push("_renderHTML");
  }

  protected override _replaceHTML(): void {
    this.calls.push("_replaceHTML");
  }

  protected override async _onFirstRender(): Promise<void> {
    this.calls.push("_onFirstRender");
  }
}

async function lifeCycle(): Promise<Finding> {
  const probe = new Probe();
  await opened(() => probe.render({ force: true }));
  return {
    expected: { first: "_preFirstRender", last: "_onFirstRender" },
    came: { first: probe.calls[0], last: probe.calls.at(-1) },
  };
}

async function tabs(bench: Bench): Promise<Finding> {
  const sheet = await openedSheet(await bench.newActor());
  const tab = required(sheet.querySelector<HTMLElement>(".tabs [data-tab]:not(.active)"), "tab");
  const isShown = (): boolean => Boolean(sheet.querySelector(`.tab.active[data-tab="${tab.dataset.tab}"]`));
  tab.querySelector("i")?.click();
  const iconCounts = isShown();
  tab.click();
  return { ...allOf({ changes: isShown() }), noted: { iconCounts } };
}

/** Not Space, which would pause the game if it got through. */
async function tabKey(bench: Bench): Promise<Finding> {
  const sheet = await openedSheet(await bench.actor());
  const button = required(sheet.querySelector<HTMLElement>(".window-content button"), "button");
  const key = { key: "Tab", code: "Tab", bubbles: true, cancelable: true };
  button.focus();
  const movesFocus = button.dispatchEvent(new KeyboardEvent("keydown", key));
  button.dispatchEvent(new KeyboardEvent("keyup", key));
  return allOf({ movesFocus });
}

async function editor(bench: Bench): Promise<Finding> {
  const sheet = await openedSheet(await bench.newItem("gear"));
  const element = required(sheet.querySelector("prose-mirror"), "editor");
  let hasOpened = false;
  element.addEventListener("open", () => (hasOpened = true));
  required(element.querySelector<HTMLElement>("button.toggle"), "toggle").click();
  return allOf({ open: await eventually(() => hasOpened) });
}

async function liveSheet(bench: Bench): Promise<Finding> {
  const actor = await bench.newActor();
  const sheet = await openedSheet(actor);
  const banner = required(sheet.querySelector(".sc-banner"), "banner");
  const name = `${actor.name} 2`;
  await actor.update({ name });
  const shows = (): boolean => Boolean(sheet.querySelector(".window-content")?.innerHTML.includes(name));
  return allOf({ follows: await eventually(shows), patched: banner.isConnected });
}

async function drop(bench: Bench): Promise<Finding> {
  const [actor, item] = [await bench.newActor(), await bench.newItem("gear")];
  const banner = required((await openedSheet(actor)).querySelector(".sc-banner"), "banner");
  const dataTransfer = new DataTransfer();
  dataTransfer.setData("text/plain", JSON.stringify(item.toDragData()));
  banner.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  return allOf({ arrives: await eventually(() => actor.items.some(({ type }) => type === item.type)) });
}

function gmTools(): Finding {
  const has = (tool: string): boolean => Boolean(valueAt(ui, `controls.controls.tokens.tools.${tool}`));
  return allOf({ request: has("scRequest"), gmScreen: has("scGmScreen") });
}

export const applicationSteps = (): Step[] => [
  step("lifeCycle", lifeCycle),
  step("tabs", tabs),
  step("tabKey", tabKey),
  step("editor", editor),
  step("liveSheet", liveSheet),
  step("drop", drop),
  step("gmTools", gmTools),
];
