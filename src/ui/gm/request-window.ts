import { findCreature, type Creature } from "../../data/actors/lookup.ts";
import { loadCatalogue } from "../../data/catalogue.ts";
import { attributeKeys } from "../../data/house-rules.ts";
import { hidesDifficulty } from "../../data/settings.ts";
import { translate } from "../../platform/i18n.ts";
import { notify, orRefusal, Refusal } from "../../platform/refusal.ts";
import { linkWordFor } from "../../play/clocks/named.ts";
import { requireGm } from "../../play/guards.ts";
import { linkOptionsFor } from "../../play/links/hazards.ts";
import { readOptions, type CheckOptions, type Trait } from "../../play/checks/options.ts";
import { creaturesAmong, party, selectedCreatures } from "../../play/party.ts";
import { request } from "../../play/requests/requests.ts";
import { toRuleSetId, USUAL_RULES, type RuleSetId } from "../../rules/rule-sets.ts";
import { formatCheckLink } from "../../text/check-link.ts";
import { dataAt } from "../dom.ts";
import { traitChoices, traitValue } from "../traits.ts";
import { LiveForm, type Entries } from "../windows/live-form.ts";
import { showOnly, windowParts, type WindowOptions } from "../windows/window.ts";
import { firstOptions, termsIn, traitsOffered } from "./request-form.ts";
import type { Pointer } from "./request-odds.ts";
import { draftView, type DraftView, searchTraits, type TraitList } from "./request-view.ts";

const ID = "sc-request-window";
const PARTS = ["head", "trait", "terms", "chart", "who", "table", "footer"];

/** Where these keys lead from the search field. Enter must not send a request that has no difficulty yet. */
const FROM_SEARCH = new Map([
  ["Enter", "[name=difficulty]"],
  ["ArrowDown", "[name=trait]"],
]);

interface Context extends DraftView {
  list: TraitList;
  rules: RuleSetId;
  secret: boolean;
  problem: string;
}

/** The rule set of the GM's last request is likely to be that of the next. */
let lastRules: RuleSetId = USUAL_RULES;

/** The GM chooses who rolls what, sees the odds of each, and asks. */
class RequestWindow extends LiveForm<Context> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: ID,
    classes: ["sc-ask"],
    window: { title: "SC.Ask.title", resizable: true },
    position: { width: 880 },
    actions: { rung: this.#sendAtRung, pick: this.#pick, keep: this.#keep, drop: this.#drop, copyLink: this.#copyLink },
  };

  static override PARTS = windowParts("gm/request-", PARTS);

  #asked = party().map(({ uuid }) => uuid);
  #kept: string[] = [];
  readonly #firstTrait: string;
  /** The last that made sense. They stay on screen while a field holds something that does not. */
  #terms: CheckOptions;
  #pointer: Pointer = {};
  /** Until the GM has clicked its checkbox, the rule set decides. */
  #secret: boolean | undefined;

  constructor(trait: Trait) {
    super();
    const { skill, attribute, ...terms } = firstOptions(trait, lastRules);
    this.#firstTrait = traitValue({ skill, attribute });
    this.#terms = terms;
  }

  get #actors(): Creature[] {
    return creaturesAmong(this.#asked.map(findCreature));
  }

  get #list(): TraitList {
    const { entries } = this;
    const chosen = entries?.text("trait") ?? this.#firstTrait;
    return searchTraits(traitChoices(this.#actors), entries?.text("search") ?? "", chosen);
  }

  #withOffer(terms: CheckOptions): CheckOptions {
    return { ...terms, ...traitsOffered([...this.#kept, this.#list.chosen]) };
  }

  #field(selector: string): HTMLInputElement | null {
    return this.element.querySelector<HTMLInputElement>(selector);
  }

  protected override async perform(entries: Entries, rung?: number): Promise<void> {
    if (this.#list.isFruitless) throw new Refusal("SC.Ask.chooseTrait");
    const options = this.#withOffer(termsIn(entries, rung));
    await request(this.#actors, options);
    lastRules = options.rules;
  }

  protected override async _prepareContext(): Promise<Context> {
    const { entries } = this;
    const typed = orRefusal(() => (entries ? termsIn(entries) : this.#terms));
    if (!(typed instanceof Refusal)) this.#terms = typed;
    const actors = this.#actors;
    const rules = toRuleSetId(entries?.text("rules") ?? this.#terms.rules);
    const options = this.#withOffer(this.#terms);
    return {
      ...draftView({ actors, options, traits: traitChoices(actors), kept: this.#kept, pointer: this.#pointer }),
      list: this.#list,
      rules,
      secret: this.#secret ?? hidesDifficulty(rules),
      problem: typed instanceof Refusal ? typed.message : "",
    };
  }

  protected override async _onRender(...args: Parameters<LiveForm<Context>["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    this.element.dataset.rules = toRuleSetId(this.entries?.text("rules"));
  }

  protected override async _onFirstRender(...args: Parameters<LiveForm<Context>["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    const secret = this.#field("[name=secret]");
    secret?.addEventListener("input", () => (this.#secret = secret.checked));
    this.#field("[name=search]")?.addEventListener("keydown", (event) => {
      const next = FROM_SEARCH.get(event.key);
      if (!next) return;
      event.preventDefault();
      this.#field(next)?.focus();
    });
    for (const type of ["pointerover", "focusin", "input"]) this.element.addEventListener(type, (e) => this.#point(e));
  }

  /** The chart follows the table's cell under the pointer or the focus, and stays with the last character. */
  #point(event: Event): void {
    const uuid = dataAt(event, "uuid") ?? this.#pointer.uuid;
    const difficulty = Number(dataAt(event, "difficulty")) || undefined;
    if (uuid === this.#pointer.uuid && difficulty === this.#pointer.difficulty) return;
    this.#pointer = { uuid, difficulty };
    this.redraw(["chart"]);
  }

  #picked(pick = "", dropped?: string): string[] {
    if (pick === "without") return this.#asked.filter((uuid) => uuid !== dropped);
    if (pick === "named") return [...this.#asked, this.entries?.text("named") ?? ""];
    const actors = pick === "party" ? party() : selectedCreatures();
    if (pick === "tokens" && !actors.length) throw new Refusal("SC.Ask.noTokens");
    return actors.map(({ uuid }) => uuid);
  }

  static async #pick(this: RequestWindow, _event: Event, button: HTMLElement): Promise<void> {
    this.#asked = this.#picked(button.dataset.pick, button.closest("tr")?.dataset.uuid);
    await this.render();
  }

  /** Keeps the chosen trait on offer, and clears the search for the next. */
  static async #keep(this: RequestWindow): Promise<void> {
    this.#kept = [...new Set([...this.#kept, this.#list.chosen])];
    const search = this.#field("[name=search]");
    if (search) search.value = "";
    search?.focus();
    await this.render();
  }

  static async #drop(this: RequestWindow, _event: Event, button: HTMLElement): Promise<void> {
    this.#kept = this.#kept.filter((value) => value !== button.dataset.trait);
    await this.render();
  }

  static async #sendAtRung(this: RequestWindow, _event: Event, button: HTMLElement): Promise<void> {
    await this.act((entries) => this.perform(entries, Number(button.dataset.difficulty)));
  }

  static async #copyLink(this: RequestWindow): Promise<void> {
    const { entries } = this;
    if (!entries) return;
    const options = readOptions(this.#withOffer(termsIn(entries)));
    const clocks = { clock: linkWordFor(options.clock), danger: linkWordFor(options.danger) };
    const link = formatCheckLink({ ...options, ...clocks, ...linkOptionsFor(options.consequences) }, attributeKeys());
    await game.clipboard.copyPlainText(link);
    notify("info", translate("SC.Ask.copied", { link }));
  }
}

/** Opens the window with a skill or attribute chosen. One that is open already comes forward as it is. */
export async function openRequestWindow(trait: Trait = {}): Promise<void> {
  requireGm();
  await loadCatalogue();
  showOnly(ID, () => new RequestWindow(trait));
}
