// Puts windows and cards on screen, measures them under the host's stylesheet, and takes them away again.
import { pause } from "../../platform/in-turn.ts";
import { layoutFaults } from "./layout.ts";
import { illegibleIn } from "./legibility.ts";
import { eventually, type Finding, required, SKIPPED } from "./step.ts";

type Application = foundry.applications.api.ApplicationV2.Any;

const MOST_FAULTS = 6;
const LONGEST_MOTION_MS = 600;
/** As wide as Foundry's sidebar, and light in both themes as its chat is. */
const LOG = { className: "chat-log plain themed theme-light", style: "position: fixed; top: 0; left: 0; width: 300px" };

const closers: (() => unknown)[] = [];

/** Called after every step. */
export async function closeOpened(): Promise<void> {
  await Promise.all(closers.splice(0).map((close) => close()));
}

const ourWindows = (): Application[] =>
  [...foundry.applications.instances.values()].filter((app) => app.rendered && app.options.classes.includes("sc"));

/** The window that this action opens; the one with this id, if it opens several. */
export async function opened(open: () => unknown, id?: string): Promise<HTMLElement> {
  const before = new Set(ourWindows());
  const fresh = (): Application[] => ourWindows().filter((app) => !before.has(app));
  closers.push(() => Promise.all(fresh().map((app) => app.close({ animate: false }))));
  await open();
  return required(await eventually(() => fresh().find((app) => !id || app.id === id)), "window").element;
}

export const openedSheet = (document: Actor.Implementation | Item.Implementation): Promise<HTMLElement> =>
  opened(() => document.sheet?.render(true));

export function shown(element: HTMLElement): HTMLElement {
  const log = Object.assign(document.createElement("ol"), LOG);
  log.append(element);
  document.body.append(log);
  closers.push(() => log.remove());
  return element;
}

/** Tag and classes only, since an element's text may be the world's. */
const selectorOf = ({ localName, classList }: Element): string => [localName, ...classList].join(".");

export async function faultsOn(surface: HTMLElement): Promise<string[]> {
  // Asking for the motions also lays the surface out, which starts the loading of its fonts.
  const motions = surface.getAnimations({ subtree: true }).map(({ finished }) => finished);
  await Promise.all([document.fonts.ready, Promise.race([Promise.allSettled(motions), pause(LONGEST_MOTION_MS)])]);
  if (!surface.checkVisibility() || !surface.innerText.trim()) return ["blank"];
  // The lists hold the world's own names, whose length says nothing about the installation.
  const misfits = layoutFaults(surface).filter(
    ({ kind, piece }) => kind !== "tooLong" || !piece.owner.matches("select"),
  );
  const faults = [
    ...misfits.map(({ kind, piece, other }) => [kind, piece, other].map(wordFor).join(" ").trim()),
    ...illegibleIn(surface).map((element) => `illegible ${selectorOf(element)}`),
  ];
  return [...new Set(faults)].slice(0, MOST_FAULTS);
}

const wordFor = (part?: string | { owner: Element }): string =>
  typeof part === "object" ? selectorOf(part.owner) : (part ?? "");

/** Measures each of a window's tabs. */
export async function faultsOnTabs(frame: HTMLElement): Promise<string[]> {
  const faults = await faultsOn(frame);
  for (const tab of frame.querySelectorAll<HTMLElement>(".tabs [data-tab]:not(.active)")) {
    tab.click();
    faults.push(...(await faultsOn(frame)));
  }
  return [...new Set(faults)];
}

export const faultless = (faults: string[]): Finding => ({ expected: [], came: faults });

/** A window that the GM has open may hold unsaved work, and is left alone. */
export async function measureWindow(id: string, open: () => unknown): Promise<Finding | typeof SKIPPED> {
  if (foundry.applications.instances.get(id)?.rendered) return SKIPPED;
  return faultless(await faultsOnTabs(await opened(open, id)));
}
