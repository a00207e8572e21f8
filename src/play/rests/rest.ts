// R2: taking a rest, and taking it back.
import { accountOf, closedUntil } from "../../data/accounts.ts";
import type { Creature } from "../../data/actors/lookup.ts";
import { loadCatalogue } from "../../data/catalogue.ts";
import { houseRules, restLabel, type Rest } from "../../data/house-rules.ts";
import { asRest, type RestMessage, type RestRecord } from "../../data/messages/rest.ts";
import { MOST_TARGETS } from "../../data/messages/use.ts";
import { labelText } from "../../platform/i18n.ts";
import { inTurn } from "../../platform/in-turn.ts";
import { Refusal } from "../../platform/refusal.ts";
import { toDocumentId } from "../../text/identifier.ts";
import { visibilityFor, whisperFor } from "../audience.ts";
import { requireOpenCard } from "../closing.ts";
import { requireCreatures, requireGm, requireOwner, requireInLog } from "../guards.ts";
import { party } from "../party.ts";
import { withDice } from "../../data/formulas.ts";
import { settleRest } from "./booking.ts";
import { gearUsedBy, planRest, regainFormulasOf } from "./plan.ts";

/** The refusal lists the world's rests as `nameOf` names them. A macro needs their keys. */
export function findRest(key: unknown, nameOf = (listed: string): string => listed): Rest {
  const { rests } = houseRules();
  const rest = rests.find((listed) => listed.key === key);
  if (rest) return rest;
  if (!rests.length) throw new Refusal("SC.Rest.none");
  throw new Refusal("SC.Rest.unknown", { name: String(key), keys: rests.map(({ key }) => nameOf(key)).join(", ") });
}

/** One that this user may call. */
export function requireRest(key: unknown): Rest {
  const rest = findRest(key);
  if (!rest.byPlayers && !game.user.isGM) throw new Refusal("SC.Rest.gmOnly", { name: labelText(restLabel(rest.key)) });
  return rest;
}

/** It changes with each rest that the actor takes or has taken back, and with an import. */
const stateOf = (actor: Creature): string =>
  `${actor.uuid} ${accountOf(actor, "rests").counted.at(-1)?.id} ${closedUntil(actor)}`;

/** Two tabs that call the same rest at once give its card the same id, so there is one. */
const cardIdOf = ({ key }: Rest, actors: readonly Creature[]): string =>
  toDocumentId(`${key} ${actors.map(stateOf).sort().join(" ")}`);

async function recordOf(rest: Rest, actors: readonly Creature[]): Promise<RestRecord> {
  await loadCatalogue();
  const resters = actors.map(async (actor) =>
    planRest(actor, rest, await Promise.all(regainFormulasOf(rest).map(withDice)), actors),
  );
  return { rest: restLabel(rest.key), gear: gearUsedBy(rest, actors), resters: await Promise.all(resters) };
}

async function post(_id: string, rest: Rest, actors: readonly Creature[]): Promise<void> {
  const system = await recordOf(rest, actors);
  const ofPlayers = actors.filter((actor) => actor.hasPlayerOwner || party().includes(actor));
  const whisper = whisperFor(ofPlayers.length ? visibilityFor(ofPlayers, "public") : "gm", ofPlayers);
  if (game.messages.has(_id)) return;
  // Another tab may still be quicker.
  await ChatMessage.implementation.create({ _id, type: "rest", whisper, system }, { keepId: true }).catch(console.warn);
}

/** `api.rest`. Whoever lacks the gear rests all the same, and the card says so. */
export async function takeRest(given: unknown, key: unknown): Promise<RestMessage> {
  const [actors, rest] = [requireCreatures(given), requireRest(key)];
  if (!actors.length) throw new Refusal("SC.Rest.nobody");
  if (actors.length > MOST_TARGETS) throw new Refusal("SC.Rest.tooMany", { max: MOST_TARGETS });
  for (const actor of actors) requireOwner(actor);
  const id = cardIdOf(rest, actors);
  await inTurn(id, () => post(id, rest, actors));
  const message = asRest(game.messages.get(id));
  if (!message) throw new Refusal("SC.Refusal.notSaved");
  await settleRest(message);
  return message;
}

/** What has happened since counts again without it, and the cards that it closed are open again. */
export async function takeBackRest(message: RestMessage): Promise<void> {
  requireGm();
  requireInLog(message);
  if (message.system.voided) throw new Refusal("SC.Rest.takenBack");
  requireOpenCard(message);
  await message.update({ system: { voided: true } });
  await settleRest(message);
}
