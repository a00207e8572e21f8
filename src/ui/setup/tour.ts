import { isCreature, type Creature } from "../../data/actors/lookup.ts";
import { chanceInPlay } from "../../data/settings.ts";
import { templatePath } from "../../platform/system.ts";
import { importMissingActors } from "../../play/game/stock-packs.ts";
import { SIDEBAR_WIDTH } from "../windows/beside.ts";
import { showOnly, SystemWindow, type WindowOptions, type WindowParts } from "../windows/window.ts";

const ID = "sc-tour";
const ICONS = {
  empty: "user-plus",
  sheet: "id-card",
  roll: "dice",
  reroll: "rotate",
  attempt: "hourglass-half",
  gm: "chess-rook",
};
/** Beside the scene controls. */
const PLACE = { width: 260, left: 100, top: 320 };
type Step = keyof typeof ICONS;

interface TourView {
  step: Step;
  icon: string;
  number: number;
  count: number;
  /** One for each step; true up to this one. */
  pips: boolean[];
  isGm: boolean;
}

/** Without a character there is no sheet to point at. */
function stepsOfTour(): Step[] {
  const steps: Step[] = ownCharacter() ? ["sheet", "roll", chanceInPlay() ? "reroll" : "attempt"] : ["empty"];
  return game.user.isGM ? [...steps, "gm"] : steps;
}

function ownCharacter(): Creature | undefined {
  const actors: unknown[] = [game.user.character, ...game.actors.filter(({ type }) => type === "character")];
  return actors.filter(isCreature).find(({ isOwner }) => isOwner);
}

/** On a small screen the sheet is moved and narrowed, to fit between the tour and the sidebar. */
async function showSheetBeside(): Promise<void> {
  const sheet: unknown = ownCharacter()?.sheet;
  if (!(sheet instanceof foundry.applications.api.ApplicationV2)) return;
  await sheet.render({ force: true });
  const left = PLACE.left + PLACE.width + 8;
  const { left: current, width } = sheet.element.getBoundingClientRect();
  if (current < left) sheet.setPosition({ left, width: Math.min(width, window.innerWidth - left - SIDEBAR_WIDTH) });
}

/**
 * Shows sheet, roll and reroll. It points by naming its step on the page's body, where the stylesheet
 * picks it up, so that a marker outlasts every redraw of the sheet and reaches cards that come later.
 */
class Tour extends SystemWindow<TourView> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: ID,
    classes: [ID],
    window: { title: "SC.Tour.name", icon: "fa-solid fa-compass" },
    position: { ...PLACE },
    actions: { turn: this.#turn, heroes: () => importMissingActors("heroes") },
  };

  static override PARTS: WindowParts = { page: { template: templatePath("setup/tour") } };

  protected override followsWorld = true;
  #steps = stepsOfTour();
  #index = 0;
  /** The step that was drawn last. */
  #shown?: Step;

  protected override async _prepareContext(): Promise<TourView> {
    if (this.#index === 0) this.#steps = stepsOfTour();
    const step = this.#steps[this.#index] ?? "sheet";
    const [number, count] = [this.#index + 1, this.#steps.length];
    const pips = this.#steps.map((_step, index) => index < number);
    return { step, icon: ICONS[step], number, count, pips, isGm: game.user.isGM };
  }

  protected override async _onRender(...args: Parameters<SystemWindow<TourView>["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    const step = this.#steps[this.#index];
    // A redraw after a change in the world takes neither the focus nor the foreground.
    if (step === this.#shown) return;
    this.#shown = step;
    document.body.dataset.scTour = step;
    if (step === "sheet") await showSheetBeside();
    this.bringToFront();
    this.element.querySelector<HTMLElement>(".sc-primary")?.focus();
  }

  protected override _onClose(...args: Parameters<SystemWindow["_onClose"]>): void {
    super._onClose(...args);
    delete document.body.dataset.scTour;
  }

  static async #turn(this: Tour, _event: Event, { dataset }: HTMLElement): Promise<void> {
    this.#index += Number(dataset.by);
    await (this.#steps[this.#index] ? this.render() : this.close());
  }
}

export function openTour(): void {
  showOnly(ID, () => new Tour());
}
