// A click on a use, on a sheet or the hotbar. It tells the user of a refusal itself.
import { findCreature, type Creature } from "../../data/actors/lookup.ts";
import { loadCatalogue } from "../../data/catalogue.ts";
import { conditionLabel } from "../../data/house-rules.ts";
import { participantOf } from "../../data/messages/participant.ts";
import { userRolls } from "../../data/messages/use.ts";
import { labelText } from "../../platform/i18n.ts";
import { Refusal, reporting } from "../../platform/refusal.ts";
import { incapacitationOf, isDefeated } from "../../play/conditions/statuses.ts";
import { targetedCreatures } from "../../play/party.ts";
import {
  needsTarget,
  onlyRestores,
  optionsFor,
  requireUsable,
  takesOneTarget,
  useItem,
  type Usable,
} from "../../play/uses/use.ts";
import type { RuleSetId } from "../../rules/rule-sets.ts";
import { confirms } from "../windows/confirm.ts";
import { showRollDialog } from "../rolling/roll-dialog.ts";
import type { Click } from "../rolling/start.ts";
import { isRepeated } from "../windows/gestures.ts";
import { onDemand } from "../windows/on-demand.ts";

const askForTargets = onDemand(async () => (await import("./target-picker.ts")).askForTargets);

async function aim(
  usable: Usable,
  targets: Creature[],
  rules: RuleSetId | undefined,
  withDialog: boolean,
): Promise<void> {
  const { item, user, use } = usable;
  if (!withDialog || !userRolls(use)) return void (await useItem(item, { rules, targets }));
  await loadCatalogue();
  showRollDialog([item.uuid, rules, ...targets.map(({ uuid }) => uuid)].join(), {
    kind: "asked",
    actor: user,
    options: optionsFor(usable, targets, { rules }),
    origin: { opposed: use.against === "opposed" },
    roll: (chosen) => useItem(item, { ...chosen, targets }),
  });
}

/** A foe is often still targeted from the last blow. */
function healsFoe({ user, use }: Usable, targets: readonly Creature[]): boolean {
  return onlyRestores(use) && targets.some(({ hasPlayerOwner }) => hasPlayerOwner !== user.hasPlayerOwner);
}

function suits(usable: Usable, targets: readonly Creature[]): boolean {
  const isCountRight = takesOneTarget(usable.use) ? targets.length === 1 : targets.length > 0;
  return isCountRight && !healsFoe(usable, targets);
}

/** No rule bars the defeated or the incapacitated from acting, but it is seldom meant. */
async function isMeant({ item, user }: Usable): Promise<boolean> {
  const names = { name: participantOf(user).name, item: item.displayName };
  if (isDefeated(user)) return confirms("SC.Use.use", "SC.Use.anyway.defeated", names);
  const cause = incapacitationOf(user);
  if (!cause) return true;
  const condition = labelText(conditionLabel(cause.key));
  return confirms("SC.Use.use", "SC.Use.anyway.incapacitated", { ...names, condition });
}

/** It rolls at once; Shift opens the dialog first. Unless the targeted tokens suit, it asks on whom. */
export async function startUse(item: unknown, rules?: RuleSetId, click?: Click): Promise<void> {
  await reporting(async () => {
    const usable = requireUsable(item);
    if (!(await isMeant(usable))) return;
    const go = (targets: Creature[]): Promise<void> => aim(usable, targets, rules, Boolean(click?.shiftKey));
    if (!needsTarget(usable.use)) return go([]);
    const targets = targetedCreatures();
    await (suits(usable, targets) ? go(targets) : askForTargets(usable, go));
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
