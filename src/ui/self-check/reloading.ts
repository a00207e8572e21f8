// What the server has really stored shows only after a reload. The outcomes so far wait in this tab's storage.
import * as v from "valibot";
import { findCreature } from "../../data/actors/lookup.ts";
import { BEFORE_RELOAD } from "../../platform/scratch.ts";
import { valueAt } from "../../platform/value-at.ts";
import { Bench } from "./bench.ts";
import { runLast, type StepResult } from "./run.ts";
import { allOf, type Finding, required, SKIPPED, step, type Step } from "./step.ts";
import { holders, isInOrder, writeReceipts } from "./steps/receipts.ts";

export const RELOAD_STEP = "afterReload";

/** It stands in the report as skipped until the GM asks for the reload. */
export const awaitedReload = (): Step => step(RELOAD_STEP, () => SKIPPED);

const Kept = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ actor: v.string(), token: v.string(), outcomes: v.custom<StepResult[]>(Array.isArray) }),
);

export async function writeAndReload(outcomes: StepResult[]): Promise<void> {
  const { actor, token } = await holders(new Bench());
  for (const holder of [actor, token]) await writeReceipts(holder);
  sessionStorage.setItem(BEFORE_RELOAD, JSON.stringify({ actor: actor.uuid, token: token.uuid, outcomes }));
  window.location.reload();
}

function stored(uuids: Record<"actor" | "token", string>): Finding {
  const [actor, token] = [required(findCreature(uuids.actor), "actor"), required(findCreature(uuids.token), "token")];
  const sent = v.parse(v.array(v.unknown()), valueAt(game.data, "actors"));
  return allOf({
    actor: isInOrder(actor),
    token: isInOrder(token),
    worldData: sent.some((data) => valueAt(data, "_id") === actor.id && valueAt(data, "system.receipts")),
  });
}

/** The earlier outcomes, with those of the step that waited and of the clearing after it. */
export async function finishAfterReload(): Promise<StepResult[]> {
  const kept = sessionStorage.getItem(BEFORE_RELOAD);
  sessionStorage.removeItem(BEFORE_RELOAD);
  const { outcomes, ...uuids } = v.parse(Kept, kept);
  const last = await runLast(step(RELOAD_STEP, () => stored(uuids)));
  return outcomes.map((outcome) => last.find(({ id }) => id === outcome.id) ?? outcome);
}
