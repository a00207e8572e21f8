// What the turn panel shows: the sheet's own rows, with their odds against the chosen target.
import { moneyAccount } from "../../data/accounts.ts";
import { offeredUse, paysWith } from "../../data/actors/in-sight.ts";
import type { Creature } from "../../data/actors/lookup.ts";
import { resourcesOf } from "../../data/actors/values.ts";
import { HEALTH, MONEY } from "../../data/house-rules.ts";
import type { Use } from "../../data/items/use.ts";
import { participantOf, type Participant } from "../../data/messages/participant.ts";
import { targetsRoll } from "../../data/messages/use.ts";
import { moneyText, usesMoney } from "../../data/money.ts";
import { ruleSetsInPlay } from "../../data/settings.ts";
import { formatNumber, formatPercent, labelText, translate } from "../../platform/i18n.ts";
import { seesValues, showsOdds } from "../../play/audience.ts";
import { composerFor } from "../../play/checks/compose.ts";
import { isDefeated } from "../../play/conditions/statuses.ts";
import { areAllies, byName, creaturesAmong } from "../../play/party.ts";
import { mobAttackersThisRound } from "../../play/uses/mob.ts";
import { outlookOf } from "../../play/uses/outlook.ts";
import { tellsOfNpc } from "../../play/uses/terms.ts";
import { conditionsOf, type ConditionsView } from "../conditions/view.ts";
import { fightersAmong } from "../rolling/opponents.ts";
import { attackOf } from "../uses/mob-picker.ts";
import { actionRow, rulesName, type ActionRow } from "../uses/row.ts";
import { kinInTurn, type OwnTurn } from "./own-turn.ts";

export interface TurnView extends Participant {
  round: number;
  resources: string[];
  conditions: ConditionsView | null;
  targets: (Participant & { isChosen: boolean; isFriend: boolean })[];
  /** `isShared`: other NPCs in the fight have it too, and can attack together. */
  actions: (ActionRow & { odds: string; isShared: boolean })[];
  isDefeated: boolean;
  /** It has attacked with a mob in this round. */
  hasAttacked: boolean;
  /** How many turns of this NPC's standing tokens the GM can end at once. 0 unless there are several. */
  kin: number;
}

/** Blank where they would give an NPC's values away (U7), or depend on a target that is not chosen. */
function oddsOf(use: Use, user: Creature, target: Creature | null): string {
  if (use.against === "none" || !showsOdds()) return "";
  const odds = ruleSetsInPlay().flatMap((rules) => {
    const readsTarget = targetsRoll(use) || tellsOfNpc(use, rules, user, target ? [target] : []);
    const mayKnow = !readsTarget || (target !== null && seesValues(target.uuid));
    const outlook = mayKnow && outlookOf(use, rules, { user, target });
    return outlook ? `${rulesName(rules)} ${formatPercent(outlook.odds)}`.trim() : [];
  });
  return odds.length ? translate("SC.Turn.odds", { odds: odds.join(" · ") }) : "";
}

/** "Mana 4/6": health, and what the actions are paid from. Only an owner gets the panel, so none of it is secret. */
function resourceTexts(actor: Creature): string[] {
  const texts = resourcesOf(actor)
    .filter(({ key }) => key === HEALTH || paysWith(actor, key))
    .map(({ label, value, max }) => `${labelText(label)} ${formatNumber(value)}${max ? `/${formatNumber(max)}` : ""}`);
  return usesMoney() && paysWith(actor, MONEY) ? [...texts, moneyText(moneyAccount(actor).value)] : texts;
}

/** Those who still stand, the other side first. A fallen friend can be healed all the same, through the question "On whom?". */
function othersIn({ combat, actor }: OwnTurn, chosen: readonly Creature[]): Creature[] {
  const isFriend = (other: Creature): number => Number(areAllies(other, actor));
  const standing = fightersAmong(combat.turns).filter((other) => other !== actor && !isDefeated(other));
  return creaturesAmong([...standing, ...chosen]).sort((a, b) => isFriend(a) - isFriend(b) || byName(a, b));
}

/** Empty for a player: a mob is the GM's. */
export function standingNpcsIn({ combat }: OwnTurn): Creature[] {
  const fighters = game.user.isGM ? fightersAmong(combat.turns) : [];
  return fighters.filter((actor) => actor.type === "npc" && !isDefeated(actor)).sort(byName);
}

export function turnView(turn: OwnTurn, chosen: readonly Creature[]): TurnView {
  const { actor, combat } = turn;
  const compose = composerFor(actor);
  const [target = null] = chosen.length === 1 ? chosen : [];
  const usable = isDefeated(actor) ? [] : actor.items.contents;
  const npcs = standingNpcsIn(turn);
  const kin = fightersAmong(kinInTurn(turn)).filter((each) => each === actor || !isDefeated(each)).length;
  const isShared = ({ identifier }: Item.Implementation): boolean =>
    npcs.includes(actor) && npcs.filter((npc) => areAllies(npc, actor) && attackOf(npc, identifier)).length > 1;
  return {
    ...participantOf(actor),
    isDefeated: isDefeated(actor),
    hasAttacked: mobAttackersThisRound().includes(actor.uuid),
    kin: game.user.isGM && kin > 1 ? kin : 0,
    round: combat.round,
    resources: resourceTexts(actor),
    conditions: conditionsOf(actor, true),
    targets: othersIn(turn, chosen).map((other) => ({
      ...participantOf(other),
      isChosen: chosen.includes(other),
      isFriend: areAllies(other, actor),
    })),
    actions: usable.flatMap((item) => {
      const [row, use] = [actionRow(item, actor, compose), offeredUse(item)];
      return row && use ? { ...row, odds: oddsOf(use, actor, target), isShared: isShared(item) } : [];
    }),
  };
}
