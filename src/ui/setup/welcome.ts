import { derivedKeys, houseRules, keysInPlay } from "../../data/house-rules.ts";
import { setSetting, setting } from "../../data/settings.ts";
import { translate } from "../../platform/i18n.ts";
import { reporting } from "../../platform/refusal.ts";
import { templatePath } from "../../platform/system.ts";
import { exampleGame, plainGame } from "../../play/game/presets.ts";
import { storeGame } from "../../play/game/store.ts";
import { importMissingActors, stockPack } from "../../play/stock-packs.ts";
import { perRuleSet, RULE_SET_IDS, ruleSet } from "../../rules/rule-sets.ts";
import { openRules } from "../rules-journal.ts";
import { showOnly, SystemWindow, type WindowOptions, type WindowParts } from "../windows/window.ts";
import { askForAdventure } from "./adventure.ts";
import { previewGame } from "./preview-window.ts";
import { openTour } from "./tour.ts";

/** Each page's question, and the icons of its answers. */
const PAGES = {
  ruleSets: {
    question: "SC.Welcome.question",
    answers: { ...perRuleSet((id) => [ruleSet(id).icon]), both: RULE_SET_IDS.map((id) => ruleSet(id).icon) },
  },
  scope: { question: "SC.Welcome.howMuch", answers: { texts: ["feather"], example: ["scroll"] } },
  steps: {
    question: "SC.Welcome.next",
    answers: { adventure: ["key"], heroes: ["users"], npcs: ["dragon"], rules: ["book-open"], tour: ["compass"] },
  },
};
type Page = keyof typeof PAGES;

interface WelcomeView {
  name: string;
  page: Page;
  question: string;
  answers: { id: string; action: string; icons: string[]; hint: string }[];
  onlyGmEarns: boolean;
}

function hasCampaignRules(): boolean {
  const { resources, conditions, healthMax, creation, prices } = houseRules();
  const parts = [
    ...keysInPlay(resources),
    ...derivedKeys(),
    ...conditions,
    ...Object.values(prices),
    healthMax,
    creation,
  ];
  return parts.some(Boolean);
}

/** Asks which rules the world plays, then offers the next steps. Until it is closed, it comes back after a reload. */
class Welcome extends SystemWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "sc-welcome",
    classes: ["sc-welcome"],
    window: { title: "SC.Welcome.title", icon: "fa-solid fa-dice" },
    position: { width: 600 },
    actions: {
      ruleSets: this.#chooseRuleSets,
      scope: this.#chooseScope,
      adventure: this.#startAdventure,
      heroes: this.#bringHeroes,
      npcs: () => void stockPack("npcs").render(true),
      rules: () => openRules(),
      tour: () => openTour(),
      back: this.#back,
      finish: this.#finish,
    },
  };

  static override PARTS: WindowParts = { page: { template: templatePath("setup/welcome") } };

  #page: Page = setting("welcomed") ? "steps" : "ruleSets";
  #hasHeroes = false;

  protected override async _prepareContext(): Promise<WelcomeView> {
    const page = this.#page;
    const answers = Object.entries<string[]>(PAGES[page].answers).map(([id, icons]) => {
      const isDone = id === "heroes" && this.#hasHeroes;
      const hint = isDone ? "SC.Welcome.heroes.done" : `SC.Welcome.${id}.hint`;
      return { id, action: page === "steps" ? id : page, icons: isDone ? ["check"] : icons, hint };
    });
    // Both texts have the GM name the difficulty, so a new world is proposed that only those earn (C12).
    const onlyGmEarns = setting("onlyGmDifficultiesEarn") || !setting("welcomed");
    return { name: game.system.title, page, question: PAGES[page].question, answers, onlyGmEarns };
  }

  /** Closing the window is an answer too: the world stays as it is. */
  protected override _onClose(...args: Parameters<SystemWindow["_onClose"]>): void {
    super._onClose(...args);
    if (!setting("welcomed")) void reporting(() => setSetting("welcomed", true));
  }

  async #turnTo(page: Page): Promise<void> {
    this.#page = page;
    await this.render();
    if (this.rendered) this.element.querySelector<HTMLElement>(".sc-choice")?.focus();
  }

  static async #chooseRuleSets(this: Welcome, _event: Event, { dataset }: HTMLElement): Promise<void> {
    await setSetting("ruleSets", dataset.key ?? "both");
    await this.#turnTo("scope");
  }

  static async #chooseScope(this: Welcome, _event: Event, { dataset }: HTMLElement): Promise<void> {
    await setSetting("onlyGmDifficultiesEarn", Boolean(this.element.querySelector("[name=onlyGmEarns]:checked")));
    const wanted = dataset.key === "example" ? exampleGame : plainGame;
    // House rules that the world has already are never replaced unseen.
    if (hasCampaignRules()) await previewGame(translate(`SC.Welcome.${dataset.key}.name`), wanted);
    else await storeGame(wanted());
    await this.#turnTo("steps");
  }

  static async #startAdventure(this: Welcome): Promise<void> {
    if (await askForAdventure()) await this.close();
  }

  static async #bringHeroes(this: Welcome): Promise<void> {
    await importMissingActors("heroes");
    this.#hasHeroes = true;
    await this.render();
  }

  static async #back(this: Welcome): Promise<void> {
    await this.#turnTo(this.#page === "steps" ? "scope" : "ruleSets");
  }

  static async #finish(this: Welcome): Promise<void> {
    await this.close();
  }
}

export function openWelcome(): void {
  showOnly("sc-welcome", () => new Welcome());
}
