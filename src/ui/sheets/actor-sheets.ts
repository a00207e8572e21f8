import { hasChance } from "../../data/actors/in-sight.ts";
import { isCharacter, isCreature } from "../../data/actors/lookup.ts";
import { tradeOf } from "../../data/actors/trade.ts";
import { houseRules, usesAid } from "../../data/house-rules.ts";
import { chanceInPlay } from "../../data/settings.ts";
import { valueAt } from "../../platform/value-at.ts";
import { hasPrices } from "../../play/advancement/advances.ts";
import { ADVANCEMENT_ACTIONS } from "../advancement/actions.ts";
import { advancementOf } from "../advancement/view.ts";
import { openRestWindow, openTrade } from "../openers.ts";
import { restButton } from "../rests/wording.ts";
import { switchTrade, tradeButtons } from "../trade/switch.ts";
import { CREATURE_PARTIALS, CreatureSheet } from "./creature-sheet.ts";
import { pageHolding, type ListType, type SheetPage } from "./lists.ts";
import { richText, sheetParts } from "./shared.ts";

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;

const ICONS = {
  overview: "compass",
  actions: "hand-fist",
  inventory: "suitcase",
  effects: "wand-magic-sparkles",
  ledger: "clover",
  experience: "star",
  notes: "feather-pointed",
};

export class CharacterSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 980, height: 760 },
    actions: { ...ADVANCEMENT_ACTIONS, rest: CharacterSheet.#rest },
  };
  static override PARTS = sheetParts("character", [...CREATURE_PARTIALS, "advancement"]);
  static override TABS = {
    page: {
      tabs: Object.entries(ICONS).map(([id, icon]) => ({ id, icon: `fa-solid fa-${icon}` })),
      initial: "overview",
      labelPrefix: "SC.Sheet.Tab",
    },
  };

  static async #rest(this: CharacterSheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
    if (isCreature(this.actor)) await openRestWindow(dataset.key ?? "", [this.actor]);
  }

  /** The tabs that this character has no use for. */
  get #idleTabs(): string[] {
    const { actor } = this;
    if (!isCreature(actor)) return [];
    const isUsed = {
      actions: pageHolding(actor, "action") === "actions",
      inventory: pageHolding(actor, "gear") === "inventory",
      ledger: hasChance(actor),
      experience: hasPrices(),
    };
    return Object.entries(isUsed).flatMap(([tab, used]) => (used ? [] : tab));
  }

  protected override get page(): SheetPage {
    const { page } = this.tabGroups;
    return page === "actions" || page === "inventory" ? page : "overview";
  }

  protected override turnTo(list: ListType): void {
    if (isCreature(this.actor) && list !== "origin") this.tabGroups.page = pageHolding(this.actor, list);
  }

  /** Long lists and the prices of everything on offer take time, so they are drawn only while their tab is open. */
  override changeTab(
    tab: string,
    group: string,
    options?: foundry.applications.api.ApplicationV2.ChangeTabOptions,
  ): void {
    const { page } = this;
    super.changeTab(tab, group, options);
    if (page !== this.page) this.clearSearch();
    if (page !== this.page || tab === "experience") void this.render();
  }

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<Context> {
    const { actor, isEditable } = this;
    const idle = this.#idleTabs;
    if (idle.includes(this.tabGroups.page ?? "")) this.tabGroups.page = "overview";
    const context = await super._prepareContext(options);
    // Read last, so that a tab chosen while the rest was prepared is not taken back.
    const tabs = this._prepareTabs("page");
    for (const tab of idle) Reflect.deleteProperty(tabs, tab);
    const isAdvancing = tabs.experience?.active && isCharacter(actor) && !actor.limited;
    return Object.assign(context, {
      tabs,
      advancement: isAdvancing && advancementOf(actor, isEditable && !actor.pack),
      rests: houseRules()
        .rests.filter(({ byPlayers }) => byPlayers && isEditable && !actor.pack)
        .map(restButton),
      hasExperience: usesAid("experience"),
      ownExperience: valueAt(this.actor._source, "system.experience"),
    });
  }
}

export class NpcSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 900, height: 720 },
    actions: {
      async switchTrade(this: NpcSheet, _event: Event, button: HTMLElement): Promise<void> {
        if (isCreature(this.actor)) await switchTrade(this.actor, button);
        // It may have been this actor's token that changed.
        await this.render();
      },
    },
  };
  static override PARTS = sheetParts("npc", CREATURE_PARTIALS);

  protected override readonly keepsEmptyLists = false;

  /** Whoever does not own a shop or loot sees its wares, and nothing else of it (M2). */
  protected override _canRender(options: { force?: boolean }): ReturnType<CreatureSheet["_canRender"]> {
    const { actor } = this;
    if (actor.isOwner || actor.pack || tradeOf(actor) === "closed") return super._canRender(options);
    if (options.force || this.rendered) void openTrade(actor);
    if (this.rendered) void this.close();
    return false;
  }

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<Context> {
    const gmNotes = game.user.isGM && (await richText(this.actor, "system.gmNotes", this.isEditable));
    const context = await super._prepareContext(options);
    const trades = isCreature(this.actor) && tradeButtons(this.actor);
    return Object.assign(context, { gmNotes, trades, isNpc: true, offersChance: chanceInPlay() });
  }
}
