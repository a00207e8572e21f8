// Leads a player through making a character. It keeps nothing but the open step: every choice is on the actor.
import { findCreature, type Character } from "../../data/actors/lookup.ts";
import { loadCatalogue } from "../../data/catalogue.ts";
import { houseRules } from "../../data/house-rules.ts";
import { findByIdentifier } from "../../data/items/identity.ts";
import { isItemType } from "../../data/items/types.ts";
import { reporting } from "../../platform/refusal.ts";
import { templatePath } from "../../platform/system.ts";
import { ownSkill } from "../../play/checks/compose.ts";
import { markReady } from "../../play/creation/approval.ts";
import {
  beginCreation,
  chooseAttribute,
  chooseSkill,
  dropItem,
  isAsOffered,
  requireInCreation,
  takeItem,
} from "../../play/creation/choices.ts";
import { requireCharacter } from "../../play/guards.ts";
import { TRAININGS } from "../../rules/advantages.ts";
import type { CreationLimits } from "../../rules/creation.ts";
import { isElement, isTag } from "../dom.ts";
import { queued, requireName, storeTyped } from "../sheets/saving.ts";
import { confirmDeletion } from "../sheets/shared.ts";
import { showOnly, SystemWindow, type WindowOptions, type WindowParts } from "../windows/window.ts";
import { whileSaving } from "../windows/fields.ts";
import { rememberOpener } from "../windows/focus.ts";
import { approveAsking, isInCreation } from "./progress.ts";
import { creationView, type CreationView } from "./view.ts";

type Base = SystemWindow<CreationView>;

const idFor = ({ uuid }: Character): string => `sc-creation-${uuid?.replaceAll(".", "-")}`;

/** The attribute, skill or item that a control belongs to. */
function choiceAt(control: Element): { type: string; key: string } {
  const { type = "", key = "" } = control.closest<HTMLElement>("[data-type]")?.dataset ?? {};
  return { type, key };
}

class CreationWindow extends SystemWindow<CreationView> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["sc-creation"],
    window: { title: "SC.Creation.title", icon: "fa-solid fa-user-pen", resizable: true },
    position: { width: 920, height: 720 },
    actions: { goTo: this.#goTo, train: this.#train, toggle: this.#toggle, ready: this.#ready, approve: this.#approve },
  };

  static override PARTS: WindowParts = {
    page: {
      template: templatePath("creation/window"),
      templates: ["scale", "tile", "odds", "summary"].map((name) => templatePath(`creation/${name}`)),
    },
  };

  protected override followsWorld = true;
  readonly #actor: Character;
  #limits: CreationLimits;
  #step: string | undefined;
  readonly #returnFocus = rememberOpener();

  constructor(actor: Character) {
    super({ id: idFor(actor) });
    this.#actor = actor;
    this.#limits = requireInCreation(actor);
  }

  protected override async _prepareContext(): Promise<CreationView> {
    await loadCatalogue();
    this.#limits = houseRules().creation ?? this.#limits;
    const view = await creationView(this.#actor, this.#limits, this.#step);
    this.#step ??= view.step;
    return view;
  }

  /** It closes once its character is approved, deleted or someone else's. */
  protected override redraw(): void {
    const actor = this.#actor;
    if (findCreature(actor.uuid ?? "") === actor && actor.isOwner && isInCreation(actor)) super.redraw();
    else void this.close();
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("submit", (event) => event.preventDefault());
    this.element.addEventListener("change", ({ target }) => {
      if (isElement(target) && isTag(target, "input")) void this.#save(target);
    });
    this.element.querySelector<HTMLElement>("[aria-current=step]")?.focus();
  }

  protected override _onClose(...args: Parameters<Base["_onClose"]>): void {
    super._onClose(...args);
    this.#returnFocus();
  }

  /** A refused pip jumps back to the stored value. */
  #save(field: HTMLInputElement): Promise<void> {
    const { type, key } = choiceAt(field);
    const { value } = field;
    const write = (): Promise<void> => {
      if (type === "attribute") return chooseAttribute(this.#actor, key, Number(value));
      if (type === "skill") return chooseSkill(this.#actor, key, { value: Number(value) });
      return storeTyped(this.#actor, "name", requireName(value));
    };
    return whileSaving(field.closest("[role=radiogroup]") ?? field, async () => {
      await reporting(() => queued(write));
      await this.render();
    });
  }

  static async #goTo(this: CreationWindow, _event: Event, button: HTMLElement): Promise<void> {
    this.#step = button.dataset.step;
    await this.render();
    // From the footer, the keyboard goes on at the top of the new step.
    if (!button.closest("nav")) this.element.querySelector<HTMLElement>(".sc-body")?.focus();
  }

  static #train(this: CreationWindow, _event: Event, button: HTMLElement): Promise<void> {
    const { key } = choiceAt(button);
    const wanted = TRAININGS.find((training) => training === button.dataset.choice);
    return queued(() => {
      const has = ownSkill(this.#actor, key)?.system.training === wanted;
      return chooseSkill(this.#actor, key, { training: has || !wanted ? "untrained" : wanted });
    });
  }

  static async #toggle(this: CreationWindow, _event: Event, button: HTMLElement): Promise<void> {
    const { type, key } = choiceAt(button);
    if (!isItemType(type)) return;
    const own = findByIdentifier(this.#actor.items.contents, type, key);
    if (!own) return queued(() => takeItem(this.#actor, type, key));
    // An origin's gift goes straight to its refusal.
    const mayGo = own.model?.fromOrigin || (await isAsOffered(own)) || (await confirmDeletion(own.displayName));
    if (mayGo) await queued(() => dropItem(this.#actor, own));
  }

  static async #ready(this: CreationWindow): Promise<void> {
    await queued(() => markReady(this.#actor));
    await this.close();
  }

  static #approve(this: CreationWindow): Promise<void> {
    return approveAsking(this.#actor);
  }
}

export async function openCreation(creature: unknown): Promise<void> {
  const actor = requireCharacter(creature);
  await queued(() => beginCreation(actor));
  showOnly(idFor(actor), () => new CreationWindow(actor));
}
