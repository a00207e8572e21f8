import { findCreature, type Creature } from "../../data/actors/lookup.ts";
import { loadCatalogue } from "../../data/catalogue.ts";
import { diceIn } from "../../data/formulas.ts";
import { houseRules, restLabel, type Rest } from "../../data/house-rules.ts";
import { participantOf, type Participant } from "../../data/messages/participant.ts";
import type { Rester } from "../../data/messages/rest.ts";
import { labelText, translate } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { templatePath } from "../../platform/system.ts";
import { restedAt } from "../../play/closing.ts";
import { creaturesAmong, party } from "../../play/party.ts";
import { gearUsedBy, planRest, regainFormulasOf } from "../../play/rests/plan.ts";
import { requireRest, takeRest } from "../../play/rests/rest.ts";
import { LiveForm, type Entries } from "../windows/live-form.ts";
import { showOnly, type WindowOptions, type WindowParts } from "../windows/window.ts";
import { restWords, type RestWords } from "./wording.ts";

interface Row extends Participant, RestWords {
  hasRested: boolean;
}

interface RestView {
  name: string;
  rows: Row[];
  /** Whether anybody goes without the gear. */
  isShort: boolean;
}

/** Dice are thrown only once it is taken, so until then it tells the range from all ones to all highest faces. */
function outlookOf(actor: Creature, rest: Rest, gear: string): RestWords {
  const planWith = (face: (sides: number) => number): Rester =>
    planRest(
      actor,
      rest,
      regainFormulasOf(rest).map((term) => ({ ...term, faces: diceIn(term).map(face) })),
    );
  const plan = planWith(() => 1);
  return restWords(plan, { gear, lacks: !plan.stack }, planWith((sides) => sides).regains);
}

/** Shows what a rest will do, and does it. */
class RestWindow extends LiveForm {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["sc-rest"],
    window: { title: "TYPES.ChatMessage.rest", icon: "fa-solid fa-campground" },
    position: { width: 440 },
  };

  static override PARTS: WindowParts = { page: { template: templatePath("rests/window") } };

  readonly #key: string;
  /** By UUID, the time of each one's last rest when the window opened. Whoever has rested since does not rest twice. */
  readonly #rested: Map<string, number>;

  constructor(key: string, actors: readonly Creature[]) {
    super();
    this.#key = key;
    this.#rested = new Map(actors.map((actor) => [actor.uuid, restedAt(actor)]));
  }

  get #actors(): Creature[] {
    return [...this.#rested.keys()].flatMap((uuid) => findCreature(uuid) ?? []);
  }

  #hasRested(actor: Creature): boolean {
    return restedAt(actor) > (this.#rested.get(actor.uuid) ?? 0);
  }

  protected override async _prepareContext(): Promise<RestView> {
    await loadCatalogue();
    // The GM may have deleted it meanwhile.
    const rest = houseRules().rests.find(({ key }) => key === this.#key);
    const actors = rest ? this.#actors : [];
    const gear = rest ? labelText(gearUsedBy(rest, actors)) : "";
    const rows = actors.map((actor): Row => {
      const hasRested = this.#hasRested(actor);
      const words =
        rest && !hasRested ? outlookOf(actor, rest, gear) : { changes: [translate("SC.Rest.meanwhile")], lack: "" };
      return { ...participantOf(actor), ...words, hasRested };
    });
    return { name: labelText(restLabel(this.#key)), rows, isShort: rows.some(({ lack }) => lack) };
  }

  protected override async perform(entries: Entries): Promise<void> {
    const due = this.#actors.filter((actor) => !this.#hasRested(actor));
    if (!due.length && this.#actors.length) return;
    await takeRest(
      due.filter(({ uuid }) => entries.list("resters").includes(uuid)),
      this.#key,
    );
  }
}

/** The party, as far as this user owns it. A player who has nobody in it rests their own character. */
function usualResters(): Creature[] {
  const owned = party().filter(({ isOwner }) => isOwner);
  return owned.length ? owned : creaturesAmong([game.user.character]);
}

export function openRestWindow(key: string, actors = usualResters()): void {
  requireRest(key);
  if (!actors.length) throw new Refusal(game.user.isGM ? "SC.Screen.noParty" : "SC.Rest.noCharacter");
  showOnly(`rest ${key} ${actors.map(({ uuid }) => uuid).join(" ")}`, () => new RestWindow(key, actors));
}
