// Whom a prepared check is for. `home` is the actor on whose sheet it stands.
import type { Creature } from "../../data/actors/lookup.ts";
import type { RequestMessage } from "../../data/messages/request.ts";
import { Refusal } from "../../platform/refusal.ts";
import { rankTraits } from "../checks/best.ts";
import { warnOfClosed } from "../clocks/named.ts";
import type { CheckOptions } from "../checks/options.ts";
import { creaturesAmong, party, selectedCreatures, targetedCreatures } from "../party.ts";
import { request } from "../requests/requests.ts";
import { termsOf, type PreparedCheck } from "./resolve.ts";

/** A GM owns everybody, so this is only for players. */
function onlyHero(): Creature | undefined {
  const owned = game.user.isGM ? [] : party().filter((hero) => hero.isOwner);
  return owned.length === 1 ? owned[0] : undefined;
}

/** The selected tokens, else the user's character, else the sheet's actor, else the one hero that the user owns. */
export function rollersOf(home?: Creature): Creature[] {
  const selected = selectedCreatures();
  if (selected.length) return selected;
  return creaturesAmong([game.user.character, home?.isOwner && home, onlyHero()]).slice(0, 1);
}

/** Whom `/harm` and `/heal` are for: the selected tokens, else the targeted ones, else the user's own hero. */
export function sufferers(): Creature[] {
  const actors = [selectedCreatures(), targetedCreatures(), rollersOf()].find(({ length }) => length);
  if (!actors) throw new Refusal("SC.Link.nobody");
  return actors;
}

const npcAmong = (home?: Creature): Creature | undefined => (home && !party().includes(home) ? home : undefined);

/** A GM selects an NPC's token to get at its notes, not to ask it. Its tokens all share its id. */
function askedOf(home?: Creature): Creature[] {
  const npc = npcAmong(home);
  const selected = selectedCreatures().filter(({ id }) => id !== npc?.id);
  return selected.length ? selected : party();
}

/** The targeted token, else the NPC on whose sheet the link stands, rolls its best defence as the difficulty. */
function opponentOf({ options, defence }: PreparedCheck, home?: Creature): CheckOptions["against"] {
  if (!defence) return undefined;
  const opponent = targetedCreatures()[0] ?? npcAmong(home);
  if (!opponent) throw new Refusal("SC.Link.noOpponent");
  const [best] = rankTraits(opponent, defence.traits, { rules: options.rules }, { opposed: true });
  const { skill, attribute } = best?.options ?? defence.traits[0] ?? {};
  return { actor: opponent.uuid, skill, attribute };
}

/** A challenge cannot carry a hazard. A request against the opponent's roll can. */
export const needsRequest = ({ defence, options }: PreparedCheck): boolean =>
  Boolean(defence && options.consequences?.length);

export async function postRequest(link: PreparedCheck, home?: Creature): Promise<RequestMessage> {
  if (!game.user.isGM) throw new Refusal("SC.Link.gmPosts");
  warnOfClosed(link.clocks);
  const terms = termsOf(link, true);
  // A trap befalls each on their own, so the group has no verdict.
  const need = terms.need ?? (terms.consequences?.length ? "each" : undefined);
  return request(askedOf(home), { ...terms, need, against: opponentOf(link, home) });
}
