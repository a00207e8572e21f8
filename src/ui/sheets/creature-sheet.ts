import { isCharacter, isCreature, type Creature } from "../../data/actors/lookup.ts";
import { loadCatalogue } from "../../data/catalogue.ts";
import { isItemType, ITEM_TYPES } from "../../data/items/types.ts";
import { reporting } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { valueAt } from "../../platform/value-at.ts";
import { canBeGiven } from "../../play/giving/give.ts";
import { dataAt, isElement } from "../dom.ts";
import { loadPartials } from "../templates.ts";
import { SystemMixin } from "../windows/mixin.ts";
import { ACTOR_ACTIONS } from "./actions.ts";
import { creatureView, type CreatureView } from "./creature-view.ts";
import { itemDetails, type Details } from "./details.ts";
import { EFFECT_ACTIONS } from "./effects.ts";
import { giveAndTell } from "./giving.ts";
import { PRESENTATIONS } from "./items/types.ts";
import { rowKey, type ListType, type SheetPage } from "./lists.ts";
import { addDropped, addFolder } from "./new-items.ts";
import { queued, itemAt, saveUnfinished, watchEditors } from "./saving.ts";
import { richText, SHEET_OPTIONS } from "./shared.ts";
import { moveItem } from "./sorting.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;
type RenderOptions = { isFirstRender: boolean };

export const CREATURE_PARTIALS = [
  "banner",
  "origin",
  "creation",
  "modes",
  "vitals/health",
  "vitals/experience",
  "vitals/chance",
  "attributes",
  "values",
  "search",
  "rolls",
  "lists",
  "list",
  "row",
  "details",
  "rail",
  "columns",
  "entry",
  "ledger",
  "lines",
  "purse",
  "limited",
  ...ITEM_TYPES.map((type) => `rows/${type}`),
];

/** What the sheets of characters and NPCs share. */
export class CreatureSheet extends SystemMixin(HandlebarsApplicationMixin(ActorSheetV2)) {
  static override DEFAULT_OPTIONS: object = {
    ...SHEET_OPTIONS,
    actions: {
      ...SHEET_OPTIONS.actions,
      ...ACTOR_ACTIONS,
      ...EFFECT_ACTIONS,
      toggleMode(this: CreatureSheet): void {
        this.#editing = !this.#editing;
        void this.render();
      },
      unfold(this: CreatureSheet, _event: Event, button: HTMLElement): void {
        const item = itemAt(this.actor, button);
        const key = rowKey(button.closest<HTMLElement>("[data-list]")?.dataset.list ?? "", item?.id ?? "");
        if (!this.#unfolded.delete(key)) this.#unfolded.set(key, item?.id ?? "");
        void this.render();
      },
    },
  };

  /** Whether its empty lists show during play, each with a word on how to fill it. */
  protected readonly keepsEmptyLists: boolean = true;

  #editing: boolean | undefined;
  #wasHandedIn = false;
  /** The ids of the items whose rows are unfolded, by `rowKey`. */
  readonly #unfolded = new Map<string, string>();
  /** The bonuses that the sheet was drawn with. An actor gets new ones with every change. */
  #drawnWith: unknown;

  /** Tells "Guard (1)" from "Guard (2)". */
  override get title(): string {
    const { name, token } = this.actor;
    return token ? super.title.replace(name, () => token.name) : super.title;
  }

  get #searchField(): HTMLInputElement | null | undefined {
    return this.element?.querySelector<HTMLInputElement>("[type=search]");
  }

  /** The tab whose lists are drawn. Null where all lists stand on one page. */
  protected get page(): SheetPage | null {
    return null;
  }

  /** Opens the tab that holds this list. */
  protected turnTo(_list: ListType): void {}

  protected clearSearch(): void {
    if (this.#searchField) this.#searchField.value = "";
  }

  /** Brings a new item's row into view, out of a search or a fold, or by the edit mode if only that lists it. */
  async reveal(item: Item.Implementation | undefined): Promise<void> {
    if (!item) return;
    this.clearSearch();
    if (isItemType(item.type)) this.turnTo(item.type);
    if (this.#isOnlyEdited(item)) this.#editing = true;
    await this.render();
    const row = this.element?.querySelector(`[data-item-id="${item.id}"]`);
    row?.closest("details")?.setAttribute("open", "");
    row?.scrollIntoView({ block: "nearest" });
  }

  #isOnlyEdited({ type }: Item.Implementation): boolean {
    const { actor } = this;
    return isCreature(actor) && isItemType(type) && PRESENTATIONS[type].listed(actor) === "editing";
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const context = await super._prepareContext(options);
    const { actor, isEditable } = this;
    if (!isCreature(actor)) return context;
    const notes = await richText(actor, "system.notes", isEditable);
    if (actor.limited) return Object.assign(context, { notes, limited: true });
    await Promise.all([loadCatalogue(), loadPartials()]);
    const unfolded = new Map<string, Details>();
    for (const [key, id] of this.#unfolded) {
      const item = actor.items.get(id);
      if (item) unfolded.set(key, await itemDetails(item, actor));
    }
    return Object.assign(context, { notes }, this.#viewOf(actor, unfolded));
  }

  #viewOf(actor: Creature, unfolded: Map<string, Details>): CreatureView {
    const { isEditable, keepsEmptyLists } = this;
    this.#drawnWith = actor.system.bonuses;
    // A sheet with nothing on it has nothing to play with.
    this.#editing ??= !actor.items.size && foundry.utils.isEmpty(actor.system._source.attributes);
    // Once creation has filled it, the roll buttons are what its player needs.
    const isHandedIn = isCharacter(actor) && (actor.system.ready || actor.system.approved);
    if (isHandedIn && !this.#wasHandedIn) this.#editing = false;
    this.#wasHandedIn = isHandedIn;
    return creatureView(actor, isEditable, {
      editing: isEditable && this.#editing,
      search: this.#searchField?.value ?? "",
      keepsEmpty: keepsEmptyLists,
      page: this.page,
      unfolded,
    });
  }

  /** The templates give a reader no control that writes. Foundry would disable tabs and search as well. */
  protected override _toggleDisabled(): void {}

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    watchEditors(this);
    this.element.addEventListener("input", ({ target }) => {
      if (target === this.#searchField) void this.render();
    });
    // Foundry tells a sheet of changes only from now on, and the templates took a while to load.
    if (this.#drawnWith !== valueAt(this.actor, "system.bonuses")) void this.render();
  }

  override close(options?: object): Promise<this> {
    saveUnfinished(this);
    return super.close(options);
  }

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const { actor } = this;
    const { currentTarget: dragged, dataTransfer } = event;
    if (!isElement(dragged)) return;
    const { attribute } = dragged.dataset;
    const data = attribute
      ? { type: `${SYSTEM_ID}.attribute`, uuid: actor.uuid, attribute }
      : itemAt(actor, dragged)?.toDragData();
    if (data) dataTransfer?.setData("text/plain", JSON.stringify({ ...data, rules: dataAt(event, "rules") }));
  }

  /** Gear can be given to somebody whom the giver does not own. Other drops check the permission themselves. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override async _onDropItem(
    { target }: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const { actor } = this;
    if (canBeGiven(item) && item.parent?.uuid !== actor.uuid && !actor.pack) {
      await reporting(() => giveAndTell(item, actor));
      return null;
    }
    if (!this.isEditable) return null;
    if (item.parent?.uuid === actor.uuid) {
      const other = isElement(target) ? itemAt(actor, target) : undefined;
      await queued(() => moveItem(actor, item, other));
      return item;
    }
    const added = await queued(() => addDropped(actor, item));
    await this.reveal(added);
    return added ?? null;
  }

  protected override async _onDropFolder(
    _event: DragEvent,
    folder: Folder.Implementation,
  ): Promise<Folder.Implementation | null> {
    if (!this.isEditable) return null;
    const added = await reporting(() => queued(() => addFolder(this.actor, folder)));
    await this.reveal(added?.[0]);
    return added ? folder : null;
  }
}
