// The turn panel (U14). It chooses targets by itself, and so needs no canvas.
import type { Creature } from "../../data/actors/lookup.ts";
import { loadCatalogue } from "../../data/catalogue.ts";
import { Refusal } from "../../platform/refusal.ts";
import { templatePath } from "../../platform/system.ts";
import { isDefeated } from "../../play/conditions/statuses.ts";
import { targetedCreatures } from "../../play/party.ts";
import { toggleCondition } from "../conditions/view.ts";
import { fightersAmong } from "../rolling/opponents.ts";
import { askForMob } from "../uses/mob-picker.ts";
import { rulesOn, startUse } from "../uses/start.ts";
import { showOnly, SystemWindow, type WindowOptions, type WindowParts } from "../windows/window.ts";
import { kinInTurn, ownTurn, PANEL_ID, type OwnTurn } from "./own-turn.ts";
import { standingNpcsIn, turnView, type TurnView } from "./view.ts";

/** From each actor's UUID to that of the target picked here, or blank. The next blow usually falls on the same foe. */
const picked = new Map<string, string>();

/** Where the user has left it. */
let place: { left: number; top: number } | undefined;

/** Beside Foundry's tools. A phone has no room there, and needs its lower half for the newest card. */
const firstPlace = (): typeof place => (window.innerWidth > 600 ? { left: 110, top: 120 } : { left: 0, top: 0 });

// Whichever the user did last counts: picking in the panel, or targeting on the map.
Hooks.on("targetToken", (user) => {
  if (!user.isSelf) return;
  picked.clear();
  void foundry.applications.instances.get(PANEL_ID)?.render();
});

function targetsOf({ actor, combat }: OwnTurn): Creature[] {
  const uuid = picked.get(actor.uuid);
  const targets =
    uuid === undefined ? targetedCreatures() : fightersAmong(combat.turns).filter((each) => each.uuid === uuid);
  return targets.filter((target) => !isDefeated(target));
}

const itemOn = ({ dataset }: HTMLElement, { actor }: OwnTurn): Item.Implementation | undefined =>
  actor.items.find(({ uuid }) => uuid === dataset.item);

class TurnPanel extends SystemWindow<{ turn: TurnView | null }> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: PANEL_ID,
    classes: ["sc-turn"],
    window: { title: "SC.Turn.title" },
    position: { width: 370 },
    actions: {
      useItem: this.#use,
      useTogether: this.#useTogether,
      pick: this.#pick,
      toggleCondition: this.#toggleCondition,
      endTurn: this.#endTurn,
      endTurnsOfKin: this.#endTurnsOfKin,
      openSheet: this.#openSheet,
    },
  };

  static override PARTS: WindowParts = { panel: { template: templatePath("turn/panel") } };

  protected override followsWorld = true;
  #drawn: OwnTurn | null = null;

  protected override async _prepareContext(): Promise<{ turn: TurnView | null }> {
    const turn = (this.#drawn = ownTurn());
    return { turn: turn && turnView(turn, targetsOf(turn)) };
  }

  protected override _onClose(...args: Parameters<SystemWindow<{ turn: TurnView | null }>["_onClose"]>): void {
    super._onClose(...args);
    place = { left: this.position.left, top: this.position.top };
  }

  /** The GM may have moved on since it was drawn, and a click must not end the next one's turn. */
  #requireTurn(): OwnTurn {
    const turn = ownTurn();
    if (!turn || turn.key !== this.#drawn?.key) throw new Refusal("SC.Turn.over");
    return turn;
  }

  static #use(this: TurnPanel, event: MouseEvent, button: HTMLElement): Promise<void> {
    const turn = this.#requireTurn();
    return startUse(itemOn(button, turn), rulesOn(button), event, targetsOf(turn));
  }

  static #useTogether(this: TurnPanel, _event: Event, button: HTMLElement): void {
    const turn = this.#requireTurn();
    askForMob(itemOn(button, turn), rulesOn(button), () => standingNpcsIn(turn), targetsOf(turn));
  }

  static #toggleCondition(this: TurnPanel, _event: Event, button: HTMLElement): Promise<void> {
    return toggleCondition(this.#requireTurn().actor, button);
  }

  static async #pick(this: TurnPanel, _event: Event, button: HTMLElement): Promise<void> {
    const wasChosen = button.getAttribute("aria-pressed") === "true";
    picked.set(this.#requireTurn().actor.uuid, wasChosen ? "" : (button.dataset.key ?? ""));
    await this.render();
  }

  static async #endTurn(this: TurnPanel): Promise<void> {
    await this.#requireTurn().combat.nextTurn();
  }

  /** One by one, since Foundry may skip the defeated. */
  static async #endTurnsOfKin(this: TurnPanel): Promise<void> {
    const turn = this.#requireTurn();
    const { combat } = turn;
    const { round } = combat;
    for (const { id } of kinInTurn(turn)) {
      if (combat.round === round && combat.combatant?.id === id) await combat.nextTurn();
    }
  }

  static async #openSheet(this: TurnPanel): Promise<void> {
    await this.#requireTurn().actor.sheet?.render(true);
  }
}

export async function openTurnPanel(): Promise<void> {
  await loadCatalogue();
  if (ownTurn()) showOnly(PANEL_ID, () => new TurnPanel({ position: place ?? firstPlace() }));
}
