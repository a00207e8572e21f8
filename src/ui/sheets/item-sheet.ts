import { isLocked } from "../../data/actors/lookup.ts";
import { loadCatalogue } from "../../data/catalogue.ts";
import { ITEM_TYPES } from "../../data/items/types.ts";
import { isTypeLocked } from "../../documents/lock.ts";
import { translate } from "../../platform/i18n.ts";
import { showItem } from "../../play/show-item.ts";
import { SystemMixin } from "../windows/mixin.ts";
import { EFFECT_ACTIONS, effectRows } from "./effects.ts";
import { namesFor, type Names } from "./names.ts";
import { addChosen, removePicked, watchPickers } from "./picker.ts";
import { saveUnfinished, watchEditors } from "./saving.ts";
import { richText, SHEET_OPTIONS, sheetParts, sheetTemplate } from "./shared.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;
type Handler = (this: { item: Item.Implementation }, event: MouseEvent, button: HTMLElement) => unknown;

/** What a type's template in `sheets/items/` is drawn from. Each type adds its own. */
export interface ItemDetails {
  subtitle: string;
  showsIdentifier: boolean;
}

export const onItem = (action: (item: Item.Implementation, button: HTMLElement) => unknown): Handler =>
  function (_event, button) {
    return action(this.item, button);
  };

/** The page that all types of item share. */
// @ts-expect-error The compiler gives up comparing with this base class (TS2321); the members are still checked.
export class SystemItemSheet extends SystemMixin(HandlebarsApplicationMixin(ItemSheetV2)) {
  static override DEFAULT_OPTIONS: object = {
    ...SHEET_OPTIONS,
    position: { width: 460 },
    actions: {
      ...SHEET_OPTIONS.actions,
      ...EFFECT_ACTIONS,
      removePicked: onItem(removePicked),
      showItem: onItem((item) => showItem(item)),
    },
  };

  static override PARTS = sheetParts("item", [
    "picker",
    "formula-names",
    "items/use",
    ...ITEM_TYPES.map((type) => `items/${type}`),
  ]);

  override get title(): string {
    const { type, displayName } = this.item;
    return translate("SC.Sheet.title", { type: translate(`TYPES.Item.${type}`), name: displayName });
  }

  protected details(_names: Names): ItemDetails {
    return { subtitle: translate(`TYPES.Item.${this.item.type}`), showsIdentifier: game.user.isGM };
  }

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<Context> {
    const { item, isEditable } = this;
    await loadCatalogue();
    const description = await richText(item, "system.description", isEditable, item.displayDescription);
    const names = namesFor(item.actor);
    return Object.assign(await super._prepareContext(options), {
      description,
      editing: isEditable,
      locked: isLocked(item.actor),
      isTypeLocked: isTypeLocked(item.actor, item.type),
      name: item.displayName,
      identifier: item.identifier,
      details: this.details(names),
      detailsTemplate: sheetTemplate(`items/${item.type}`),
      effects: effectRows(item, names),
    });
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    watchEditors(this);
    watchPickers(this.item, this.element);
  }

  override close(options?: object): Promise<this> {
    saveUnfinished(this);
    if (this.isEditable && this.element) addChosen(this.item, this.element);
    return super.close(options);
  }
}
