import { knownItem } from "../../data/catalogue.ts";
import { attributeKeys, houseRules, usesAid } from "../../data/house-rules.ts";
import type { Creature } from "../../data/actors/lookup.ts";
import type { InitiativeRow } from "../../data/messages/initiative.ts";
import { showablePicture } from "../../data/messages/participant.ts";
import { ruleSetFor, setting } from "../../data/settings.ts";
import { diceFor } from "../../dice/check-dice.ts";
import { chatVisibility, type Visibility } from "../../platform/generation.ts";
import { whisperFor } from "../audience.ts";
import { compose, ownSkill, type Composition } from "./compose.ts";

/** A total only. With no difficulty to shift, advantages move that total, as in an opposed roll. */
export function initiativeCheck(actor: Creature): Composition | null {
  if (!usesAid("initiative")) return null;
  const { rules: chosen, trait } = houseRules().initiative;
  const rules = ruleSetFor(chosen);
  const keys = attributeKeys();
  const isSkill = !keys.includes(trait) && (ownSkill(actor, trait) ?? knownItem("skill", trait));
  // The first attribute stands in for a trait that has been retired or deleted.
  const rolled = isSkill ? { skill: trait } : { attribute: keys.includes(trait) ? trait : keys[0] };
  // Initiative is no check, so it leaves alone what waits for the next one (S3).
  return compose(actor, { rules, ...rolled }, { opposed: true, ignores: ({ duration }) => duration === "nextCheck" });
}

export function initiativeRoll(actor: Creature): Roll {
  const check = initiativeCheck(actor);
  // Without the aid the tracker still needs a number, which the GM can then edit.
  return check ? diceFor(check) : new Roll("0");
}

/** One roll, and the combatants who take it. */
interface Share {
  roll: Roll;
  members: [Combatant.Implementation, ...Combatant.Implementation[]];
}

/** The same for all that share a roll: the tokens of one NPC, in a world that asks for it. */
function kindOf({ id, actor }: Combatant.Implementation): string | null {
  const shares = setting("sharedInitiative") && actor?.type === "npc" && !actor.hasPlayerOwner;
  return shares ? actor.id : id;
}

/** A goblin who is quicker than the others rolls for itself. So does a hidden one, whom their line would give away. */
function sharesOf(combatants: readonly Combatant.Implementation[]): Share[] {
  const shares = new Map<string, Share>();
  for (const combatant of combatants) {
    const roll = combatant.getInitiativeRoll();
    const key = [kindOf(combatant), combatant.hidden, roll.formula].join();
    const share = shares.get(key);
    if (share) share.members.push(combatant);
    else shares.set(key, { roll, members: [combatant] });
  }
  return [...shares.values()];
}

/** A shared line takes the first token's name without its number. The actor's name may be a secret. */
function rowOf({ roll, members }: Share): InitiativeRow {
  const [{ name = "", img }] = members;
  return {
    name: members.length > 1 ? name.replace(/\s+\(?\d+\)?$/, "") : name,
    img: showablePicture(img ?? ""),
    count: members.length,
    total: roll.total ?? 0,
  };
}

function cardsFor(shares: readonly Share[], visibility: Visibility): ChatMessage.CreateData[] {
  if (!shares.length) return [];
  // Foundry shows a whispered message with rolls to everyone, as a stub.
  const rolls = visibility === "public" ? shares.map(({ roll }) => JSON.stringify(roll)) : [];
  const rows = shares.map(rowOf).sort((a, b) => b.total - a.total);
  const sound = rolls.length ? CONFIG.sounds.dice : null;
  const flags = { core: { initiativeRoll: true } };
  return [{ type: "initiative", whisper: whisperFor(visibility), rolls, sound, flags, system: { rows } }];
}

/**
 * Rolls for these combatants and all who share their roll, on one card (U13). Hidden ones get a second, for GMs.
 * Resolves to false, and does nothing, where that comes to a single combatant.
 */
export async function rollTogether(combat: Combat.Implementation, ids: readonly string[]): Promise<boolean> {
  const owned = combat.combatants.filter(({ isOwner }) => isOwner);
  const named = ids.flatMap((id) => owned.find((combatant) => combatant.id === id) ?? []);
  const kinds = new Set(named.map(kindOf));
  const kin = owned.filter((combatant) => combatant.initiative === null && kinds.has(kindOf(combatant)));
  const combatants = [...new Set([...named, ...kin])];
  if (combatants.length < 2) return false;

  const shares = sharesOf(combatants);
  for (const { roll } of shares) await roll.evaluate();
  await combat.updateEmbeddedDocuments(
    "Combatant",
    shares.flatMap(({ roll, members }) => members.map(({ id }) => ({ _id: id, initiative: roll.total }))),
  );
  // Where totals are equal, the card follows the tracker.
  const placeOf = ({ members }: Share): number => combat.turns.indexOf(members[0]);
  shares.sort((a, b) => placeOf(a) - placeOf(b));
  const hidden = shares.filter(({ members }) => members[0].hidden);
  const seen = shares.filter((share) => !hidden.includes(share));
  await ChatMessage.implementation.createDocuments([...cardsFor(seen, chatVisibility()), ...cardsFor(hidden, "gm")]);
  return true;
}
