import { asList, type Data } from "../../shared/data.ts";
import type { Collection } from "../core/collection.ts";
import { socket } from "../core/connection.ts";
import { Hooks } from "../core/hooks.ts";
import type { Roll } from "../core/roll.ts";
import { session, ui } from "../core/session.ts";
import { strict } from "../core/strict.ts";
import type { Actor } from "../documents/actor.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { currentUser, worldCollection } from "../documents/registry.ts";
import type { ChatPanel } from "./chat-log.ts";

const MODULE = "dice-so-nice";
const FLIGHT_MS = 1500;

/** The faces that this viewer saw fly. */
export interface Flight {
  messageId: string | null;
  faces: number[];
}

const facesOf = (rolls: Roll[]) =>
  rolls.flatMap(({ dice }) =>
    dice.flatMap(({ results }) =>
      results.filter((result) => !Reflect.get(result, "hidden")).map(({ result }) => result),
    ),
  );

/** Shows no dice: it hides what the module hides while they roll, and keeps a record for tests. */
class Dice3D {
  readonly #flights: Flight[] = [];
  readonly #inTheAir = new Set<() => void>();
  readonly #colorsets: Data[] = [];
  readonly #hold: boolean;
  /** The module's settings that make it skip a roll. Tests change them through `practiceDice.settings`. */
  readonly #settings = { enabled: true, hideNpcRolls: false, onlyShowOwnDice: false, disabledForManualRolls: false };

  constructor(hold: boolean) {
    this.#hold = hold;
    Hooks.on("createChatMessage", (message: ChatMessage) => void this.#animate(message, message.rolls));
    Hooks.on("preUpdateChatMessage", (message: ChatMessage, changes: Data, options: Data) => {
      if ("rolls" in changes) options.firstAddedRoll = asList(message._source.rolls).length;
    });
    Hooks.on("updateChatMessage", (message: ChatMessage, changes: Data, { firstAddedRoll }: Data) => {
      if ("rolls" in changes) void this.#animate(message, message.rolls.slice(Number(firstAddedRoll)), ".dice-roll");
    });
    socket.on(`module.${MODULE}`, (payload) => {
      const { users, ...flight } = payload as Flight & { users: string[] };
      if (users.length === 0 || users.includes(session.userId)) void this.#fly(flight);
    });
    Object.assign(globalThis, {
      practiceDice: {
        flights: this.#flights,
        colorsets: this.#colorsets,
        settings: this.#settings,
        land: () => this.#inTheAir.forEach((land) => land()),
      },
    });
  }

  addColorset = async (colorset: Data): Promise<void> => {
    this.#colorsets.push(colorset);
  };

  showForRoll = async (
    roll: Roll,
    user: unknown = currentUser(),
    synchronize = false,
    whisper: unknown[] | null = null,
    blind = false,
    messageId: string | null = null,
    speaker: { actor: string | null } | null = null,
  ): Promise<boolean> => {
    const { enabled, hideNpcRolls, onlyShowOwnDice } = this.#settings;
    const actor = worldCollection<Actor>("Actor").get(speaker?.actor);
    if ((hideNpcRolls && actor && !actor.hasPlayerOwner) || (onlyShowOwnDice && user !== currentUser())) return false;
    Hooks.callAll("diceSoNiceRollStart", messageId, { roll, user });
    if (!enabled) return false;
    const flight = { messageId, faces: facesOf([roll]) };
    const users = (whisper ?? []).map((each) => Reflect.get(Object(each), "id") ?? each);
    if (synchronize) socket.emit(`module.${MODULE}`, { ...flight, users });
    if (!blind) await this.#fly(flight);
    return !blind;
  };

  async #animate(message: ChatMessage, rolls: Roll[], selector?: string): Promise<void> {
    if (facesOf(rolls).length === 0 || !message.isContentVisible || message.getFlag(MODULE, "skip")) return;
    // The table has no dice to type in, so with this setting every roll counts as one.
    if (this.#settings.disabledForManualRolls) return;
    const card = `.chat-log > [data-message-id="${message.id}"]`;
    const textContent = `${selector ? `${card} :is(${selector})` : card} { display: none !important; }`;
    const hiding = document.head.appendChild(Object.assign(document.createElement("style"), { textContent }));
    const { author, id, speaker } = message;
    for (const roll of rolls) await this.showForRoll(roll, author, false, null, false, id, speaker);
    hiding.remove();
    document.querySelector(`#chat-notifications > [data-message-id="${id}"]`)?.remove();
    const chat = ui.chat as ChatPanel;
    if (chat.isCollapsed) chat.notify(message, { newMessage: true });
    Hooks.callAll("diceSoNiceRollComplete", message.id);
  }

  #fly(flight: Flight): Promise<void> {
    this.#flights.push(flight);
    return new Promise((resolve) => {
      const land = () => {
        this.#inTheAir.delete(land);
        resolve();
      };
      this.#inTheAir.add(land);
      if (!this.#hold) setTimeout(land, FLIGHT_MS);
    });
  }
}

/** With `hold`, dice stay in the air until a test lands them. */
export function installDiceSoNice(game: Data, hold: boolean): void {
  if (!(game.modules as Collection<unknown>).has(MODULE)) return;
  // Modules load after the system, so the system's own `ready` listeners do not see `game.dice3d` yet.
  Hooks.once("setup", () =>
    Hooks.once("ready", () => {
      game.dice3d = strict("game.dice3d", new Dice3D(hold));
      Hooks.callAll("diceSoNiceReady", game.dice3d);
    }),
  );
}
