import { hasCampaignRules, isInPlay } from "../../data/in-play.ts";
import { chanceInPlay, featureInPlay, ruleSetsInPlay, setSetting, setting } from "../../data/settings.ts";
import { translate } from "../../platform/i18n.ts";
import { reporting } from "../../platform/refusal.ts";
import { templatePath } from "../../platform/system.ts";
import { broadSkillsGame, exampleGame, plainGame } from "../../play/game/presets.ts";
import { storeGame } from "../../play/game/store.ts";
import { importMissingActors, stockPack } from "../../play/game/stock-packs.ts";
import { RULE_SET_IDS, ruleSet } from "../../rules/rule-sets.ts";
import { openRules } from "../rules-journal.ts";
import { showOnly, SystemWindow, type WindowOptions, type WindowParts } from "../windows/window.ts";
import { askForAdventure } from "./adventure.ts";
import { previewGame } from "./preview-window.ts";
import { openTour } from "./tour.ts";

interface Choice {
  id: string;
  action: string;
  icons: string[];
  /** Translation keys. */
  name: string;
  hint: string;
  /** For a choice that is a state of the world: whether it holds. */
  pressed?: string;
}

interface Section {
  id: string;
  choices: Choice[];
}

interface WelcomeView {
  name: string;
  isSetUp: boolean;
  /** The rule set whose colour the window takes, where the world plays only one. */
  rules: string | undefined;
  icons: string[];
  sections: Section[];
  /** False where no chance points are in play. */
  earning: { onlyGm: boolean } | false;
}

const choice = (id: string, icons: string[], more: Partial<Choice> = {}): Choice => ({
  id,
  action: id,
  icons,
  name: `SC.Welcome.${id}.name`,
  hint: `SC.Welcome.${id}.hint`,
  ...more,
});

const done = (id: string): Choice => choice(id, ["check"], { hint: `SC.Welcome.${id}.done` });

const GAMES = [
  ...RULE_SET_IDS.map((id) => choice(id, [ruleSet(id).icon], { action: "game" })),
  choice(
    "both",
    RULE_SET_IDS.map((id) => ruleSet(id).icon),
    { action: "game" },
  ),
];

function houseRuleChoices(): Choice[] {
  const name = `SC.Welcome.texts.${isInPlay("both") ? "name" : "one"}`;
  const scopes = [
    choice("texts", ["feather"], { action: "scope", name, pressed: String(!hasCampaignRules()) }),
    choice("example", ["scroll"], { action: "scope", pressed: String(hasCampaignRules()) }),
  ];
  // A skill that is rolled without an attribute can stand for one: "Körper STÄ".
  if (featureInPlay("attributeBesideSkill")) return scopes;
  return [...scopes, broadSkillsGame().items.length ? choice("broadSkills", ["person-running"]) : done("broadSkills")];
}

/** One click sets the world up for a game, and the rest is optional. Until it is closed, it comes back after a reload. */
class Welcome extends SystemWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "sc-welcome",
    classes: ["sc-welcome"],
    window: { title: "SC.Welcome.title", icon: "fa-solid fa-dice" },
    position: { width: 680, top: 24 },
    actions: {
      game: this.#chooseGame,
      scope: this.#chooseScope,
      broadSkills: () => storeGame(broadSkillsGame()),
      earning: (_event, checkbox) => setSetting("onlyGmDifficultiesEarn", checkbox.matches(":checked")),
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

  protected override followsWorld = true;
  #isSetUp = setting("welcomed");
  #hasHeroes = false;

  #nextSteps(): Choice[] {
    const heroes = this.#hasHeroes ? done("heroes") : choice("heroes", ["users"]);
    const reading = [choice("rules", ["book-open"]), choice("tour", ["compass"])];
    return [choice("adventure", ["key"]), heroes, choice("npcs", ["dragon"]), ...reading];
  }

  protected override async _prepareContext(): Promise<WelcomeView> {
    const isSetUp = this.#isSetUp;
    const shown = isSetUp ? ruleSetsInPlay() : RULE_SET_IDS;
    return {
      name: game.system.title,
      isSetUp,
      rules: shown.length === 1 ? shown[0] : undefined,
      icons: shown.map((id) => ruleSet(id).icon),
      sections: isSetUp
        ? [
            { id: "scope", choices: houseRuleChoices() },
            { id: "steps", choices: this.#nextSteps() },
          ]
        : [{ id: "ruleSets", choices: GAMES }],
      earning: chanceInPlay() && { onlyGm: setting("onlyGmDifficultiesEarn") },
    };
  }

  /** Closing the window is an answer too: the world stays as it is. */
  protected override _onClose(...args: Parameters<SystemWindow["_onClose"]>): void {
    super._onClose(...args);
    if (!setting("welcomed")) void reporting(() => setSetting("welcomed", true));
  }

  async #turn(isSetUp: boolean): Promise<void> {
    this.#isSetUp = isSetUp;
    await this.render();
    if (this.rendered) this.element.querySelector<HTMLElement>(".sc-choice")?.focus();
  }

  static async #chooseGame(this: Welcome, _event: Event, { dataset }: HTMLElement): Promise<void> {
    await setSetting("ruleSets", dataset.key ?? "both");
    // Both texts have the GM name the difficulty, so a new world is proposed that only those earn (C12).
    if (!setting("welcomed")) await setSetting("onlyGmDifficultiesEarn", chanceInPlay());
    await this.#turn(true);
  }

  static async #chooseScope(this: Welcome, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const wanted = dataset.key === "example" ? exampleGame : plainGame;
    // House rules that the world has already are never replaced unseen.
    if (hasCampaignRules()) await previewGame(translate(dataset.name ?? ""), wanted);
    else await storeGame(wanted());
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
    await this.#turn(false);
  }

  static async #finish(this: Welcome): Promise<void> {
    await this.close();
  }
}

export function openWelcome(): void {
  showOnly("sc-welcome", () => new Welcome());
}
