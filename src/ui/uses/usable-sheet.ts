import { offeredUse, worldHasUses } from "../../data/actors/in-sight.ts";
import { isCreature, isLocked } from "../../data/actors/lookup.ts";
import { CONSEQUENCE_KINDS, hasAmount, kindOf, writtenConsequence } from "../../data/consequences.ts";
import { houseRules } from "../../data/house-rules.ts";
import { hasArmour } from "../../data/house-rules/example.ts";
import { formulaNames } from "../../data/house-rules/formula-names.ts";
import { effectsForTarget } from "../../data/items/given-effects.ts";
import { isUsable, useOf, type Use } from "../../data/items/use.ts";
import { featureInPlay } from "../../data/settings.ts";
import { PLAIN_LANDING } from "../../play/uses/values.ts";
import { isElement } from "../dom.ts";
import { formulaFieldsIn, insertName, watchFormulaFields } from "../formula-fields.ts";
import { createEffect, giveEffectsWith } from "../sheets/effects.ts";
import { onItem, SystemItemSheet, type ItemDetails } from "../sheets/item-sheet.ts";
import { namesFor, type Names } from "../sheets/names.ts";
import { queued, store } from "../sheets/saving.ts";
import { forgetEdits, isEdited, isField } from "../windows/fields.ts";
import { watchWorld } from "../windows/watch-world.ts";
import { useEditor, type UseEditor } from "./editor-view.ts";
import { useSummary, type SummaryLine } from "./summary.ts";
import { faultOf } from "./trial.ts";

export interface UsableDetails extends ItemDetails {
  /** Empty unless somebody has the item. */
  summary: SummaryLine[];
  editor: UseEditor | null;
  /** Whether its fold starts open. */
  isUnfolded: boolean;
  isReadOnly: boolean;
  hasQuantity: boolean;
}

const TYPING_PAUSE_MS = 100;

type Consequences = Use["consequences"];

function changeConsequences(
  item: Item.Implementation,
  change: (stored: Consequences) => Consequences,
): Promise<unknown> {
  return queued(() => store(item, "system.use.consequences", change(useOf(item)?.consequences ?? [])));
}

/** As the stock weapons and spells have it, less what this world does not play. Armour stops no spell. */
function usualHarm({ type }: Item.Implementation): string {
  const levels = featureInPlay("levels") ? " + 2 * @levels" : "";
  const armour = type === "gear" && hasArmour(houseRules()) ? " - @target.armour" : "";
  return `1d6${levels} + 3 * @critical${armour}`;
}

/** Gear whose first entry is harm is taken for a weapon, and rolled as the stock sword is. */
async function makeWeapon(item: Item.Implementation): Promise<void> {
  const use = useOf(item);
  if (item.type !== "gear" || !use || isUsable(use)) return;
  const offered = namesFor(item.actor).skills.keys();
  const defence = ["melee", "dodging"].filter((skill) => offered.includes(skill));
  await store(item, "system.use", { against: "opposed", skill: offered.includes("melee") ? "melee" : "", defence });
}

async function addConsequence(item: Item.Implementation, { dataset }: HTMLElement): Promise<void> {
  const kind = CONSEQUENCE_KINDS.find((known) => known === dataset.kind) ?? "harm";
  const { subjects } = kindOf({ kind });
  if (!subjects) return effectsForTarget(item).length ? queued(() => giveEffectsWith(item)) : createEffect(item, true);
  const formula = kind === "harm" ? usualHarm(item) : "1d6";
  const added = writtenConsequence({
    kind,
    [subjects.field]: subjects.keys()[0] ?? "",
    ...(hasAmount({ kind }) && { formula }),
  });
  if (kind === "harm") await queued(() => makeWeapon(item));
  await changeConsequences(item, (stored) => [...stored, added]);
}

function removeConsequence(item: Item.Implementation, button: HTMLElement): Promise<unknown> {
  // A refused formula in its field would pass to the row that moves up.
  forgetEdits(button.closest("[role=group]") ?? button);
  return changeConsequences(item, (stored) => stored.filter((_, index) => index !== Number(button.dataset.index)));
}

/** The sheet of a type of item that can have a use. */
export class UsableSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS: object = {
    actions: { addConsequence: onItem(addConsequence), removeConsequence: onItem(removeConsequence), insertName },
  };

  /** Whether such an item is there to be used, so that its use shows in any world. */
  protected readonly isMadeForUse: boolean = false;

  #stopWatching?: () => void;
  /** The refused formulas that the sheet was closed with, by their fields' names. It opens with them again. */
  #unmended = new Map<string, string>();

  faultIn(field: Element): string | undefined {
    if (!isField(field) || !field.matches("[data-formula]") || !field.value.trim()) return undefined;
    const { actor } = this.item;
    const landing = field.name.startsWith("system.use.consequences") ? PLAIN_LANDING : undefined;
    return faultOf(formulaNames().stored(field.value), isCreature(actor) ? actor : null, landing)?.text;
  }

  #typed(name: string): string | undefined {
    const field = this.element?.querySelector(`[name="system.use.${name}"], [data-trial="${name}"]`);
    if (!field || !isField(field)) return undefined;
    return isEdited(field) || field.matches("[data-trial]") ? field.value : undefined;
  }

  protected override details(names: Names): UsableDetails {
    const { item } = this;
    const use = useOf(item);
    const { actor } = item;
    const offered = offeredUse(item);
    // Its numbers tell of the owner's values.
    const isSummed = offered && isCreature(actor) && actor.testUserPermission(game.user, "OBSERVER");
    const summary = isSummed ? useSummary(item, offered, actor, names) : [];
    const isForUse = offered !== null || this.isMadeForUse;
    const isReadOnly = !this.isEditable || isLocked(item.actor);
    const isShown = use !== null && (isForUse || (!isReadOnly && worldHasUses()));
    return {
      ...super.details(names),
      editor: isShown ? useEditor(item, use, names, (name) => this.#typed(name)) : null,
      summary,
      isUnfolded: (isForUse && !summary.length) || this.#unmended.size > 0,
      isReadOnly,
      hasQuantity: "quantity" in item.system,
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const redraw = foundry.utils.debounce(() => void this.render(), TYPING_PAUSE_MS);
    this.element.addEventListener("input", ({ target }) => {
      if (isElement(target) && target.matches("[data-trial], [data-formula]")) redraw();
    });
    watchFormulaFields(this.element);
    for (const field of formulaFieldsIn(this.element)) field.value = this.#unmended.get(field.name) ?? field.value;
    if (this.#unmended.size) redraw();
    // Results and odds read other actors, whose changes Foundry does not bring to this sheet.
    this.#stopWatching = watchWorld(redraw);
  }

  override close(options?: object): Promise<this> {
    this.#stopWatching?.();
    if (this.element) {
      const refused = formulaFieldsIn(this.element).filter((field) => isEdited(field) && this.faultIn(field));
      this.#unmended = new Map(refused.map(({ name, value }) => [name, value]));
    }
    return super.close(options);
  }
}
