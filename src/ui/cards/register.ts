import { asUse } from "../../data/messages/use.ts";
import { addAnnouncer } from "./news.ts";
import { keepCardsCurrent } from "./refresh.ts";
import { cardOf } from "./types/index.ts";

export function registerCards(): void {
  keepCardsCurrent();
  Hooks.once("ready", addAnnouncer);
  Hooks.once("diceSoNiceReady", (dice3d) => {
    // Play goes on without the colours.
    import("./dice-colours.ts").then(({ addDiceColours }) => addDiceColours(dice3d)).catch(console.warn);
  });
  Hooks.on("preCreateChatMessage", (message) => {
    // A mob rings once for all its attacks.
    if (cardOf(message)?.rings && !asUse(message)?.system.mob)
      message.updateSource({ sound: CONFIG.sounds.notification });
  });
}
