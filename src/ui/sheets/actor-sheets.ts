import { usesAid } from "../../data/house-rules.ts";
import { isCharacter, isCreature } from "../../data/actors/lookup.ts";
import { ownValueAt } from "../../data/own-value.ts";
import { hasPrices } from "../../play/advancement/prices.ts";
import { ADVANCEMENT_ACTIONS } from "../advancement/actions.ts";
import { advancementOf } from "../advancement/view.ts";
import { hasChance } from "./chance.ts";
import { CREATURE_PARTIALS, CreatureSheet } from "./creature-sheet.ts";
import { richText, sheetParts } from "./shared.ts";

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;

const ICONS = {
  overview: "dice-d20",
  effects: "wand-magic-sparkles",
  ledger: "clover",
  experience: "star",
  notes: "feather-pointed",
};

export class CharacterSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS: object = { position: { width: 860, height: 760 }, actions: ADVANCEMENT_ACTIONS };
  static override PARTS = sheetParts("character", [...CREATURE_PARTIALS, "advancement"]);
  static override TABS = {
    page: {
      tabs: Object.entries(ICONS).map(([id, icon]) => ({ id, icon: `fa-solid fa-${icon}` })),
      initial: "overview",
      labelPrefix: "SC.Sheet.Tab",
    },
  };

  /** The experience tab prices every skill on offer, so it is drawn only while it is open. */
  override changeTab(
    tab: string,
    group: string,
    options?: foundry.applications.api.ApplicationV2.ChangeTabOptions,
  ): void {
    super.changeTab(tab, group, options);
    if (tab === "experience") void this.render();
  }

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<Context> {
    const { actor, isEditable } = this;
    if (!hasPrices() && this.tabGroups.page === "experience") this.tabGroups.page = "overview";
    const hasLedger = isCreature(this.actor) && hasChance(this.actor);
    if (!hasLedger && this.tabGroups.page === "ledger") this.tabGroups.page = "overview";
    const context = await super._prepareContext(options);
    // Read last, so that a tab chosen while the rest was prepared is not taken back.
    const tabs = this._prepareTabs("page");
    if (!hasLedger) delete tabs.ledger;
    if (!hasPrices()) delete tabs.experience;
    const isAdvancing = tabs.experience?.active && isCharacter(actor) && !actor.limited;
    return Object.assign(context, {
      tabs,
      advancement: isAdvancing && advancementOf(actor, isEditable && !actor.pack),
      hasExperience: usesAid("experience"),
      ownExperience: ownValueAt(this.actor, "system.experience"),
    });
  }
}

export class NpcSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS = { position: { width: 700, height: 720 } };
  static override PARTS = sheetParts("npc", CREATURE_PARTIALS);

  protected override readonly keepsEmptyLists = false;

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<Context> {
    const gmNotes = game.user.isGM && (await richText(this.actor, "system.gmNotes", this.isEditable));
    return Object.assign(await super._prepareContext(options), { gmNotes, isNpc: true });
  }
}
