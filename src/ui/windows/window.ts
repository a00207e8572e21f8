import { report } from "../../platform/refusal.ts";
import { templatePath } from "../../platform/system.ts";
import { loadPartials } from "../templates.ts";
import { openBeside } from "./beside.ts";
import { SystemMixin } from "./mixin.ts";
import { watchWorld } from "./watch-world.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Base<Context extends object> = foundry.applications.api.ApplicationV2<Context>;

/** The base of every window of ours that is not a document's sheet. */
export class SystemWindow<Context extends object = object> extends SystemMixin(
  HandlebarsApplicationMixin(ApplicationV2),
)<Context> {
  static override DEFAULT_OPTIONS: WindowOptions = { classes: ["sc"] };

  /** Whether it is redrawn when a document or a setting changes. */
  protected followsWorld = false;
  #stopWatching?: () => void;

  /** Opens the window, or brings it forward. */
  show(): void {
    openBeside(this).catch(report);
  }

  /** All parts, unless some are named. A closed window stays closed. */
  protected redraw(parts?: string[]): void {
    this.render(parts ? { parts } : {}).catch(report);
  }

  protected override async _preFirstRender(...args: Parameters<Base<Context>["_preFirstRender"]>): Promise<void> {
    await super._preFirstRender(...args);
    await loadPartials();
  }

  protected override async _onFirstRender(...args: Parameters<Base<Context>["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    if (this.followsWorld) this.#stopWatching = watchWorld(() => this.redraw());
  }

  protected override _onClose(...args: Parameters<Base<Context>["_onClose"]>): void {
    super._onClose(...args);
    this.#stopWatching?.();
  }
}

type Showable = Pick<SystemWindow, "show" | "addEventListener">;

/** Foundry lists a window only once it is drawn, and a second click may come before that. */
const shown = new Map<string, Showable>();

/** Brings forward the window that is open for this purpose, or else makes it. */
export function showOnly(purpose: string, make: () => Showable): void {
  const application = shown.get(purpose) ?? make();
  if (!shown.has(purpose)) application.addEventListener("close", () => shown.delete(purpose), { once: true });
  shown.set(purpose, application);
  application.show();
}

export type WindowOptions = foundry.applications.api.ApplicationV2.DefaultOptions;
export type WindowParts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

/** A part for each name, drawn from `templates/<prefix><name>.hbs`. */
export const windowParts = (prefix: string, names: readonly string[]): WindowParts =>
  Object.fromEntries(names.map((name) => [name, { template: templatePath(prefix + name) }]));
