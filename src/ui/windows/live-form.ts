import { reporting } from "../../platform/refusal.ts";
import { isTag } from "../dom.ts";
import { SystemWindow, type WindowOptions } from "./window.ts";
import { fieldsOf, isEdited } from "./fields.ts";
import { rememberOpener } from "./focus.ts";

/** What stands in a form's fields at one moment. */
export class Entries {
  readonly #data: FormData;
  readonly #edited: Set<string>;

  constructor(form: HTMLFormElement) {
    this.#data = new FormData(form);
    this.#edited = new Set(
      fieldsOf(form)
        .filter(isEdited)
        .map(({ name }) => name),
    );
  }

  /** Whether the user has changed what the field was drawn with. Only then is it theirs to write. */
  edited(name: string): boolean {
    return this.#edited.has(name);
  }

  /** Undefined if the form has no such field. */
  text(name: string): string | undefined {
    return this.#data.get(name)?.toString();
  }

  /** The field's text, if it is edited. */
  edit(name: string): string | undefined {
    return this.edited(name) ? this.text(name) : undefined;
  }

  isOn(name: string): boolean {
    return this.#data.has(name);
  }

  list(name: string): string[] {
    return this.#data.getAll(name).map(String);
  }

  oneOf<T extends string>(name: string, choices: readonly T[]): T | undefined {
    return choices.find((choice) => choice === this.text(name));
  }
}

/**
 * A form that is redrawn with every keystroke and every change in the world. Edited fields stay as they are.
 * It acts once at a time, closes when that worked, and keeps what was typed when it was refused.
 */
export abstract class LiveForm<Context extends object = object> extends SystemWindow<Context> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    tag: "form",
    form: { handler: LiveForm.#onSubmit, closeOnSubmit: false, submitOnChange: false },
  };

  protected override followsWorld = true;
  #busy = false;
  readonly #returnFocus = rememberOpener();

  /** What Enter and the submit button do. It throws a `Refusal` to say no. */
  protected abstract perform(entries: Entries): Promise<unknown>;

  override show(): void {
    super.show();
    this.#focusFirstField();
  }

  /** What stands in it is selected, so that typing replaces it. With the focus outside, Escape would close every window. */
  #focusFirstField(): void {
    const field =
      this.#form?.querySelector<HTMLElement>("[autofocus]") ?? this.#form?.querySelector<HTMLElement>("[type=submit]");
    field?.focus();
    if (field && isTag(field, "input")) field.select();
  }

  /** Null until the form is on screen. */
  protected get entries(): Entries | null {
    return this.#form && new Entries(this.#form);
  }

  #form: HTMLFormElement | null = null;

  static async #onSubmit(this: unknown): Promise<void> {
    if (this instanceof LiveForm) await this.act((entries) => this.perform(entries));
  }

  protected async act(action: (entries: Entries) => Promise<unknown>): Promise<void> {
    const { entries } = this;
    if (this.#busy || !entries) return;
    this.#busy = true;
    await reporting(async () => {
      await action(entries);
      await this.close();
    });
    this.#busy = false;
    this.redraw();
  }

  /** Not while it acts: its own write is no change beneath it. */
  protected override redraw(parts?: string[]): void {
    if (this.#form && !this.#busy) super.redraw(parts);
  }

  protected override async _onFirstRender(...args: Parameters<SystemWindow<Context>["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.#form = this.element.closest("form");
    this.element.addEventListener("input", () => this.redraw());
    this.element.addEventListener("keydown", (event) => this.#closeOnEscape(event));
    this.#focusFirstField();
  }

  /** Foundry ignores Escape in a form, and elsewhere closes every window. A long text is not thrown away by a key. */
  #closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== "Escape" || event.isComposing || event.defaultPrevented) return;
    event.stopPropagation();
    if (![...this.element.querySelectorAll("textarea")].some(isEdited)) void this.close();
  }

  protected override _onClose(...args: Parameters<SystemWindow<Context>["_onClose"]>): void {
    super._onClose(...args);
    this.#form = null;
    this.#returnFocus();
  }
}
