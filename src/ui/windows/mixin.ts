import { keepControlKeys, letShortcutsThrough } from "../../platform/keyboard.ts";
import { besideChat } from "./beside.ts";
import { enterSheet } from "./focus.ts";
import { guardGestures, pressing } from "./gestures.ts";
import { giveIds, morph } from "./morph.ts";
import { showTipsIn } from "./tips.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Stands for any base in the types below, which the compiler cannot work out for Foundry's sheets. */
class Templated extends HandlebarsApplicationMixin(ApplicationV2) {}

type Options = foundry.applications.api.ApplicationV2.Configuration;
type Action = Options["actions"][string];

function waitingAction(action: Action): Action {
  if (typeof action !== "function") return action;
  return function (this: unknown, event: PointerEvent, button: HTMLElement) {
    return pressing(button, () => action.call(this, event, button));
  };
}

/**
 * What all our windows and sheets share. A redraw morphs the page, so nothing that the user is doing is lost.
 * An action or a submit that returns a promise shows on its button until it settles, and its refusal is reported.
 */
export function SystemMixin<Base>(base: Base): Base;
export function SystemMixin(base: typeof Templated): unknown {
  return class SystemApplication extends base {
    #placeTip?: () => void;

    get #isSheet(): boolean {
      return "document" in this.options;
    }

    protected override _initializeApplicationOptions(
      ...args: Parameters<Templated["_initializeApplicationOptions"]>
    ): Options {
      const options = super._initializeApplicationOptions(...args);
      const actions = Object.entries(options.actions).map(([name, action]) => [name, waitingAction(action)]);
      const { width } = options.position;
      const place = "document" in options && typeof width === "number" ? besideChat(width) : {};
      return { ...options, actions: Object.fromEntries(actions), position: { ...options.position, ...place } };
    }

    protected override async _onSubmitForm(...args: Parameters<Templated["_onSubmitForm"]>): Promise<void> {
      const [, event] = args;
      event.preventDefault();
      await pressing("submitter" in event ? event.submitter : null, () => super._onSubmitForm(...args));
    }

    protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
      const unseen: Record<string, HTMLElement> = {};
      for (const [id, fresh] of Object.entries(parts)) {
        giveIds(fresh, `${this.id}-${id}`);
        if (this.#isSheet) letShortcutsThrough(fresh);
        const live = content.querySelector(`[data-application-part="${id}"]`);
        if (live) morph(live, fresh);
        else unseen[id] = fresh;
      }
      super._replaceHTML(unseen, content, options);
      this.#placeTip?.();
    }

    protected override async _onFirstRender(...args: Parameters<Templated["_onFirstRender"]>): Promise<void> {
      await super._onFirstRender(...args);
      const { element } = this;
      keepControlKeys(element);
      this.#placeTip = showTipsIn(element);
      const content = element.querySelector<HTMLElement>(".window-content");
      if (content && this.#isSheet) enterSheet(content);
      for (const type of ["pointerenter", "focusin"]) {
        element.addEventListener(type, () => guardGestures(element.ownerDocument));
      }
      element.addEventListener("toggle", () => this.#stayOnScreen(), { capture: true });
    }

    /** A window grows when a fold opens, and Foundry moves it back into view only when it places it. */
    #stayOnScreen(): void {
      if (this.rendered) this.setPosition();
    }
  };
}
