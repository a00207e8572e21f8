// Who is within a use's radius (U12). Only positions count: no template is drawn, and no wall shelters anybody.
import { isCreature, type Creature } from "../../data/actors/lookup.ts";
import { isDefeated } from "../conditions/statuses.ts";
import { areAllies } from "../party.ts";

interface Placed {
  actor: Creature;
  /** Its centre, in the scene's units. */
  x: number;
  y: number;
}

/** With the canvas switched off nobody works out sight, so only hidden tokens are left out. */
const isInSight = (token: TokenDocument.Implementation): boolean =>
  game.user.isGM || (!token.hidden && !token.isSecret && (token.object?.visible ?? true));

export const centreOf = (
  token: TokenDocument.Implementation,
  { grid }: Scene.Implementation,
): Omit<Placed, "actor"> => {
  const { x, y } = token.getCenterPoint();
  return { x: (x / grid.size) * grid.distance, y: (y / grid.size) * grid.distance };
};

/** The tokens that this user sees on the scene in view. */
export function placedInSight(): Placed[] {
  const scene = game.scenes.current;
  if (!scene) return [];
  return scene.tokens.contents.filter(isInSight).flatMap((token) => {
    const { actor } = token;
    return isCreature(actor) ? { actor, ...centreOf(token, scene) } : [];
  });
}

/** The nearest one in sight who is on the other side and still stands. */
export function nearestFoeOf(user: Creature): Creature | undefined {
  const placed = placedInSight();
  const from = placed.find(({ actor }) => actor === user);
  const distanceTo = ({ x, y }: Placed): number => (from ? Math.hypot(x - from.x, y - from.y) : 0);
  const foes = placed.filter(({ actor }) => !areAllies(actor, user) && !isDefeated(actor));
  return foes.sort((a, b) => distanceTo(a) - distanceTo(b))[0]?.actor;
}

/** So that rounding never leaves out one who stands right on the edge. */
const LEEWAY = 1e-6;

/** From centre to centre. Whoever it is around is among them. */
export function creaturesWithin(radius: number, around: string): Creature[] {
  const placed = placedInSight();
  const centre = placed.find(({ actor }) => actor.uuid === around);
  const near = placed.filter(({ x, y }) => centre && Math.hypot(x - centre.x, y - centre.y) <= radius + LEEWAY);
  return [...new Set(near.map(({ actor }) => actor))];
}
