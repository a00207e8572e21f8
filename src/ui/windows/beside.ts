import { renderChild } from "../../platform/generation.ts";
import { noteOpening, pageInUse } from "./gestures.ts";

interface Openable {
  rendered: boolean;
  bringToFront(): void;
  render(options: { force: true }): Promise<unknown>;
}

/** Opens a window where the user is working, which on v14 may be a detached browser window. */
export function openBeside(opened: Openable): Promise<unknown> {
  noteOpening(opened);
  const page = pageInUse();
  const isElsewhere = page !== document && !opened.rendered;
  const applications = isElsewhere ? [...foundry.applications.instances.values()] : [];
  const host = applications.find(({ element }) => element?.ownerDocument === page);
  return (host && renderChild(host, opened)) ?? opened.render({ force: true });
}

/** What Foundry's open sidebar takes on the right, where cards appear, and its scene controls on the left. */
export const SIDEBAR_WIDTH = 356;
const CONTROLS_WIDTH = 100;
/** Below this a sheet would change to its narrow layout. */
const LEAST_WIDTH = 760;

/** Foundry centres a window, so on a laptop a wide sheet would hide the cards that it rolls. */
export function besideChat(wanted: number): { left?: number; width: number } {
  const room = window.innerWidth - SIDEBAR_WIDTH;
  if ((window.innerWidth + wanted) / 2 <= room || room < LEAST_WIDTH) return { width: wanted };
  const width = Math.min(wanted, Math.max(LEAST_WIDTH, room - CONTROLS_WIDTH));
  return { left: room - width, width };
}
