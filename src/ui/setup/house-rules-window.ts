import { loadCatalogue } from "../../data/catalogue.ts";
import { setSetting } from "../../data/settings.ts";
import { translate } from "../../platform/i18n.ts";
import { Refusal, report, reporting } from "../../platform/refusal.ts";
import { SYSTEM_ID, templatePath } from "../../platform/system.ts";
import { exportGame } from "../../play/game/export.ts";
import { readGameFile } from "../../play/game/opened-file.ts";
import { exampleGame, stockGame } from "../../play/game/presets.ts";
import { planFor, storeGame } from "../../play/game/store.ts";
import { keepingAllUnhurt } from "../../play/game/unhurt.ts";
import { isElement, isTag } from "../dom.ts";
import { insertName, watchFormulaFields } from "../formula-fields.ts";
import { openInto } from "../npcs/preview.ts";
import { confirms } from "../windows/confirm.ts";
import { defaultOf, fieldsOf, forgetEdits, isEdited, setValue, tellOvertaken, fieldValue } from "../windows/fields.ts";
import { showOnly, SystemWindow, type WindowOptions, type WindowParts } from "../windows/window.ts";
import { acceptsStranded } from "./affected.ts";
import { draftContext } from "./editor/context.ts";
import { emptyDraft, hasEdits, keepDraft, keptDraft, patchRow } from "./editor/draft.ts";
import { gameOf, rosterOf } from "./editor/outcome.ts";
import { PAGE_ICONS, pageAtFault, PAGES } from "./editor/pages.ts";
import { followRenaming } from "./editor/renaming.ts";
import { editRow, type RowEdit } from "./editor/row-edits.ts";
import { panelsOf } from "./editor/tabs.ts";
import type { PanelView } from "./editor/view-types.ts";
import { previewGame } from "./preview-window.ts";

interface EditorView {
  pages: { id: string; icon: string; isActive: boolean; panels: PanelView[] }[];
  hasEdits: boolean;
}

const NAMING_FIELDS = `[name$=".name"], [name$=".abbreviation"], [name=skills]`;

/** Where a GM shapes the game. Nothing is stored until they save, and then only what they have edited. */
class HouseRulesWindow extends SystemWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "sc-house-rules",
    tag: "form",
    classes: ["sc-house-rules"],
    window: { title: "SC.HouseRules.name", resizable: true },
    position: { width: 920, height: 700 },
    form: { handler: this.#save },
    actions: {
      showPage: this.#showPage,
      editRow: this.#editRow,
      insertName,
      choose: this.#answer,
      openList: this.#openList,
      exportFile: this.#exportFile,
      chooseFile: this.#chooseFile,
      discard: this.#discard,
      example: () => previewGame(translate("SC.HouseRules.example"), exampleGame),
      restore: () => previewGame(translate("SC.HouseRules.restore"), stockGame),
    },
  };

  static override PARTS: WindowParts = {
    form: {
      template: templatePath("setup/house-rules"),
      templates: ["setup/field", "setup/panel", "sheets/formula-names"].map((name) => templatePath(name)),
    },
  };

  protected override followsWorld = true;
  #draft = keptDraft();
  #page = "rules";
  #sample = "";
  #isSaving = false;

  protected override async _prepareContext(): Promise<EditorView> {
    await loadCatalogue();
    const panelsOn = panelsOf(this.#draft, this.#sample);
    const pages = PAGES.map((id) => ({ id, icon: PAGE_ICONS[id], isActive: id === this.#page, panels: panelsOn(id) }));
    return { pages, hasEdits: hasEdits(this.#draft) };
  }

  protected override async _onFirstRender(...args: Parameters<SystemWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    for (const field of fieldsOf(this.element)) {
      const kept = this.#draft.typed[field.name];
      if (kept) setValue(field, kept.value);
      if (kept && kept.before !== defaultOf(field) && isEdited(field)) tellOvertaken(field);
    }
    this.element.addEventListener("input", ({ target }) => {
      if (isElement(target)) void reporting(() => this.#onInput(target));
    });
    watchFormulaFields(this.element);
  }

  /** Not while it saves: its own write is no change beneath it. */
  protected override redraw(parts?: string[]): void {
    if (!this.#isSaving) super.redraw(parts);
  }

  async #onInput(field: HTMLElement): Promise<void> {
    if (isTag(field, "input") && field.type === "file") return this.#importFile(field);
    if (isTag(field, "select") && field.dataset.edit) {
      const edit = { ...field.dataset, value: field.value };
      forgetEdits(field);
      return this.#edit(edit);
    }
    if (isTag(field, "select") && field.dataset.choice)
      patchRow(this.#draft, "skills", { [field.dataset.choice]: field.value });
    if (isTag(field, "select") && field.name === "sample") this.#sample = field.value;
    if (field.matches(NAMING_FIELDS)) this.#readRenaming();
    this.#readFields();
    this.redraw();
  }

  #readRenaming(): void {
    const before = draftContext(structuredClone(this.#draft));
    this.#readFields();
    followRenaming(this.element, before, draftContext(this.#draft));
  }

  #readFields(): void {
    const edited = fieldsOf(this.element).filter((field) => field.name && field.name !== "sample" && isEdited(field));
    this.#draft.typed = Object.fromEntries(
      edited.map((field) => [field.name, { value: fieldValue(field), before: defaultOf(field) }]),
    );
    keepDraft(this.#draft);
  }

  async #edit(edit: RowEdit): Promise<void> {
    const row = `[data-key="${editRow(this.#draft, edit)}"]`;
    await this.render();
    this.#readFields();
    const focusOrder = [
      `${row} [name$=".successor"]`,
      `${row} [data-edit=${edit.edit}]:enabled`,
      `${row} input`,
      `[data-list=${edit.list}][data-edit=add]`,
    ];
    focusOrder.flatMap((selector) => this.element.querySelector<HTMLElement>(selector) ?? [])[0]?.focus();
  }

  async #importFile(picker: HTMLInputElement): Promise<void> {
    const [file] = picker.files ?? [];
    // Otherwise choosing the same file again would be no change.
    picker.value = "";
    if (!file) return;
    const wanted = await readGameFile(file);
    await previewGame(file.name, () => wanted);
  }

  #forgetDraft(): void {
    this.#draft = emptyDraft();
    keepDraft(this.#draft);
  }

  static async #showPage(this: HouseRulesWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    this.#page = dataset.key ?? this.#page;
    await this.render();
  }

  static async #editRow(this: HouseRulesWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    await this.#edit({ ...dataset });
  }

  static #answer(this: HouseRulesWindow, _event: Event, { dataset }: HTMLElement): void {
    patchRow(this.#draft, "skills", { [dataset.choice ?? ""]: dataset.role });
    this.#readFields();
    this.redraw();
  }

  static #openList(this: HouseRulesWindow): void {
    const box = this.element.querySelector<HTMLTextAreaElement>("[name=skills]");
    if (box) openInto(box);
  }

  static #chooseFile(this: HouseRulesWindow): void {
    this.element.querySelector<HTMLElement>("[type=file]")?.click();
  }

  static #exportFile(this: HouseRulesWindow): void {
    if (hasEdits(this.#draft)) throw new Refusal("SC.GameFile.saveFirst");
    foundry.utils.saveDataToFile(JSON.stringify(exportGame(), null, 2), "application/json", `${SYSTEM_ID}-game.json`);
  }

  static async #discard(this: HouseRulesWindow): Promise<void> {
    if (!(await confirms("SC.HouseRules.discard", "SC.HouseRules.reallyDiscard"))) return;
    this.#forgetDraft();
    forgetEdits(this.element);
    await this.render();
  }

  static async #save(this: HouseRulesWindow): Promise<void> {
    if (this.#isSaving) return;
    this.#readFields();
    this.#isSaving = true;
    try {
      await this.#store();
    } catch (error) {
      report(error);
      if (error instanceof Refusal) this.#page = pageAtFault(error) ?? this.#page;
    }
    this.#isSaving = false;
    if (this.rendered) this.redraw();
  }

  async #store(): Promise<void> {
    await loadCatalogue();
    if (!(await acceptsStranded(planFor(gameOf(this.#draft))))) return;
    // The world may have changed while the GM was asked, so the draft is laid over it anew.
    const ids = rosterOf(this.#draft);
    await keepingAllUnhurt(() => storeGame(gameOf(this.#draft)));
    if (ids !== undefined) await setSetting("party", { ids });
    this.#forgetDraft();
    await this.close();
  }
}

export function openHouseRules(): void {
  showOnly("sc-house-rules", () => new HouseRulesWindow());
}
