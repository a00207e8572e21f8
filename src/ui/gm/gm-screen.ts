import { loadCatalogue } from "../../data/catalogue.ts";
import { reporting } from "../../platform/refusal.ts";
import { requireGm } from "../../play/guards.ts";
import { party } from "../../play/party.ts";
import { isElement } from "../dom.ts";
import { whileSaving } from "../windows/fields.ts";
import { showOnly, SystemWindow, windowParts, type WindowOptions } from "../windows/window.ts";
import { tabNamed } from "./sections/head.ts";
import { SECTIONS } from "./sections/index.ts";
import type { Screen, ScreenSection, TabId } from "./sections/section.ts";

const ID = "sc-gm-screen";

/** How many rows a list shows at first, and gains on request. */
const PAGE = 20;

const ACTIONS = new Map(SECTIONS.flatMap(({ actions = {} }) => Object.entries(actions)));

/** The screen opens again where the GM left it. */
let chosenTab = "";

/** The open `tab`, and each section's view by its id. */
type Context = Record<string, unknown>;

/** The frame around the sections, which know nothing of windows. */
class GmScreen extends SystemWindow<Context> implements Screen {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: ID,
    classes: ["sc-gm-screen"],
    window: { title: "SC.Screen.title", resizable: true },
    position: { width: 840, height: 720 },
    actions: {
      ...Object.fromEntries([...ACTIONS.keys()].map((name) => [name, this.#act])),
      showMore: this.#showMore,
      showTab: this.#showTab,
    },
  };

  static override PARTS = windowParts(
    "gm/screen-",
    SECTIONS.map(({ id }) => id),
  );

  protected override followsWorld = true;
  tab: TabId = "party";
  rowLimit = PAGE;
  #drawn: HTMLElement | undefined;

  typed(field: string): string {
    return this.#drawn?.querySelector<HTMLInputElement>(`[name=${field}]`)?.value ?? "";
  }

  refresh(): void {
    this.redraw();
  }

  save(form: HTMLFormElement, save: () => Promise<unknown>): Promise<void> {
    return whileSaving(form, () => save().then(() => this.render()));
  }

  protected override async _prepareContext(): Promise<Context> {
    // A world without a party begins by making one.
    chosenTab ||= tabNamed(party().length ? "party" : "characters");
    this.tab = tabNamed(chosenTab);
    return { tab: this.tab, ...Object.fromEntries(SECTIONS.map((section) => [section.id, section.view(this)])) };
  }

  protected override async _onFirstRender(...args: Parameters<SystemWindow<Context>["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.#drawn = this.element;
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#inForm(event, (section, form) => section.onSubmit?.(form, this));
    });
    this.element.addEventListener("change", (event) => {
      this.#inForm(event, (section, form) => section.onChange?.(form, event.target, this));
      this.redraw();
    });
  }

  #inForm({ target }: Event, act: (section: ScreenSection, form: HTMLFormElement) => unknown): void {
    const form = isElement(target) ? target.closest("form") : null;
    const part = form?.closest<HTMLElement>("[data-application-part]")?.dataset.applicationPart;
    const section = SECTIONS.find(({ id }) => id === part);
    if (form && section) void reporting(() => act(section, form));
  }

  static async #act(this: GmScreen, event: MouseEvent, button: HTMLElement): Promise<void> {
    const row = button.closest<HTMLElement>("tr, li")?.dataset ?? {};
    await ACTIONS.get(button.dataset.action ?? "")?.({ screen: this, button, row, event });
  }

  static async #showTab(this: GmScreen, _event: Event, button: HTMLElement): Promise<void> {
    chosenTab = button.dataset.key ?? "";
    await this.render();
    this.element.querySelector(".window-content")?.scrollTo({ top: 0 });
  }

  static #showMore(this: GmScreen): void {
    this.rowLimit += PAGE;
    this.redraw();
  }
}

export async function openGmScreen(): Promise<void> {
  requireGm();
  await loadCatalogue();
  showOnly(ID, () => new GmScreen());
}

export async function toggleGmScreen(): Promise<void> {
  const open = foundry.applications.instances.get(ID);
  await (open ? open.close() : openGmScreen());
}
