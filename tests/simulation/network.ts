import { Store, type Connection } from "../../preview/server/store.ts";
import type { World } from "../../preview/server/world.ts";
import type { ClientMessage, Operation, ServerMessage } from "../../preview/shared/protocol.ts";
import type { Clock } from "../support/clock.ts";
import type { Random } from "./random.ts";

/** How likely each fault is, for one message. */
export interface Weather {
  /** A connection hangs for up to `longestStall`, and all behind the message waits too. */
  stall: number;
  longestStall: number;
  failedWrite: number;
  repeatedWrite: number;
  /** One tab never hears of another's update, or of any for three seconds. */
  missedUpdate: number;
  /** Every message takes just this long, for counting round trips. */
  latency?: number;
}

export const CALM = { stall: 0, longestStall: 0, failedWrite: 0, repeatedWrite: 0, missedUpdate: 0 };

/** The practice table's server behind bad connections. Like a web socket, each keeps its order. */
export class Network extends Store {
  weather: Weather = CALM;
  readonly faults = { stall: 0, failedWrite: 0, repeatedWrite: 0, missedUpdate: 0 };
  /** Hears of each write that the server has stored. */
  onWrite: (operation: Operation, tab: number) => void = () => undefined;
  /** Whether Foundry is read at its worst, where no public source says how it behaves. */
  isUnkind = false;
  /** The tabs that have missed an update. */
  readonly deaf = new Set<number>();
  /** Those who have begun to connect, in turn, and want their tab's number. */
  readonly onConnect: ((tab: number) => void)[] = [];
  #tabs = 0;
  readonly #listeners = new Set<(message: ServerMessage) => void>();

  constructor(
    world: World,
    readonly clock: Clock,
    readonly random: Random,
  ) {
    super(world);
  }

  override connect(userId: string, deliver: (message: ServerMessage) => void): Connection {
    const tab = ++this.#tabs;
    this.onConnect.shift()?.(tab);
    const [up, down] = [this.#line(), this.#line()];
    let [open, deafUntil] = [true, 0];
    const answer = (message: ServerMessage) => down(() => open && deliver(message));
    const server = super.connect(userId, (message) => {
      if (message.kind === "change" && message.requestId) this.onWrite(message.operation, tab);
      const isOthersUpdate = message.kind === "change" && !message.requestId && message.operation.action === "update";
      if (isOthersUpdate && this.#strikes("missedUpdate")) deafUntil = this.clock.now + this.random.pick([0, 0, 3000]);
      if (isOthersUpdate && this.clock.now <= deafUntil && this.weather.missedUpdate) this.deaf.add(tab);
      else answer(message);
    });
    this.#listeners.add(answer);
    const arrive = (message: ClientMessage) => {
      if (message.kind === "write") {
        if (this.#strikes("failedWrite"))
          return answer({ kind: "reply", requestId: message.requestId, error: "Failed" });
        if (this.#strikes("repeatedWrite")) server.receive(message);
      }
      // The system sends nothing over the socket, so it cannot matter whether a user's other tabs would get it.
      if (message.kind === "emit") throw new Error("The system used the socket.");
      server.receive(message);
    };
    // What is under way when a tab closes either arrives or does not.
    let flushes = true;
    return {
      receive: (message) => open && up(() => flushes && arrive(message)),
      close: () => {
        [open, flushes] = [false, this.random.chance(0.5)];
        this.#listeners.delete(answer);
        up(() => {
          server.close();
          // A user may count as gone once one of their tabs is.
          if (this.isUnkind) for (const tell of this.#listeners) tell({ kind: "presence", userId, active: false });
        });
      },
    };
  }

  #strikes(fault: keyof Network["faults"]): boolean {
    const strikes = this.random.chance(this.weather[fault]);
    if (strikes) this.faults[fault]++;
    return strikes;
  }

  #line(): (arrive: () => void) => void {
    let last = 0;
    return (arrive) => {
      const delay =
        this.weather.latency ?? this.random.between(5, this.#strikes("stall") ? this.weather.longestStall : 80);
      last = Math.max(last, this.clock.now + delay);
      this.clock.at(last, arrive);
    };
  }
}
