import { asData, asList, getProperty, type Data } from "../../shared/data.ts";
import { DocumentSheetConfig, DocumentSheetV2 } from "../apps/document-sheet.ts";
import { html, iconButton, Markup } from "../apps/dom.ts";
import type { FormDataExtended } from "../apps/form-data.ts";
import { selectOptions } from "../apps/helpers.ts";
import { TextEditor } from "../apps/text-editor.ts";
import { say } from "../core/i18n.ts";
import { session } from "../core/session.ts";
import { ActiveEffect, CHANGE_TYPES } from "../documents/active-effect.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import { JournalEntry, JournalEntryPage, Macro, RollTable } from "../documents/library.ts";

const textField = (label: string, name: string, value: unknown) =>
  html`<label class="form-group">${say(label)} <input type="text" name="${name}" value="${value}" /></label>`;
const checkbox = (label: string, name: string, value: boolean) =>
  html`<label class="form-group">${say(label)} <input type="checkbox" name="${name}" ${value && "checked"} /></label>`;
const actionButton = (action: string, label: string) =>
  html`<button type="button" data-action="${action}">${say(label)}</button>`;
const footer = (...buttons: Markup[]) =>
  html`<footer class="form-footer">${buttons}<button type="submit">${say("Save")}</button></footer>`;

/** The sheets that Foundry brings itself, reduced to what is needed to use a system's content. */
abstract class CoreSheet<T extends ClientDocument> extends DocumentSheetV2<T> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["core-sheet"],
    window: { resizable: true, contentClasses: ["standard-form"] },
    position: { width: 560 },
    form: { closeOnSubmit: true },
  };

  protected abstract draw(): Markup | Promise<Markup>;

  override async _renderHTML(): Promise<string> {
    return String(await this.draw());
  }

  override _replaceHTML(markup: string, content: HTMLElement): void {
    content.innerHTML = markup;
  }

  protected async enrich(text: string): Promise<Markup> {
    return new Markup(await TextEditor.enrichHTML(text, { secrets: this.document.isOwner, relativeTo: this.document }));
  }
}

export class JournalEntrySheet extends CoreSheet<JournalEntry> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet"],
    position: { width: 720, height: 720 },
    viewPermission: 2,
  };

  isPageVisible(_page: JournalEntryPage): boolean {
    return true;
  }

  protected async draw(): Promise<Markup> {
    const pages = this.document.pages.contents
      .filter((page) => this.isPageVisible(page))
      .sort((a, b) => a.sort - b.sort)
      .map(
        async (page) => html`
          <article class="journal-entry-page text" data-page-id="${page.id}">
            <header class="journal-page-header flexrow">
              <h1>${page.name}</h1>
              ${this.isEditable && iconButton("edit", "pen-to-square", say("EditText"))}
            </header>
            <section class="journal-page-content">${await this.enrich(page.text.content)}</section>
          </article>
        `,
      );
    return html`${await Promise.all(pages)}${this.isEditable && html`<button type="button" data-command="add">${say("Create.JournalEntryPage")}</button>`}`;
  }

  override _toggleDisabled(): void {}

  override async _onRender(_context: Data, { pageId }: Data): Promise<void> {
    // Foundry turns to the page; here all pages stand one below the other.
    this.element.querySelector(`[data-page-id="${String(pageId)}"]`)?.scrollIntoView();
    for (const button of this.element.querySelectorAll<HTMLElement>("[data-command]")) {
      const page = this.document.pages.get(button.closest<HTMLElement>("[data-page-id]")?.dataset.pageId);
      button.onclick = () =>
        page
          ? new PageSheet({ document: page }).render({ force: true })
          : JournalEntryPage.createDialog({}, { parent: this.document });
    }
  }
}

class PageSheet extends CoreSheet<JournalEntryPage> {
  protected draw(): Markup {
    const { name, text } = this.document;
    return html`${textField("Name", "name", name)}<prose-mirror
        name="text.content"
        value="${text.content}"
      ></prose-mirror
      >${footer()}`;
  }
}

class MacroConfig extends CoreSheet<Macro> {
  override _onClickAction(): void {
    void this.document.execute();
  }

  protected draw(): Markup {
    const { name, type, command } = this.document;
    const types = selectOptions({ script: say("Macro.Script"), chat: say("Macro.Chat") }, { selected: type });
    return html`${textField("Name", "name", name)}<label class="form-group"
        >${say("Type")}
        <select name="type">
          ${types}
        </select></label
      ><textarea name="command" rows="12" aria-label="${say("Text")}">${command}</textarea
      >${footer(actionButton("execute", "Macro.Run"))}`;
  }

  override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    this.element.querySelector("[data-action=execute]")?.removeAttribute("disabled");
  }
}

class RollTableSheet extends CoreSheet<RollTable> {
  override _onClickAction(): void {
    void this.document.draw();
  }

  override _toggleDisabled(): void {}

  protected async draw(): Promise<Markup> {
    const results = this.document.results.contents.sort((a, b) => Number(a.range[0]) - Number(b.range[0]));
    const rows = results.map(
      async ({ range, name, description }) =>
        html`<tr>
          <td>${[...new Set(range)].join("–")}</td>
          <td><strong>${name}</strong> ${await this.enrich(description)}</td>
        </tr>`,
    );
    return html`${await this.enrich(this.document.description)}
      <table>
        ${await Promise.all(rows)}
      </table>
      ${actionButton("draw", "Draw")}`;
  }
}

class ActiveEffectConfig extends CoreSheet<ActiveEffect> {
  get #path(): string {
    return session.generation === 13 ? "changes" : "system.changes";
  }

  /** One row is always blank, for a new change. */
  protected draw(): Markup {
    const { name, disabled, transfer, _source } = this.document;
    const isOld = session.generation === 13;
    const kinds = Object.fromEntries(CHANGE_TYPES.map((type, mode) => [isOld ? mode : type, type]));
    const rows = [...asList(getProperty(_source, this.#path)), {}].map(
      ({ key, value, mode = 2, type = "add" }: Data, index) => html`
        <div class="flexrow effect-change">
          <input
            type="text"
            name="rows.${index}.key"
            value="${key}"
            aria-label="${say("Effect.Key")}"
            placeholder="${say("Effect.Key")}"
          />
          <select name="rows.${index}.${isOld ? "mode" : "type"}" aria-label="${say("Type")}">
            ${selectOptions(kinds, { selected: isOld ? mode : type })}
          </select>
          <input
            type="text"
            name="rows.${index}.value"
            value="${value}"
            aria-label="${say("Effect.Value")}"
            placeholder="${say("Effect.Value")}"
          />
        </div>
      `,
    );
    return html`${textField("Name", "name", name)}${checkbox("Effect.Disabled", "disabled", disabled)}${checkbox("Effect.Transfer", "transfer", transfer)}${rows}${footer()}`;
  }

  override _processFormData(event: Event, form: HTMLFormElement, formData: FormDataExtended): Data {
    const { rows, ...rest } = super._processFormData(event, form, formData);
    return { ...rest, [this.#path]: Object.values(asData(rows)).filter((row) => asData(row).key) };
  }
}

export function registerCoreSheets(): void {
  DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalEntrySheet);
  DocumentSheetConfig.registerSheet(JournalEntryPage, "core", PageSheet);
  DocumentSheetConfig.registerSheet(Macro, "core", MacroConfig);
  DocumentSheetConfig.registerSheet(RollTable, "core", RollTableSheet);
  DocumentSheetConfig.registerSheet(ActiveEffect, "core", ActiveEffectConfig);
}
