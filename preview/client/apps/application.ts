import type { Data } from "../../shared/data.ts";
import { Hooks } from "../core/hooks.ts";
import { i18n } from "../core/i18n.ts";
import { session, type RenderOptions } from "../core/session.ts";
import { lineage, Semaphore } from "../core/utils.ts";
import { BASE_OPTIONS, optionsFor, type ApplicationOptions, type FormOptions } from "./application-options.ts";
import { openDetachedPage } from "./detached.ts";
import { FormDataExtended } from "./form-data.ts";
import { describeTabs, showTab, type TabGroup } from "./tabs.ts";
import { listenToFrame } from "./window-events.ts";
import { buildFrame, placeFrame, type Position, type WindowParts } from "./window-frame.ts";

export const instances = new Map<string, ApplicationV2>();
let topLayer = 100;

export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS: Data = BASE_OPTIONS;
  static TABS: Record<string, TabGroup> = {};
  readonly options: Readonly<ApplicationOptions>;
  readonly position: Position;
  tabGroups: Record<string, string | null> = {};
  readonly #queue = new Semaphore(1);
  #element: HTMLElement | undefined;
  #window: WindowParts | undefined;
  #isRendered = false;
  /** The page that it is drawn in, unless that is the main one. */
  #page: Document | undefined;
  readonly #children = new Set<ApplicationV2>();

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    for (const [group, { initial }] of Object.entries(new.target.TABS)) this.tabGroups[group] = initial ?? null;
  }

  _initializeApplicationOptions(given: Data): ApplicationOptions {
    return optionsFor(this.constructor as typeof ApplicationV2, given);
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return i18n.localize(this.options.window.title);
  }

  /** Undefined while the application is closed, whatever its type says, as in Foundry. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get form(): HTMLFormElement | null {
    return [this.#element, this.#window?.content].find((candidate) => candidate instanceof HTMLFormElement) ?? null;
  }

  get window(): Partial<WindowParts> {
    return this.#window ?? {};
  }

  get detachWindow(): (() => Promise<this>) | undefined {
    if (session.generation < 14) return undefined;
    return async () => {
      this.#page = openDetachedPage();
      this.#page.body.append(this.element);
      this.setPosition({ left: 0, top: 0 });
      return this;
    };
  }

  /** Only a child opens in a detached window, and it closes with its parent. */
  get renderChild(): ((child: ApplicationV2, options?: RenderOptions) => Promise<ApplicationV2>) | undefined {
    if (session.generation < 14) return undefined;
    return (child, options = {}) => {
      child.#page = this.#page;
      this.#children.add(child);
      return child.render({ force: true, ...options });
    };
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get rendered(): boolean {
    return this.#isRendered;
  }

  async render(options: RenderOptions | boolean = {}, legacy: RenderOptions = {}): Promise<this> {
    return this.#queue.add(() =>
      this.#render(typeof options === "boolean" ? { ...legacy, force: options } : { ...options }),
    );
  }

  async #render(options: RenderOptions): Promise<this> {
    const isFirstRender = (options.isFirstRender = !this.#element);
    if (this._canRender(options) === false || (isFirstRender && !options.force)) return this;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#isRendered = false;
    try {
      this.#element ??= await this._renderFrame(options);
      if (isFirstRender) this._attachFrameListeners();
      this._replaceHTML(await this._renderHTML(context, options), this.#window?.content ?? this.#element, options);
    } catch (error) {
      if (isFirstRender) this.#element = undefined;
      throw error;
    }
    if (isFirstRender) this._insertElement(this.#element);
    instances.set(this.id, this);
    const { title }: { title?: string } = Object(options.window);
    if (this.#window && title !== undefined) this.#window.title.textContent = title;
    this.#isRendered = true;
    this.setPosition(options.position as Position | undefined);
    if (options.force) this.bringToFront();
    if (isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", this.#element, context, options);
    return this;
  }

  #announce(event: string, ...args: unknown[]): void {
    for (const { name } of lineage(this.constructor).slice(0, -1)) Hooks.callAll(`${event}${name}`, this, ...args);
    this.dispatchEvent(new Event(event));
  }

  _canRender(_options: RenderOptions): boolean | undefined {
    return undefined;
  }

  /** The title is written on the first render, and later only when the options carry a new one. */
  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) options.window = { title: this.title, ...Object(options.window) };
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {};
  }

  _prepareTabs(group: string): Data {
    const config = (this.constructor as typeof ApplicationV2).TABS[group] ?? { tabs: [] };
    return describeTabs(group, config, (this.tabGroups[group] ??= config.initial ?? null));
  }

  changeTab(tab: string, group: string, { force = false } = {}): void {
    if (this.tabGroups[group] === tab && !force) return;
    showTab(this.element, group, tab);
    this.tabGroups[group] = tab;
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const frame = Object.assign(document.createElement(this.options.tag), {
      id: this.id,
      className: this.options.classes.join(" "),
    });
    if (this.hasFrame) this.#window = buildFrame(frame, this.options.window);
    return frame;
  }

  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else (this.#page ?? document).body.append(element);
  }

  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} is not renderable: it implements neither _renderHTML nor _replaceHTML.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {}
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  _onClose(_options: Data): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  async close(options: Data = {}): Promise<this> {
    return this.#queue.add(async () => {
      if (!this.#element) return this;
      this.#isRendered = false;
      this.#element.remove();
      this.#element = this.#window = this.#page = undefined;
      for (const child of this.#children) void child.close();
      this.#children.clear();
      instances.delete(this.id);
      this._onClose(options);
      this.#announce("close");
      return this;
    });
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (this.#element && this.options.window.positioned)
      Object.assign(this.position, placeFrame(this.#element, this.position));
    return this.position;
  }

  bringToFront(): void {
    if (this.hasFrame && this.position.zIndex !== topLayer)
      this.element.style.zIndex = String((this.position.zIndex = ++topLayer));
  }

  _attachFrameListeners(): void {
    listenToFrame(this);
  }

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange && this.#element) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget instanceof HTMLFormElement ? event.currentTarget : this.form;
    try {
      if (form) await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return Hooks.onError("Form submission", error, { log: "error", notify: "error" });
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(): Promise<unknown> {
    if (!this.form) throw new Error(`${this.constructor.name} has no form to submit.`);
    return this.options.form.handler?.call(this, new SubmitEvent("submit"), this.form, new FormDataExtended(this.form));
  }
}
