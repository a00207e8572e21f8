import { asData, expandObject, getProperty, type Data } from "../../shared/data.ts";
import { LEVELS } from "../../shared/permissions.ts";
import { configOf } from "../core/config.ts";
import { i18n, say } from "../core/i18n.ts";
import { ui, type RenderOptions } from "../core/session.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import { currentUser } from "../documents/registry.ts";
import type { ApplicationOptions } from "./application-options.ts";
import { ApplicationV2 } from "./application.ts";
import { DialogV2 } from "./dialog.ts";
import { html } from "./dom.ts";
import type { FormDataExtended } from "./form-data.ts";

/** There is no file browser here: the path is typed. */
async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  if (!(target instanceof HTMLImageElement))
    throw new Error("The editImage action is available only for IMG elements.");
  const current = getProperty(this.document._source, target.dataset.edit ?? "");
  const content = String(
    html`<label>${say("ImagePath")} <input type="text" name="path" value="${current}" autofocus /></label>`,
  );
  const { path } = asData(await DialogV2.input({ window: { title: "PRACTICE.ImagePath" }, content }));
  if (typeof path !== "string") return;
  target.setAttribute("src", path);
  if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
}

async function submitToDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
): Promise<void> {
  if (this.isEditable) await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData), {});
}

export class DocumentSheetV2<T extends ClientDocument = ClientDocument> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "form",
    classes: ["sheet"],
    viewPermission: LEVELS.LIMITED,
    editPermission: LEVELS.OWNER,
    actions: { editImage },
    form: { handler: submitToDocument },
  };

  override _initializeApplicationOptions(given: Data): ApplicationOptions {
    const options = super._initializeApplicationOptions(given);
    options.uniqueId = `${this.constructor.name}-${(options.document as T).uuid.replaceAll(".", "-")}`;
    return options;
  }

  get document(): T {
    return this.options.document as T;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    const label = configOf(documentName).typeLabels[type];
    return label ? `${i18n.localize(label)}: ${name}` : name;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(currentUser(), Number(this.options.viewPermission));
  }

  get isEditable(): boolean {
    return (
      !this.document.compendium?.locked &&
      this.document.testUserPermission(currentUser(), Number(this.options.editPermission))
    );
  }

  override _canRender(options: RenderOptions): boolean {
    if (!this.isVisible && options.force) ui.notifications.warn(say("NoPermission"));
    return this.isVisible;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if ("name" in asData(options.renderData)) options.window = { title: this.title, ...Object(options.window) };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    const own = {
      document,
      editable,
      rootId,
      source: document._source,
      fields: document.schema.fields,
      user: currentUser(),
    };
    return { ...(await super._prepareContext(options)), ...own };
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  /** Disables every control of the content, buttons included. */
  _toggleDisabled(disabled: boolean): void {
    const controls =
      this.window.content?.querySelectorAll("input, select, textarea, button, fieldset, prose-mirror") ?? [];
    for (const control of controls) control.toggleAttribute("disabled", disabled);
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended): Data {
    const changes = this._processFormData(event, form, formData);
    this.document.validate({ changes });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, options: Data = {}): Promise<void> {
    await this.document.update(changes, options);
  }
}

type SheetClass = new (options: Data) => ApplicationV2;
interface SheetOptions {
  types?: string[];
  makeDefault?: boolean;
  canBeDefault?: boolean;
}
const registered: (SheetOptions & { id: string; documentName: string; sheet: SheetClass })[] = [];

export const DocumentSheetConfig = {
  registerSheet(cls: { documentName: string }, scope: string, sheet: SheetClass, options: SheetOptions = {}): void {
    registered.push({ ...options, id: `${scope}.${sheet.name}`, documentName: cls.documentName, sheet });
  },
};

/** The sheet that the document's flags name, or else the default. */
export function sheetClassFor(document: { documentName: string; type: string }): SheetClass | undefined {
  const fitting = registered.filter(
    (entry) => entry.documentName === document.documentName && (entry.types?.includes(document.type) ?? true),
  );
  const chosen = fitting.find(({ id }) => id === getProperty(document, "flags.core.sheetClass"));
  const defaults = fitting.filter(({ canBeDefault = true }) => canBeDefault);
  return (chosen ?? defaults.findLast((entry) => entry.makeDefault) ?? defaults.at(-1))?.sheet;
}
