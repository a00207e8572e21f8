import type { Store } from "../../../preview/server/store.ts";
import type { ClientMessage, ServerMessage } from "../../../preview/shared/protocol.ts";

/** The connection of the next tab that joins, which a test can stall or make deaf. */
export class Line {
  /** While true, the tab hears of nobody else's writes. */
  isDeaf = false;
  #missesNext?: string;
  #held: (() => void)[] | null = null;
  #stallsAt?: (message: ClientMessage) => boolean;

  constructor(store: Store) {
    const connect = store.connect.bind(store);
    store.connect = (userId, deliver) => {
      store.connect = connect;
      const hear = (message: ServerMessage) => {
        if (!this.#misses(message)) this.#carry(() => deliver(message));
      };
      const { receive, close } = connect(userId, hear);
      const send = (message: ClientMessage) => {
        if (this.#stallsAt?.(message)) this.stall();
        this.#carry(() => receive(message));
      };
      return { receive: send, close };
    };
  }

  /** The tab does not hear of somebody else's next write to a document of this type. */
  missNext(type: string): void {
    this.#missesNext = type;
  }

  stall(): void {
    this.#held = [];
    this.#stallsAt = undefined;
  }

  /** Stalls with the first such write under way. */
  stallAt(isWrite: (message: ClientMessage) => boolean): void {
    this.#stallsAt = isWrite;
  }

  /** All that was held arrives, in order. */
  wake(): void {
    const held = this.#held ?? [];
    while (held.length) held.shift()!();
    this.#held = null;
  }

  #misses(message: ServerMessage): boolean {
    if (message.kind !== "change" || message.requestId) return false;
    if (message.operation.type !== this.#missesNext) return this.isDeaf;
    this.#missesNext = undefined;
    return true;
  }

  #carry(arrive: () => void): void {
    if (this.#held) this.#held.push(arrive);
    else arrive();
  }
}
