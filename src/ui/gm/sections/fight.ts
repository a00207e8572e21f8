// The party, and the NPCs of the viewed scene by kind, with what a GM needs of each in a fight.
import { offeredUse, paysWith } from "../../../data/actors/in-sight.ts";
import type { Creature } from "../../../data/actors/lookup.ts";
import { HEALTH } from "../../../data/house-rules.ts";
import { participantOf, type Participant } from "../../../data/messages/participant.ts";
import { composerFor } from "../../../play/checks/compose.ts";
import { isDefeated, isHelpless } from "../../../play/conditions/statuses.ts";
import { party } from "../../../play/party.ts";
import { conditionsOf, toggleCondition, type ConditionsView } from "../../conditions/view.ts";
import { askForMob, attackOf, suitsMob } from "../../uses/mob-picker.ts";
import { actionRow, type ActionRow } from "../../uses/row.ts";
import { rulesOn, useClicked } from "../../uses/start.ts";
import { kindIdOf, kindName, npcsOnScene } from "../scene.ts";
import { resourceFields, SAVES_RESOURCES, type ResourceField } from "./resources.ts";
import { actorOfRow, pageOf, type Page, type Screen, type ScreenSection } from "./section.ts";

interface Fighter extends Participant {
  resources: ResourceField[];
  conditions: ConditionsView | null;
}

interface NpcRow extends Fighter {
  attacks: ActionRow[];
}

/** The tokens of one actor: all the goblins. */
interface Kind {
  id: string;
  name: string;
  /** Of those who still stand, whether or not they fit on the page. */
  count: number;
  /** What several of them can do at once. */
  together: ActionRow[];
  rows: NpcRow[];
}

interface FightView {
  party: Fighter[];
  kinds: Kind[];
  more: number;
  fallen: Page<NpcRow> & { count: number };
}

const fighterOf = (actor: Creature): Fighter => ({
  ...participantOf(actor),
  resources: resourceFields(actor),
  conditions: conditionsOf(actor, true),
});

/** Beside health it shows only the resources that its attacks cost: a goblin's mana is of no interest. */
function npcRow(actor: Creature): NpcRow {
  const fighter = fighterOf(actor);
  const items = isDefeated(actor) ? [] : actor.items.filter((item) => offeredUse(item) !== null);
  const compose = composerFor(actor);
  return {
    ...fighter,
    resources: fighter.resources.filter(({ key }) => key === HEALTH || (items.length > 0 && paysWith(actor, key))),
    attacks: items.flatMap((item) => actionRow(item, actor, compose) ?? []),
  };
}

const standingNpcs = (): Creature[] => npcsOnScene().filter((actor) => !isDefeated(actor));

/** The attacks that at least two of them have, each as the first of those who can act would roll it. */
function sharedAttacks(members: readonly Creature[]): ActionRow[] {
  const ableFirst = [...members].sort((a, b) => Number(isHelpless(a)) - Number(isHelpless(b)));
  const identifiers = new Set(members.flatMap(({ items }) => items.filter(suitsMob).map((item) => item.identifier)));
  return [...identifiers].flatMap((identifier) => {
    const [first, second] = ableFirst.filter((member) => attackOf(member, identifier));
    const item = first && second && attackOf(first, identifier);
    return (item && actionRow(item, first)) ?? [];
  });
}

function attackTogether(button: HTMLElement): void {
  const [item] = standingNpcs().flatMap(({ items }) => items.filter(({ uuid }) => uuid === button.dataset.item));
  askForMob(item, rulesOn(button), standingNpcs);
}

/** Null while another tab is open, since every attack of every NPC is worked out for it. */
function view(screen: Screen): FightView | null {
  if (screen.tab !== "fight") return null;
  const npcs = npcsOnScene();
  const standing = npcs.filter((actor) => !isDefeated(actor));
  const fallen = npcs.filter(isDefeated);
  const { rows: listed, more } = pageOf(standing, screen, (actor) => actor);
  const kinds = new Map<string, Kind>();
  for (const actor of listed) {
    const id = kindIdOf(actor);
    const members = standing.filter((other) => kindIdOf(other) === id);
    const kind = kinds.get(id) ?? {
      id,
      name: kindName(actor),
      count: members.length,
      together: sharedAttacks(members),
      rows: [],
    };
    kind.rows.push(npcRow(actor));
    kinds.set(id, kind);
  }
  return {
    party: party().map(fighterOf),
    kinds: [...kinds.values()],
    more,
    fallen: { ...pageOf(fallen, screen, npcRow), count: fallen.length },
  };
}

export const FIGHT: ScreenSection<FightView | null> = {
  id: "fight",
  view,
  actions: {
    useItem: ({ event, button }) => useClicked(event, button),
    useTogether: ({ button }) => attackTogether(button),
    toggleCondition: ({ row, button }) => toggleCondition(actorOfRow(row), button),
  },
  ...SAVES_RESOURCES,
};
