// Asks the GM who attacks together, and whom. What is ticked at first is what is usually meant.
import { offeredUse } from "../../data/actors/in-sight.ts";
import type { Creature } from "../../data/actors/lookup.ts";
import { hasHiddenToken, participantOf, type Participant } from "../../data/messages/participant.ts";
import { Refusal } from "../../platform/refusal.ts";
import { templatePath } from "../../platform/system.ts";
import { incapacitationOf, isDefeated } from "../../play/conditions/statuses.ts";
import { areAllies, creaturesAmong, party, selectedCreatures, targetedCreatures } from "../../play/party.ts";
import { mobAttackersThisRound, targetAt, useTogether } from "../../play/uses/mob.ts";
import { needsTarget, onlyRestores, requireUsable, type Usable } from "../../play/uses/use.ts";
import type { RuleSetId } from "../../rules/rule-sets.ts";
import { LiveForm, type Entries } from "../windows/live-form.ts";
import { showOnly, type WindowOptions, type WindowParts } from "../windows/window.ts";
import { factsOf, type UseFact } from "./deals.ts";
import { actionRow } from "./row.ts";

interface Choice extends Participant {
  isChosen: boolean;
  /** Of an attacker, the target that it is dealt. */
  aim: string;
  isDefeated: boolean;
}

interface MobPickerView {
  title: string;
  img: string;
  facts: UseFact[];
  groups: { field: "attackers" | "targets"; choices: Choice[] }[];
}

export function suitsMob(item: Item.Implementation): boolean {
  const use = offeredUse(item);
  return use !== null && needsTarget(use) && !onlyRestores(use);
}

export const attackOf = ({ items }: Creature, identifier: string): Item.Implementation | undefined =>
  items.find((item) => item.identifier === identifier && suitsMob(item));

const uuidsOf = (actors: readonly Creature[]): string[] => actors.map(({ uuid }) => uuid);

class MobPicker extends LiveForm<MobPickerView> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 440 },
    window: { title: "TYPES.ChatMessage.mob" },
  };

  static override PARTS: WindowParts = { picker: { template: templatePath("uses/mob") } };

  readonly #proposed: Record<"attackers" | "targets", string[]>;

  constructor(
    id: string,
    private readonly usable: Usable,
    private readonly rules: RuleSetId | undefined,
    private readonly npcs: () => Creature[],
    private readonly aimed: Creature[],
  ) {
    super({ id });
    this.#proposed = { attackers: uuidsOf(this.#likelyAttackers()), targets: uuidsOf(this.#likelyTargets()) };
  }

  /** Whoever has this attack, of whatever kind. */
  #attackers(): Creature[] {
    return this.npcs().filter((actor) => attackOf(actor, this.usable.item.identifier));
  }

  /** The party, the targeted tokens, and NPCs of the other side. */
  #targets(): Creature[] {
    const foes = this.npcs().filter((actor) => !areAllies(actor, this.usable.user));
    return creaturesAmong([...party(), ...foes, ...this.aimed, ...targetedCreatures()]);
  }

  /** The selected tokens, or else all of the kind that are in sight, can act and can pay. One token is often selected by chance. */
  #likelyAttackers(): Creature[] {
    const selected = this.#attackers().filter((actor) => selectedCreatures().includes(actor));
    if (selected.length > 1) return selected;
    const { item, user } = this.usable;
    const able = this.#attackers().filter((actor) => {
      const attack = actor.id === user.id && attackOf(actor, item.identifier);
      return attack && !actionRow(attack, actor)?.isShort && !incapacitationOf(actor) && !hasHiddenToken(actor);
    });
    const spent = mobAttackersThisRound();
    const fresh = able.filter(({ uuid }) => !spent.includes(uuid));
    return fresh.length ? fresh : able;
  }

  /** Those aimed at, or else the other side, as far as it is in the encounter. */
  #likelyTargets(): Creature[] {
    const foes = this.#targets().filter((actor) => !isDefeated(actor) && !areAllies(actor, this.usable.user));
    const fighting = game.combat?.combatants.map(({ actor }) => actor?.uuid) ?? [];
    const likely = [uuidsOf(this.aimed), fighting].map((uuids) => foes.filter(({ uuid }) => uuids.includes(uuid)));
    return likely.find(({ length }) => length) ?? foes;
  }

  #ticked(field: "attackers" | "targets", entries = this.entries): Creature[] {
    const uuids = entries?.list(field) ?? this.#proposed[field];
    return (field === "attackers" ? this.#attackers() : this.#targets()).filter(({ uuid }) => uuids.includes(uuid));
  }

  protected override async _prepareContext(): Promise<MobPickerView> {
    const { item, user } = this.usable;
    const [attackers, targets] = [this.#ticked("attackers"), this.#ticked("targets")];
    const choiceOf = (actor: Creature, field: "attackers" | "targets"): Choice => {
      const target = field === "attackers" && attackers.includes(actor) && targetAt(targets, attackers.indexOf(actor));
      return {
        ...participantOf(actor),
        isChosen: this.#proposed[field].includes(actor.uuid),
        aim: target ? participantOf(target).name : "",
        isDefeated: isDefeated(actor),
      };
    };
    return {
      title: item.displayName,
      img: item.img ?? "",
      facts: factsOf(item, user),
      groups: [
        { field: "targets", choices: this.#targets().map((actor) => choiceOf(actor, "targets")) },
        { field: "attackers", choices: this.#attackers().map((actor) => choiceOf(actor, "attackers")) },
      ],
    };
  }

  protected override async perform(entries: Entries): Promise<void> {
    const items = this.#ticked("attackers", entries).map((actor) => attackOf(actor, this.usable.item.identifier));
    await useTogether(items, { rules: this.rules, targets: this.#ticked("targets", entries) });
  }
}

/** `npcs` gives all who could take part, as they are at that moment. */
export function askForMob(
  item: Item.Implementation | undefined,
  rules: RuleSetId | undefined,
  npcs: () => Creature[],
  aimed = targetedCreatures(),
): void {
  if (!item) throw new Refusal("SC.Refusal.stale");
  const usable = requireUsable(item);
  const id = `sc-mob-${usable.user.id}-${item.id}-${rules}`;
  showOnly(id, () => new MobPicker(id, usable, rules, npcs, aimed));
}
