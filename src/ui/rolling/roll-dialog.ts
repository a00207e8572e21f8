import { attributeKeys } from "../../data/house-rules.ts";
import { participantOf, type Participant } from "../../data/messages/participant.ts";
import { setSetting, setting, trainingInPlay } from "../../data/settings.ts";
import { chatVisibility } from "../../platform/generation.ts";
import { orRefusal, Refusal, report } from "../../platform/refusal.ts";
import { requireLiving } from "../../play/guards.ts";
import type { CheckOptions } from "../../play/checks/options.ts";
import { borneNames } from "../conditions/view.ts";
import { dataAt, isElement, isTag } from "../dom.ts";
import { LiveForm, type Entries } from "../windows/live-form.ts";
import { showOnly, windowParts, type WindowOptions } from "../windows/window.ts";
import { rollChoicesOf, type RollChoices } from "./choices.ts";
import { challenge } from "./opponents.ts";
import { rollPreview, type RollPreview } from "./preview.ts";
import { optionsFrom, type RollSetup } from "./setup.ts";

const PARTS = ["banner", "sides", "makeup", "fields", "edge", "odds", "ladder", "footer"];

interface RollView extends RollPreview, RollChoices {
  options: CheckOptions;
  problem: string;
  appId: string;
  actor: Participant;
  /** The actor's conditions, also those that do not shift this roll. */
  bears: string[];
  used: ReturnType<NonNullable<RollSetup["used"]>> | undefined;
  hasMinorTasks: boolean;
  hasUsualAttribute: boolean;
  edges: string[];
  edge: string;
}

/** Shows how a roll is made up and what its odds are, and takes the roller's choices. */
class RollDialog extends LiveForm<RollView> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["sc-roll"],
    position: { width: 420 },
    actions: { rung: RollDialog.#rollRung, challenge: RollDialog.#challenge, foldOdds: RollDialog.#foldOdds },
  };

  static override PARTS = windowParts("roll/", PARTS);

  /** The last that made sense. It stays on screen while a field holds something that does not. */
  #shown: { options: CheckOptions; preview: RollPreview };
  /** The rung that the pointer was moved to, and the one with the focus, which is what Enter rolls against. */
  readonly #rungs: { pointermove?: number; focusin?: number } = {};
  /** As it was at the opening, so that the audience never changes unasked. */
  readonly #visibility = chatVisibility();

  /** Throws a `Refusal` if there is nothing that could be rolled. */
  constructor(private readonly setup: RollSetup) {
    super({ window: { title: setup.occasion.opposed ? "TYPES.ChatMessage.opposed" : "TYPES.ChatMessage.check" } });
    const options = optionsFrom(setup, null);
    this.#shown = { options, preview: rollPreview(setup, options) };
  }

  static async #rollRung(this: RollDialog, _event: Event, button: HTMLElement): Promise<void> {
    await this.act((entries) => this.perform(entries, Number(button.dataset.difficulty)));
  }

  static async #foldOdds(): Promise<void> {
    await setSetting("showOdds", !setting("showOdds"));
  }

  static async #challenge(this: RollDialog, _event: Event, button: HTMLElement): Promise<void> {
    const { uuid = "", name = "" } = button.dataset;
    const { setup } = this;
    await this.act(async (entries) => {
      const options = optionsFrom(setup, entries);
      await this.#untilPosted(challenge(setup.actor, options, requireLiving({ uuid, name })));
    });
  }

  protected override perform(entries: Entries, rung?: number): Promise<void> {
    return this.#untilPosted(this.setup.roll(optionsFrom(this.setup, entries, rung), entries));
  }

  /** Done as soon as the card is posted: animated dice and the booking of points need no dialog. */
  async #untilPosted(rolling: Promise<unknown>): Promise<void> {
    let hook = 0;
    const posted = new Promise((resolve) => {
      hook = Hooks.on("createChatMessage", ({ isAuthor }) => {
        if (isAuthor) resolve(null);
      });
    });
    await Promise.race([rolling, posted]).finally(() => Hooks.off("createChatMessage", hook));
    rolling.catch(report);
  }

  protected override async _prepareContext(): Promise<RollView> {
    const typed = orRefusal(() => {
      const options = optionsFrom(this.setup, this.entries, this.#rungs.focusin);
      this.#shown = { options, preview: rollPreview(this.setup, options, this.#rungs.pointermove) };
    });
    const { options, preview } = this.#shown;
    return {
      ...preview,
      ...rollChoicesOf(this.setup, options, this.#visibility),
      options,
      problem: typed instanceof Refusal ? typed.message : "",
      appId: this.id,
      actor: participantOf(this.setup.actor),
      bears: borneNames(this.setup.actor),
      used: this.setup.used?.(),
      hasMinorTasks: trainingInPlay(),
      hasUsualAttribute: attributeKeys().includes(preview.attribute),
      edges: ["disadvantage", "", "advantage"],
      edge: this.entries?.text("edge") ?? "",
    };
  }

  protected override async _onRender(...args: Parameters<LiveForm<RollView>["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    this.element.dataset.rules = this.#shown.options.rules;
  }

  protected override async _onFirstRender(...args: Parameters<LiveForm<RollView>["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    // Browsers submit a form on Enter in a text field, but not in a list, where the dialog may start.
    this.element.addEventListener("keydown", (event) => {
      const { key, target } = event;
      if (key !== "Enter" || !isElement(target) || !isTag(target, "select")) return;
      event.preventDefault();
      this.element.querySelector<HTMLElement>("[type=submit]")?.click();
    });
    for (const type of ["pointermove", "focusin"] as const) {
      this.element.addEventListener(type, (event) => {
        const difficulty = Number(dataAt(event, "difficulty")) || undefined;
        if (difficulty === this.#rungs[type]) return;
        this.#rungs[type] = difficulty;
        this.redraw(["odds"]);
      });
    }
  }
}

/** `about` tells this roll from the actor's others, so that a second click brings its dialog forward. */
export function showRollDialog(about: string, setup: RollSetup): void {
  showOnly(`roll ${setup.kind} ${setup.actor.uuid} ${about}`, () => new RollDialog(setup));
}
