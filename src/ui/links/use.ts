// What a prepared check does when it is clicked or typed.
import type { Creature } from "../../data/actors/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { warnOfClosed, warnOfFull } from "../../play/clocks/named.ts";
import { termsOf, type PreparedCheck } from "../../play/links/resolve.ts";
import { challengeTarget, rollPrepared } from "../rolling/start.ts";

/** Each actor rolls the best of what the link offers. */
export async function rollFor(
  actors: Creature[],
  link: PreparedCheck,
  byGm: boolean,
  click?: { shiftKey: boolean },
): Promise<void> {
  if (!actors.length) throw new Refusal("SC.Link.nobody");
  const { defence, clocks } = link;
  warnOfClosed(clocks);
  warnOfFull(clocks);
  for (const actor of actors) {
    const options = termsOf(link, byGm);
    if (defence) await challengeTarget(actor, options, { alternatives: defence.traits });
    else await rollPrepared(actor, options, { byGm }, click);
  }
}
