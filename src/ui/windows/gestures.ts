// One gesture does one thing. The rest of a double click or of a held key is stopped on its way down the page,
// so no control of ours has to think of it, and it does not matter what has moved under the pointer meanwhile.
import { reporting } from "../../platform/refusal.ts";
import { isElement } from "../dom.ts";

const OURS = ".sc";
const CHECKABLES = "[type=checkbox], [type=radio]";
const CONTROLS = `button, a, summary, [role=button], [data-action], ${CHECKABLES}, label:has(${CHECKABLES})`;

/** Touch screens and quick mouse settings count no second click. Within these limits it is taken for one. */
const ECHO = { ms: 400, pixels: 4 };

interface Raisable {
  rendered: boolean;
  bringToFront(): void;
}

let first: { event: MouseEvent; control: Element | null; surface: Element | null } | undefined;
/** The window that the first click has opened. */
let opened: Raisable | undefined;
let isEcho = false;
let isKeyHeld = false;
let latest: UIEvent | undefined;

const surfaceAt = ({ target }: Event): Element | null => (isElement(target) ? target.closest(OURS) : null);

function controlAt(event: Event): Element | null {
  return surfaceAt(event) && isElement(event.target) ? event.target.closest(CONTROLS) : null;
}

const isStepper = (control: Element | null): boolean => Boolean(control?.hasAttribute("data-stepper"));

function continuesFirst(event: MouseEvent): boolean {
  if (!first) return false;
  const control = controlAt(event);
  if (isStepper(control) && isStepper(first.control) && (control === first.control || !first.control?.isConnected)) {
    return false;
  }
  if (event.detail > 1) return Boolean(first.control ?? control) || surfaceAt(event) !== first.surface;
  const moved = Math.hypot(event.clientX - first.event.clientX, event.clientY - first.event.clientY);
  const isQuick = event.timeStamp - first.event.timeStamp < ECHO.ms && moved <= ECHO.pixels;
  const isOtherWindow = Boolean(control?.closest(".application")) && first.surface?.id !== surfaceAt(event)?.id;
  return isQuick && isOtherWindow;
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPress(event: MouseEvent): void {
  latest = event;
  isEcho = event.button === 0 && continuesFirst(event);
  if (isEcho) {
    stop(event);
    // Foundry has raised the window under the pointer by now, which would bury the dialog.
    if (opened?.rendered) opened.bringToFront();
  } else {
    first = { event, control: controlAt(event), surface: surfaceAt(event) };
    opened = undefined;
  }
}

export function noteOpening(application: Raisable): void {
  opened = application;
}

function onClick(event: MouseEvent): void {
  const control = controlAt(event);
  const isByPointer = event.detail > 0;
  if ((isEcho && isByPointer) || (control && isWaiting(control))) stop(event);
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, target, repeat } = event;
  latest = event;
  isKeyHeld = repeat;
  if (!repeat || !surfaceAt(event) || !isElement(target)) return;
  if (isStepper(target) || target.isContentEditable || target.matches("textarea")) return;
  if (key === "Enter" || (key === " " && target.matches(CONTROLS))) stop(event);
}

function onKeyUp(): void {
  isKeyHeld = false;
}

/** For the page, and for each detached window. Guarding one twice does no harm. */
export function guardGestures(page: Document): void {
  const options = { capture: true };
  page.addEventListener("mousedown", onPress, options);
  page.addEventListener("click", onClick, options);
  page.addEventListener("dblclick", onClick, options);
  page.addEventListener("keydown", onKeyDown, options);
  page.addEventListener("keyup", onKeyUp, options);
}

/** The page of the user's latest gesture: the main one, or that of a detached window. */
export const pageInUse = (): Document => latest?.view?.document ?? document;

export const isKeyboardInUse = (): boolean => latest?.type === "keydown";

/** For what Foundry's own controls call, such as a macro on the hotbar: whether the gesture has already acted. */
export function isRepeated(gesture?: { shiftKey: boolean; detail?: number; repeat?: boolean }): boolean {
  return gesture !== undefined && ((gesture.detail ?? 0) > 1 || Boolean(gesture.repeat) || isKeyHeld);
}

/** `aria-disabled` and not `disabled`, which would take the focus away. */
export const WAITING_ATTRIBUTES = ["aria-busy", "aria-disabled"];

export const isWaiting = (control: Element): boolean => control.getAttribute("aria-busy") === "true";

/**
 * Does what a control stands for, and reports a refusal. Until that has settled, the control shows that it waits
 * and takes no click, unless it is a `[data-stepper]`.
 */
export async function pressing(control: Element | null | undefined, action: () => unknown): Promise<void> {
  const held = control?.hasAttribute("data-stepper") ? undefined : control;
  if (held && isWaiting(held)) return;
  for (const name of WAITING_ATTRIBUTES) held?.setAttribute(name, "true");
  await reporting(action);
  for (const name of WAITING_ATTRIBUTES) held?.removeAttribute(name);
}
