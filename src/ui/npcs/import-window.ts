import { loadCatalogue } from "../../data/catalogue.ts";
import { attributeKeys } from "../../data/house-rules.ts";
import { translateCount } from "../../platform/i18n.ts";
import { notify, orRefusal, Refusal, reporting } from "../../platform/refusal.ts";
import { quickArms } from "../../play/npcs/arms.ts";
import { createNpcs, requireCreator } from "../../play/npcs/create.ts";
import { readNpcs } from "../../play/npcs/import.ts";
import { COMPETENCES, isCompetence, quickNpc } from "../../text/npcs/competence.ts";
import { carried, linesOf } from "../../text/npcs/lines.ts";
import type { Parsed } from "../../text/npcs/parse.ts";
import { hasFault, isQuestion, remarksOn } from "../../text/npcs/reading.ts";
import { isElement, isTag } from "../dom.ts";
import { LiveForm, type Entries } from "../windows/live-form.ts";
import { showOnly, windowParts, type WindowOptions } from "../windows/window.ts";
import { pastePreview, textIn, type PastePreview } from "./preview.ts";
import { npcSubject } from "./subjects.ts";

const ID = "sc-import-npcs";
/** Beyond this many characters, the preview waits for a pause in the typing. */
const LONG_TEXT = 5000;
const PAUSE_MS = 300;
/** The preview grows by this many NPCs at a time. */
const PAGE = 30;

/** What a GM can pick where the preview looks wrong, by the names that `TextDecoder` knows. */
const ENCODINGS = {
  "utf-8": "UTF-8",
  "windows-1252": "Windows-1252",
  macintosh: "Mac Roman",
  "utf-16le": "UTF-16 LE",
  "utf-16be": "UTF-16 BE",
  "windows-1250": "Windows-1250",
};

interface ImportView {
  competences: typeof COMPETENCES;
  encodings?: typeof ENCODINGS;
  refusal?: string;
  preview?: PastePreview;
  count: number;
  heldBack: number;
  questions: number;
}

class ImportWindow extends LiveForm<ImportView> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: ID,
    classes: ["sc-import"],
    window: { title: "SC.Npcs.title", resizable: true },
    position: { width: 900, height: 640 },
    actions: { chooseFile: ImportWindow.#chooseFile, choose: ImportWindow.#answer, showMore: ImportWindow.#showMore },
  };

  static override PARTS = windowParts("npcs/", ["banner", "source", "preview", "footer"]);

  #choices = new Map<string, string>();
  /** The text that those choices refer to. */
  #text = "";
  /** The opened file, until its text is edited: another encoding would undo that edit. */
  #file?: File;
  #shown = PAGE;
  #pause?: number;

  static #chooseFile(this: ImportWindow): void {
    this.#field("file")?.click();
  }

  static #answer(this: ImportWindow, _event: Event, { dataset }: HTMLElement): void {
    this.#choose(dataset, dataset.role);
  }

  static #showMore(this: ImportWindow): void {
    this.#shown += PAGE;
    this.redraw();
  }

  /** No role leaves the line or column to the import's own reading. */
  #choose({ choice = "" }: DOMStringMap, role?: string): void {
    if (role) this.#choices.set(choice, role);
    else this.#choices.delete(choice);
    this.redraw();
  }

  #field(name: string): HTMLInputElement | null {
    return this.rendered ? this.element.querySelector(`[data-field="${name}"]`) : null;
  }

  #fill(name: string, value: string): void {
    const field = this.#field(name);
    if (field) field.value = value;
    this.redraw();
  }

  async #load(file: File, encoding = ""): Promise<void> {
    this.#text = await textIn(file, encoding || undefined);
    if (file !== this.#file) this.#choices.clear();
    this.#file = file;
    this.#fill("encoding", encoding);
    this.#fill("blocks", this.#text);
  }

  async #onInput({ target }: Event): Promise<void> {
    if (target === this.#field("blocks")) this.#file = undefined;
    if (!isElement(target) || !isTag(target, "select")) return;
    if (target.dataset.choice) this.#choose(target.dataset, target.value);
    else if (target.dataset.field === "encoding" && this.#file) await this.#load(this.#file, target.value);
  }

  /** All that the form describes: the quick NPC if it has a name, then those of the text. */
  #read(entries: Entries | null): Parsed {
    const text = entries?.text("blocks") ?? "";
    if (this.#choices.size) this.#choices = carried(this.#choices, linesOf(this.#text), linesOf(text));
    this.#text = text;
    const parsed = readNpcs(text, this.#choices);
    const name = entries?.text("quickName")?.trim();
    const competence = entries?.text("competence") ?? "";
    if (!name || !isCompetence(competence)) return parsed;
    const quick = quickNpc(name, competence, attributeKeys(), quickArms());
    return { ...parsed, blocks: [quick, ...parsed.blocks], npcs: [quick.npc, ...parsed.npcs] };
  }

  protected override redraw(): void {
    window.clearTimeout(this.#pause);
    const isLong = (this.entries?.text("blocks")?.length ?? 0) > LONG_TEXT;
    this.#pause = window.setTimeout(() => super.redraw(), isLong ? PAUSE_MS : 0);
  }

  protected override async perform(entries: Entries): Promise<void> {
    const { npcs, blocks, leftOver } = this.#read(entries);
    const hasFaults = blocks.some(hasFault);
    if (!npcs.length) throw new Refusal(hasFaults ? "SC.Npcs.mendFirst" : "SC.Npcs.nothing");
    const created = await createNpcs(npcs);
    notify("info", translateCount("SC.Npcs.created", created.length));
    if (!hasFaults) return;
    [this.#file, this.#text, this.#choices] = [undefined, leftOver.text, new Map(leftOver.choices)];
    this.#fill("quickName", "");
    this.#fill("blocks", leftOver.text);
    throw new Refusal("SC.Npcs.leftOver");
  }

  protected override async _prepareContext(): Promise<ImportView> {
    await loadCatalogue();
    const read = orRefusal(() => this.#read(this.entries));
    const view = { competences: COMPETENCES, encodings: this.#file && ENCODINGS, count: 0, heldBack: 0, questions: 0 };
    if (read instanceof Refusal) return { ...view, refusal: read.message };
    const preview = pastePreview(read.blocks, this.#choices, npcSubject(), this.#shown);
    const questions = read.blocks.flatMap(remarksOn).filter(({ cause }) => isQuestion(cause)).length;
    return { ...view, preview, questions, count: read.npcs.length, heldBack: read.blocks.filter(hasFault).length };
  }

  protected override async _onFirstRender(...args: Parameters<LiveForm<ImportView>["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    const take = (event: Event, file?: File): void => {
      if (!file) return;
      event.preventDefault();
      void reporting(() => this.#load(file));
    };
    const chooser = this.element.querySelector<HTMLInputElement>("[type=file]");
    chooser?.addEventListener("change", (event) => {
      take(event, chooser.files?.[0]);
      // Otherwise the same file, once mended, could not be chosen again.
      chooser.value = "";
    });
    this.element.addEventListener("input", (event) => void reporting(() => this.#onInput(event)));
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => take(event, event.dataTransfer?.files[0]));
  }
}

export function openImportWindow(): void {
  requireCreator();
  showOnly(ID, () => new ImportWindow());
}
