// Tells modules when a resource or a balance has changed. It compares the actor with how it last was, so that no cause
// is missed: a blow, a typed number, an effect, or a token's original.
import { isCreature, type Creature } from "../data/actors/lookup.ts";
import { bearerOf } from "../data/items/given-effects.ts";

export interface NumberChange {
  from: number;
  to: number;
}

interface Numbers {
  chance: number;
  resources: Map<string, number>;
}

const known = new WeakMap<object, Numbers>();

function numbersOf({ system }: Creature): Numbers {
  const resources = Object.entries(system.worked.resources).map(([key, { value }]) => [key, value] as const);
  return { chance: system.chance.value, resources: new Map(resources) };
}

/** For an actor that has just been prepared. Only the first time counts. */
export function rememberNumbers(actor: Creature): void {
  if (!known.has(actor)) known.set(actor, numbersOf(actor));
}

function announce(actor: unknown): void {
  if (!isCreature(actor) || actor.pack) return;
  const [before, now] = [known.get(actor), numbersOf(actor)];
  known.set(actor, now);
  if (before && before.chance !== now.chance) {
    /** Fires on every client after an actor's balance has changed. */
    Hooks.callAll("schicksal-chance.chanceChange", actor, { from: before.chance, to: now.chance });
  }
  for (const [key, to] of now.resources) {
    const from = before?.resources.get(key) ?? to;
    /** Fires on every client after health or another resource has changed. */
    if (from !== to) Hooks.callAll("schicksal-chance.resourceChange", actor, { key, from, to });
  }
}

const tokensInView = (): TokenDocument.Implementation[] => game.scenes.current?.tokens.contents ?? [];

function announceWithTokens(actor: unknown): void {
  announce(actor);
  if (!isCreature(actor) || actor.isToken) return;
  for (const token of tokensInView()) if (token.actorId === actor.id && !token.actorLink) announce(token.actor);
}

export function watchNumbers(): void {
  Hooks.on("updateActor", announceWithTokens);
  Hooks.on("updateToken", (token, changes) => "delta" in changes && announce(token.actor));
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, (item: Item.Implementation) => announceWithTokens(item.actor));
  }
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, (effect: ActiveEffect.Implementation) => announceWithTokens(bearerOf(effect)));
  }
  Hooks.on("schicksal-chance.settingsChange", () => game.actors.contents.forEach(announceWithTokens));
}
