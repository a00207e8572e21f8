// R1: what a rest does for one actor. The window shows this, and the card stores it. Nothing here writes.
import { isCreature, type Creature } from "../../data/actors/lookup.ts";
import { resourcesOf, valuesOf, type ShownResource } from "../../data/actors/values.ts";
import { resultOf } from "../../data/formulas.ts";
import { resourceKeys, usesAid, type Rest } from "../../data/house-rules.ts";
import type { Regain, Rester } from "../../data/messages/rest.ts";
import { literalLabel, type Label } from "../../platform/i18n.ts";
import { orRefusal, Refusal } from "../../platform/refusal.ts";
import { movedBy } from "../../rules/receipts.ts";
import { memberOf } from "../audience.ts";
import { endableOn } from "../conditions/borne.ts";
import { toRefill } from "../resources.ts";
import { gearLabel } from "../../data/catalogue.ts";
import { stackWithPiece } from "../../data/items/gear.ts";

/** The formula by which a resource is regained, and what its dice show. */
interface RegainFormula {
  key: string;
  formula: string;
  faces: number[];
}

/** With no dice thrown yet. */
export const regainFormulasOf = ({ regains }: Rest): RegainFormula[] =>
  Object.entries(regains).flatMap(([key, formula]) =>
    formula && resourceKeys().includes(key) ? { key, formula, faces: [] } : [],
  );

const usesGear = ({ gear }: Rest): boolean => gear !== "" && usesAid("gear");

/** Needs the catalogue. */
export const gearUsedBy = (rest: Rest, actors: readonly Creature[]): Label =>
  usesGear(rest) ? gearLabel(rest.gear, actors) : literalLabel("");

/** A copy that is never saved. Conditions end first, so it has the true maxima and values. */
function without(actor: Creature, ended: readonly string[]): Creature {
  if (!ended.length) return actor;
  const data = actor.toObject();
  const copy = new Actor.implementation({
    ...data,
    effects: data.effects.filter(({ _id }) => !ended.includes(_id ?? "")),
  });
  return isCreature(copy) ? copy : actor;
}

function regainOf(actor: Creature, resource: ShownResource, rest: Rest, term: RegainFormula | undefined): Regain {
  const { key, label, value, max } = resource;
  const result = term && orRefusal(() => Math.max(0, resultOf(term.formula, valuesOf(actor), term.faces)));
  const isBroken = result instanceof Refusal;
  const by = isBroken ? 0 : (result ?? (rest.refills ? toRefill(resource) : 0));
  const to = !term && by ? (max ?? value) : movedBy(value, { by, max: max ?? undefined });
  return { key, label, by, from: value, to, isBroken };
}

export function planRest(
  actor: Creature,
  rest: Rest,
  terms: readonly RegainFormula[],
  all: readonly Creature[] = [actor],
): Rester {
  const ends = endableOn(actor).flatMap(({ isBrief, ...each }) =>
    isBrief || rest.ends.includes(each.key) ? each : [],
  );
  const ended = ends.flatMap(({ effects }) => effects);
  const rested = without(actor, ended);
  const formulaFor = ({ key }: ShownResource): RegainFormula | undefined => terms.find((term) => term.key === key);
  const regains = resourcesOf(rested)
    .map((resource) => regainOf(rested, resource, rest, formulaFor(resource)))
    .filter(({ from, to, isBroken }) => from !== to || isBroken);
  const stack = usesGear(rest) ? stackWithPiece(actor, rest.gear) : undefined;
  return { ...memberOf(actor, all), ends, regains, stack: stack?.id ?? "" };
}
