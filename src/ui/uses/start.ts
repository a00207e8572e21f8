// A click on a use, on a sheet or the hotbar. It tells the user of a refusal itself.
import { findCreature, type Creature } from "../../data/actors/lookup.ts";
import { loadCatalogue } from "../../data/catalogue.ts";
import { conditionName } from "../../data/house-rules.ts";
import { participantOf } from "../../data/messages/participant.ts";
import { userRolls } from "../../data/messages/use.ts";
import { Refusal, reporting } from "../../platform/refusal.ts";
import { incapacitationOf, isDefeated } from "../../play/conditions/statuses.ts";
import { areAllies, targetedCreatures } from "../../play/party.ts";
import { againstFor, ammunitionOf, costOf, pieceOf } from "../../play/uses/terms.ts";
import {
  hasArea,
  isHostile,
  needsTarget,
  optionsFor,
  requireUsable,
  takesOneTarget,
  useItem,
  type Usable,
} from "../../play/uses/use.ts";
import { RULE_SET_IDS, type RuleSetId } from "../../rules/rule-sets.ts";
import { showRollDialog } from "../rolling/roll-dialog.ts";
import type { Click } from "../rolling/start.ts";
import { confirms } from "../windows/confirm.ts";
import { isRepeated } from "../windows/gestures.ts";
import { onDemand } from "../windows/on-demand.ts";
import { factsOf } from "./deals.ts";

const askForTargets = onDemand(async () => (await import("./target-picker.ts")).askForTargets);

async function aim(
  usable: Usable,
  targets: Creature[],
  rules: RuleSetId | undefined,
  withDialog: boolean,
): Promise<void> {
  const { item, user, use } = usable;
  if (!withDialog || !userRolls({ against: againstFor(use, targets) }))
    return void (await useItem(item, { rules, targets }));
  await loadCatalogue();
  showRollDialog([item.uuid, rules, ...targets.map(({ uuid }) => uuid)].join(), {
    kind: "asked",
    actor: user,
    options: optionsFor(usable, targets, { rules }),
    occasion: { opposed: use.against === "opposed" },
    used: () => ({ name: item.displayName, facts: factsOf(item, user) }),
    roll: (chosen) => useItem(item, { ...chosen, targets }),
  });
}

/** A foe is often still targeted from the last blow. */
function helpsFoe(usable: Usable, targets: readonly Creature[]): boolean {
  return !isHostile(usable) && targets.some((target) => !areAllies(target, usable.user));
}

function suits(usable: Usable, targets: readonly Creature[]): boolean {
  const isCountRight = takesOneTarget(usable.use) ? targets.length === 1 : targets.length > 0;
  return isCountRight && !helpsFoe(usable, targets);
}

/** No rule bars the defeated or the incapacitated from acting, but it is seldom meant. */
async function isMeant({ item, user }: Usable): Promise<boolean> {
  const names = { name: participantOf(user).name, item: item.displayName };
  if (isDefeated(user)) return confirms("SC.Use.use", "SC.Use.anyway.defeated", names);
  const cause = incapacitationOf(user);
  if (!cause) return true;
  const condition = conditionName(cause.key);
  return confirms("SC.Use.use", "SC.Use.anyway.incapacitated", { ...names, condition });
}

/** A token stays targeted after it has fallen, and a friend after being healed. A blow is seldom meant for them. */
async function areMeant(usable: Usable, targets: readonly Creature[]): Promise<boolean> {
  const { item, user } = usable;
  const fallen = targets.find(isDefeated);
  const doubtful = fallen ?? targets.find((target) => areAllies(target, user));
  if (!doubtful || !isHostile(usable)) return true;
  const names = { name: participantOf(doubtful).name, item: item.displayName };
  return confirms("SC.Use.use", fallen ? "SC.Use.anyway.fallenTarget" : "SC.Use.anyway.friend", names);
}

/** It rolls at once; Shift opens the dialog first. It asks on whom if it has an area, or the targets do not suit. */
export async function startUse(item: unknown, rules?: RuleSetId, click?: Click, aimed?: Creature[]): Promise<void> {
  await reporting(async () => {
    const usable = requireUsable(item);
    // These refuse what cannot be paid for, before any question is asked.
    costOf(usable.use, usable.user);
    pieceOf(usable.item, usable.user);
    ammunitionOf(usable.use, usable.user);
    if (!(await isMeant(usable))) return;
    const go = (targets: Creature[]): Promise<void> => aim(usable, targets, rules, Boolean(click?.shiftKey));
    if (!needsTarget(usable.use)) return go([]);
    const targets = aimed ?? targetedCreatures();
    if (!suits(usable, targets) || hasArea(usable.use)) return askForTargets(usable, targets, go);
    if (await areMeant(usable, targets)) await go(targets);
  });
}

/** What a use's macro calls. Macros live on in worlds, so its parameters must stay as they are. */
export async function useShortcut(uuid: string, { rules }: { rules?: RuleSetId } = {}, click?: Click): Promise<void> {
  if (isRepeated(click)) return;
  await reporting(() => {
    const [actorUuid = "", id] = uuid.split(".Item.");
    if (!id) throw new Refusal("SC.Use.needsCarried");
    const item = findCreature(actorUuid)?.items.get(id);
    if (!item) throw new Refusal("SC.Use.itemGone");
    return startUse(item, rules, click);
  });
}

/** The rule set that a use's button stands for. */
export const rulesOn = ({ dataset }: HTMLElement): RuleSetId | undefined =>
  RULE_SET_IDS.find((id) => id === dataset.rules);

/** The `useItem` action of any window that shows `{{> sc-action}}`. */
export function useClicked(event: MouseEvent, button: HTMLElement): Promise<void> {
  return useShortcut(button.dataset.item ?? "", { rules: rulesOn(button) }, event);
}
