import type { Creature } from "../data/actors/lookup.ts";
import type { Place } from "../platform/chat-log.ts";

/** What Foundry asks of a document but a higher layer does. `main.ts` connects them. */
interface Ports {
  grantChance(actor: Creature, amount: number, reason: string): Promise<void>;
  grantExperience(actor: unknown, amount: number, reason: string): Promise<void>;
  applyDamage(actor: unknown, amount: number, options: unknown): Promise<void>;
  mayReplace(actor: Creature): boolean;
  initiativeRoll(actor: Creature): Roll;
  rollTogether(combat: Combat.Implementation, ids: readonly string[]): Promise<boolean>;
  drawCard(message: ChatMessage.Implementation, element: HTMLElement, place: Place): Promise<void>;
  exportCard(message: ChatMessage.Implementation): string;
}

let connected: Ports | undefined;

export function connectPorts(ports: Ports): void {
  connected = ports;
}

export function ports(): Ports {
  if (!connected) throw new Error("Documents were used before the system's init hook.");
  return connected;
}
