// Asks on whom something is used, so that play without a map works too.
import { findCreature, type Creature } from "../../data/actors/lookup.ts";
import { participantOf, type Participant } from "../../data/messages/participant.ts";
import { allUses, targetsRoll } from "../../data/messages/use.ts";
import { Refusal } from "../../platform/refusal.ts";
import { templatePath } from "../../platform/system.ts";
import { seenAmong } from "../../play/audience.ts";
import { isDefeated } from "../../play/conditions/statuses.ts";
import { requireLiving } from "../../play/guards.ts";
import { areAllies, creaturesAmong } from "../../play/party.ts";
import { creaturesWithin, nearestFoeOf, placedInSight } from "../../play/uses/area.ts";
import { hasArea, isHostile, onlyRestores, takesOneTarget, type Usable } from "../../play/uses/use.ts";
import { tokenOption, type Option, type OptionGroup } from "../options.ts";
import { fightersAmong, opponentsOf } from "../rolling/opponents.ts";
import { LiveForm, type Entries } from "../windows/live-form.ts";
import { showOnly, type WindowOptions, type WindowParts } from "../windows/window.ts";
import { factsOf, type UseFact } from "./deals.ts";

/** For `{{> sc-target}}`. */
interface Choice extends Participant {
  isDefeated: boolean;
  isChosen: boolean;
}

interface PickerView {
  title: string;
  img: string;
  user: string;
  isGm: boolean;
  facts: UseFact[];
  control: "radio" | "checkbox";
  /** Around whom its radius lies. Null for a use without one, and with no token in sight. */
  area: { centre: string; choices: Option[] } | null;
  groups: { heading: string; choices: Choice[] }[];
}

/**
 * For each item, until the page is reloaded: the next blow usually falls on the same foe. Not where several can be
 * ticked, since a click on one who is ticked already would take them off.
 */
const lastTargets = new Map<string, string[]>();

const RECENT_CARDS = 5;

/** Those on the last uses that this viewer has seen, and on no other list. */
function metLately(listed: readonly string[]): Creature[] {
  const cards = allUses()
    .filter(({ visible }) => visible)
    .slice(-RECENT_CARDS);
  const met = cards.flatMap((card) => [card.system.user, ...seenAmong(card.system.targets)]);
  return creaturesAmong(
    met.map(({ uuid, name }) => {
      const actor = !listed.includes(uuid) && findCreature(uuid);
      // One who goes by another name now may have lost their disguise with their token.
      return actor && (game.user.isGM || participantOf(actor).name === name) && actor;
    }),
  );
}

/** The likely side first: what is defended against or resisted is meant for the other one. */
function fightersFor({ user, use }: Usable): Creature[] {
  const fighters = fightersAmong(game.combat?.combatants.contents ?? []).filter((actor) => actor !== user);
  const isLikely = (actor: Creature): boolean => areAllies(actor, user) !== targetsRoll(use);
  return fighters.sort((a, b) => Number(isLikely(b)) - Number(isLikely(a)));
}

/** Players are offered only whom they could know of. */
function groupsFor(usable: Usable, inArea: readonly Creature[]): OptionGroup[] {
  const { user, use } = usable;
  const fighters = fightersFor(usable);
  const known = [
    { heading: "SC.Use.Picker.inFight", choices: fighters.map(tokenOption) },
    ...opponentsOf(user, ...fighters),
  ];
  const listed = known.flatMap(({ choices }) => choices).map(({ value }) => value);
  const groups = [
    ...known,
    { heading: "SC.Use.Picker.recent", choices: metLately([user.uuid, ...listed]).map(tokenOption) },
    { heading: "SC.Use.Picker.self", choices: use.against === "opposed" ? [] : [tokenOption(user)] },
  ];
  const isOutside = ({ value }: { value: string }): boolean => !inArea.some(({ uuid }) => uuid === value);
  return [
    { heading: "SC.Use.Picker.inRadius", choices: inArea.map(tokenOption) },
    ...groups.map(({ heading, choices }) => ({ heading, choices: choices.filter(isOutside) })),
  ].filter(({ choices }) => choices.length);
}

/**
 * Whom a radius can lie around, the likeliest first: whoever is aimed at, the nearest foe if it does harm, the user,
 * then all others in sight.
 */
function centresFor(usable: Usable, aimed: readonly Creature[]): Creature[] {
  const { user, use } = usable;
  const placed = hasArea(use) ? placedInSight().map(({ actor }) => actor) : [];
  const foe = isHostile(usable) && nearestFoeOf(user);
  return creaturesAmong([...aimed, foe, user, ...placed]).filter((actor) => placed.includes(actor));
}

class TargetPicker extends LiveForm<PickerView> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 420 },
    window: { title: "SC.Use.Picker.title" },
  };

  static override PARTS: WindowParts = { picker: { template: templatePath("uses/picker") } };

  readonly #proposed: string[];

  constructor(
    id: string,
    private readonly usable: Usable,
    private readonly aimed: readonly Creature[],
    private readonly go: (targets: Creature[]) => Promise<void>,
  ) {
    super({ id });
    this.#proposed = lastTargets.get(id) ?? [];
  }

  /** As chosen in the window, while that token is in sight. */
  get #centre(): Creature | undefined {
    const centres = centresFor(this.usable, this.aimed);
    return centres.find(({ uuid }) => uuid === this.entries?.text("centre")) ?? centres[0];
  }

  /** What spreads from its user spares them, unless it only restores. */
  get #inArea(): Creature[] {
    const { user, use } = this.usable;
    const centre = this.#centre;
    const spared = centre === user && !onlyRestores(use) ? user : undefined;
    return centre ? creaturesWithin(use.radius, centre.uuid).filter((actor) => actor !== spared) : [];
  }

  /**
   * Those who are aimed at count as chosen, until the radius is moved away from them. While its centre is only a
   * guess, no friend is proposed for harm.
   */
  #proposedAmong(inArea: Creature[]): Creature[] {
    const { usable, aimed } = this;
    if (!hasArea(usable.use) || this.entries?.edited("centre")) return inArea;
    const sparesFriends = !aimed.length && isHostile(usable);
    return sparesFriends ? inArea.filter((actor) => !areAllies(actor, usable.user)) : [...inArea, ...aimed];
  }

  #choiceView({ value, label }: Option, proposed: readonly string[]): Choice {
    const actor = findCreature(value);
    const isDown = actor !== null && isDefeated(actor);
    const img = actor ? participantOf(actor).img : "";
    return { uuid: value, name: label, img, isDefeated: isDown, isChosen: !isDown && proposed.includes(value) };
  }

  protected override async _prepareContext(): Promise<PickerView> {
    const { item, user, use } = this.usable;
    const [centre, inArea] = [this.#centre, this.#inArea];
    const proposed = [...this.#proposed, ...this.#proposedAmong(inArea).map(({ uuid }) => uuid)];
    return {
      title: item.displayName,
      img: item.img ?? "",
      user: participantOf(user).name,
      isGm: game.user.isGM,
      facts: factsOf(item, user),
      control: takesOneTarget(use) ? "radio" : "checkbox",
      area: centre ? { centre: centre.uuid, choices: centresFor(this.usable, this.aimed).map(tokenOption) } : null,
      groups: groupsFor(this.usable, inArea).map(({ heading, choices }) => ({
        heading,
        choices: choices.map((choice) => this.#choiceView(choice, proposed)),
      })),
    };
  }

  protected override async perform(entries: Entries): Promise<void> {
    const uuids = entries.list("target");
    const chosen = groupsFor(this.usable, this.#inArea)
      .flatMap(({ choices }) => choices)
      .filter(({ value }) => uuids.includes(value));
    if (!chosen.length) throw new Refusal("SC.Use.noTarget");
    if (takesOneTarget(this.usable.use)) lastTargets.set(this.id, uuids);
    await this.go(chosen.map(({ value, label }) => requireLiving({ uuid: value, name: label })));
  }
}

/** `aimed` are the targeted tokens, or the target in the turn panel. */
export function askForTargets(
  usable: Usable,
  aimed: readonly Creature[],
  go: (targets: Creature[]) => Promise<void>,
): void {
  const id = `sc-targets-${usable.item.uuid?.replaceAll(".", "-")}`;
  showOnly(id, () => new TargetPicker(id, usable, aimed, go));
}
