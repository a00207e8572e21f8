// F1: how a fight between real actors is likely to go. It is for GMs, since it tells of NPCs' values.
import { isCreature, type Creature } from "../../data/actors/lookup.ts";
import { loadCatalogue } from "../../data/catalogue.ts";
import { ruleSetFor, setting } from "../../data/settings.ts";
import { Refusal } from "../../platform/refusal.ts";
import { valueAt } from "../../platform/value-at.ts";
import { forecastOf, type Fighter, type Forecast, type Steps } from "../../rules/forecast/fights.ts";
import type { RuleSetId } from "../../rules/rule-sets.ts";
import { requireCreature, requireGm } from "../guards.ts";
import { readOptions } from "../checks/options.ts";
import { fighterOf } from "./fighters.ts";
import { pause } from "../../platform/in-turn.ts";

/** Of one side. */
export const MOST_FIGHTERS = 100;

/** How long it works before the page may draw again. */
const SLICE_MS = 12;

/** An actor that is named twice is two fighters, and is read once. */
function* sideOf(actors: readonly Creature[], enemies: readonly Creature[], rules: RuleSetId): Steps<Fighter[]> {
  const fighters = new Map<Creature, Fighter>();
  for (const actor of new Set(actors)) {
    fighters.set(actor, fighterOf(actor, enemies, rules));
    yield;
  }
  return actors.flatMap((actor) => fighters.get(actor) ?? []);
}

function* stepsOf(party: readonly Creature[], foes: readonly Creature[], rules: RuleSetId): Steps<Forecast> {
  return yield* forecastOf({
    party: yield* sideOf(party, foes, rules),
    foes: yield* sideOf(foes, party, rules),
    chanceCap: setting("chanceCap"),
    rerollLimit: setting("rerollLimit"),
  });
}

/** An actor in a compendium will do, since nothing is written. */
function requireSide(given: unknown): Creature[] {
  const listed: unknown[] = given instanceof Set || Array.isArray(given) ? [...given] : [given];
  if (!listed.length) throw new Refusal("SC.Forecast.needsSides");
  if (listed.length > MOST_FIGHTERS) throw new Refusal("SC.Forecast.tooMany", { max: MOST_FIGHTERS });
  return listed.map((actor) => (isCreature(actor) && actor.pack ? actor : requireCreature(actor)));
}

/** It gives up, with the signal's reason, once nobody waits for it. */
export async function forecast(
  party: unknown,
  foes: unknown,
  options: unknown,
  signal?: AbortSignal,
): Promise<Forecast> {
  requireGm();
  const { rules } = readOptions({ rules: valueAt(options, "rules") ?? ruleSetFor() });
  const steps = stepsOf(requireSide(party), requireSide(foes), rules);
  await loadCatalogue();
  for (;;) {
    signal?.throwIfAborted();
    for (const until = Date.now() + SLICE_MS; Date.now() < until;) {
      const step = steps.next();
      if (step.done) return step.value;
    }
    await pause(0);
  }
}
