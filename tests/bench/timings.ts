// Every clock here runs inside the page, so the way from Node to Chromium is not timed.
import type { Page } from "@playwright/test";
import { stageDice } from "../browser/support/dice.ts";
import { CHECK } from "./actors.ts";

/**
 * Milliseconds until the new card is laid out in the log, until the frame that shows it is painted, and until the
 * call's promise has settled as well. Without an actor, the call is a bare `Roll#toMessage`.
 */
export async function timeCard(page: Page, actor: string | null, faces: number[]) {
  await stageDice(page, 6, faces);
  return page.evaluate(
    async ({ uuid, options, total }) => {
      const actor = uuid && (await fromUuid(uuid));
      const log = document.querySelector("#chat .chat-log");
      const known = new Set(game.messages.keys());
      // Lets the last sample die down, and starts this one anywhere between two frames, as a click would.
      await new Promise((resolve) => setTimeout(resolve, 35 + Math.random() * 17));

      const shown = new Promise((resolve, reject) => {
        const observer = new MutationObserver(() => {
          const card = log.lastElementChild;
          if (!card?.dataset.messageId || known.has(card.dataset.messageId)) return;
          observer.disconnect();
          const figure = card.querySelector(".sc-total, .dice-total");
          if (!figure?.offsetHeight || Number(figure.textContent) !== total) reject(new Error("The card is wrong."));
          const laidOut = performance.now();
          // A message that is posted from a frame's callback arrives once that frame is painted.
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve([laidOut, performance.now()]);
          requestAnimationFrame(() => port2.postMessage(null));
        });
        observer.observe(log, { childList: true });
      });
      const start = performance.now();
      await (actor ? game.system.api.check(actor, options) : new Roll("9d6").toMessage());
      const settled = performance.now();
      const [laidOut, painted] = await shown;
      return { laidOut: laidOut - start, painted: painted - start, done: Math.max(painted, settled) - start };
    },
    { uuid: actor, options: CHECK, total: faces.reduce((sum, face) => sum + face) },
  );
}

/** Milliseconds from opening a closed sheet until it is painted. */
export function timeSheet(page: Page, actor: string) {
  return page.evaluate(async (uuid) => {
    const { sheet } = await fromUuid(uuid);
    await new Promise((resolve) => setTimeout(resolve, 35 + Math.random() * 17));
    const start = performance.now();
    await sheet.render({ force: true });
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const painted = performance.now() - start;
    await sheet.close({ animate: false });
    return { painted };
  }, actor);
}

/**
 * Makes checks with seeded dice, of which about half fail. Every other failure is rerolled, if there is a point.
 * The page needs a reload afterwards.
 */
export function playChecks(page: Page, actor: string, count: number): Promise<{ failed: number; rerolled: number }> {
  return page.evaluate(
    async ({ uuid, count, options }) => {
      const [actor, { api }, { randomUniform }] = [await fromUuid(uuid), game.system, CONFIG.Dice];
      let seed = count;
      CONFIG.Dice.randomUniform = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
      // Each card is drawn and thrown away: laying out thousands again and again would take most of the run.
      const log = document.querySelector("#chat .chat-log");
      log.style.display = "none";
      let [failed, rerolled] = [0, 0];
      for (let made = 0; made < count; made++) {
        log.replaceChildren();
        const card = await api.check(actor, options);
        if (/success/i.test(card.system.outcome) || ++failed % 2) continue;
        if (card.system.outcome !== "failure" || actor.system.chance.value < 2) continue;
        await api.reroll(card);
        rerolled++;
      }
      CONFIG.Dice.randomUniform = randomUniform;
      return { failed, rerolled };
    },
    { uuid: actor, count, options: CHECK },
  );
}
