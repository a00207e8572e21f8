// How a fight is likely to go (F1). It plays seeded fights, and judges every roll as real play does.
//
// Tactics: the party gangs up on the foe with the least health, and each foe picks a hero at random. Everybody uses the
// attack that harms that target most on average, of those they can pay for, and rerolls whenever that could succeed.
// Left out: conditions, healing, several targets at once, distance and flight.
import { account, awardFor, canPayReroll, NO_POINTS, REROLL_COST, type Points } from "./chance.ts";
import { diceOf, judgeCheck, naturalOf, scoreOf, totalOf, type CheckInputs, type Verdict } from "./check.ts";
import { sum } from "./dice.ts";
import { isFailure, isSuccess } from "./outcome.ts";

/** One attack on one enemy. With both checks it is an opposed roll, and with neither it just lands. */
export interface Blow {
  attack: CheckInputs | null;
  /** The target's defence, or their check to resist. */
  defence: CheckInputs | null;
  /** The sides of each die in its formulas. */
  dice: readonly number[];
  /** The verdict is the attacker's, or the target's if only the target rolls. */
  harm(verdict: Verdict | null, faces: readonly number[]): number;
  /** Whether a target who resists still takes half. */
  half?: boolean;
}

export interface Attack {
  /** What each use takes from the fighter's supplies. */
  cost: Readonly<Record<string, number>>;
  /** One for each fighter of the other side, in their order. Enemies that are alike can share one, which saves time. */
  blows: readonly Blow[];
}

export interface Fighter {
  health: number;
  /** Without it they act last. Of equals the party goes first. */
  initiative: CheckInputs | null;
  /** Their chance points. Null if they have none, or if this rule set uses none. */
  chance: number | null;
  /** Mana, arrows and the like, by the keys that costs use. */
  supplies: Readonly<Record<string, number>>;
  attacks: readonly Attack[];
}

export interface Encounter {
  party: readonly Fighter[];
  foes: readonly Fighter[];
  /** The world's limits on points and on rerolls of one check; 0 is none. */
  chanceCap: number;
  rerollLimit: number;
}

export interface Fight {
  /** Null if nobody could end it. */
  winner: "party" | "foes" | null;
  rounds: number;
  /** For each member of the party. */
  fallen: boolean[];
}

export interface Forecast {
  /** Shares of all fights, from 0 to 1. */
  win: number;
  endless: number;
  /** For each member of the party. */
  falls: number[];
  /** The median of the fights that ended; 0 if none did. */
  rounds: number;
}

/** Enough for odds within about 3 points, 19 times in 20. */
const FIGHTS = 1000;
/** A fight that lasts longer counts as one that nobody can end. */
const MOST_ROUNDS = 50;
/** How often an attack is tried out to compare it with the others. */
const TRIALS = 200;

/** Gives a face from 1 to `sides`. */
type Die = (sides: number) => number;

/** Mulberry32, a small generator that gives the same faces for the same seed. */
function seededDie(seed: number): Die {
  let state = seed;
  return (sides) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * sides) + 1;
  };
}

interface Choice {
  cost: [supply: string, amount: number][];
  blow: Blow;
}

/** A fighter in the course of one fight. */
interface Combatant {
  fighter: Fighter;
  /** Their index on their side. */
  index: number;
  /** For each enemy, the attacks that can harm them, the best first. */
  choices: Choice[][];
  health: number;
  chance: number | null;
  supplies: Record<string, number>;
}

type Roller = Pick<Combatant, "chance">;

/** One check while it may still be rerolled. */
interface Side {
  roller: Roller;
  check: CheckInputs;
  natural: number;
  points: Points;
  /** Whether it has been rolled since its points were worked out. */
  newDice: boolean;
  rerolls: number;
}

const isStanding = ({ health }: Combatant): boolean => health > 0;

const weakestOf = (all: readonly Combatant[]): Combatant | undefined =>
  all.reduce((weakest, each) => (weakest && weakest.health <= each.health ? weakest : each), all[0]);

const bestAgainst = ({ choices, supplies }: Combatant, { index }: Combatant): Choice | undefined =>
  choices[index]?.find(({ cost }) => cost.every(([key, amount]) => (supplies[key] ?? 0) >= amount));

class Arena {
  readonly #encounter: Encounter;
  readonly #die: Die;
  readonly #meanHarms = new Map<Blow, number>();
  readonly #choices: Map<Fighter, Choice[][]>;

  constructor(encounter: Encounter, seed: number) {
    this.#encounter = encounter;
    this.#die = seededDie(seed);
    this.#choices = new Map([...encounter.party, ...encounter.foes].map((each) => [each, this.#choicesOf(each)]));
  }

  #choicesOf({ attacks }: Fighter): Choice[][] {
    return (attacks[0]?.blows ?? []).map((_, enemy) =>
      attacks
        .flatMap(({ cost, blows: { [enemy]: blow } }) =>
          blow && this.#meanHarm(blow) ? { cost: Object.entries(cost), blow } : [],
        )
        .sort((a, b) => this.#meanHarm(b.blow) - this.#meanHarm(a.blow)),
    );
  }

  fight(): Fight {
    const enter = (fighter: Fighter, index: number): Combatant => {
      const { health, chance, supplies } = fighter;
      return { fighter, index, health, chance, supplies: { ...supplies }, choices: this.#choices.get(fighter) ?? [] };
    };
    const [party, foes] = [this.#encounter.party.map(enter), this.#encounter.foes.map(enter)];
    const order = this.#byInitiative([...party, ...foes]);
    const winner = (): Fight["winner"] => (!party.some(isStanding) ? "foes" : foes.some(isStanding) ? null : "party");

    let rounds = 0;
    for (let hasActed = true; hasActed && !winner() && rounds < MOST_ROUNDS; rounds++) {
      hasActed = false;
      for (const combatant of order) {
        const isHero = party.includes(combatant);
        if (isStanding(combatant) && this.#takeTurn(combatant, isHero ? foes : party, isHero)) hasActed = true;
      }
    }
    return { winner: winner(), rounds, fallen: party.map((hero) => !isStanding(hero)) };
  }

  #byInitiative(combatants: Combatant[]): Combatant[] {
    const totals = combatants.map((combatant) => {
      const check = combatant.fighter.initiative;
      return { combatant, total: check ? totalOf(check, this.#roll(check)) : Number.MIN_SAFE_INTEGER };
    });
    return totals.sort((a, b) => b.total - a.total).map(({ combatant }) => combatant);
  }

  /** False if there is nobody left whom they can harm. */
  #takeTurn(attacker: Combatant, enemies: readonly Combatant[], isHero: boolean): boolean {
    const targets = enemies.filter((enemy) => isStanding(enemy) && bestAgainst(attacker, enemy));
    const target = isHero ? weakestOf(targets) : targets[this.#die(targets.length) - 1];
    const choice = target && bestAgainst(attacker, target);
    if (!target || !choice) return false;
    for (const [key, amount] of choice.cost) attacker.supplies[key] = (attacker.supplies[key] ?? 0) - amount;
    target.health -= this.#strike(choice.blow, attacker, target);
    return true;
  }

  #meanHarm(blow: Blow): number {
    const trial = (): number => this.#strike(blow, { chance: null }, { chance: null });
    const mean = this.#meanHarms.get(blow) ?? sum(Array.from({ length: TRIALS }, trial)) / TRIALS;
    this.#meanHarms.set(blow, mean);
    return mean;
  }

  /** The harm that it does. */
  #strike(blow: Blow, attacker: Roller, target: Roller): number {
    const [own, answer] = [this.#sideOf(attacker, blow.attack), this.#sideOf(target, blow.defence)];
    const [first, second] = own ? [own, answer] : [answer, null];
    const verdict = first ? this.#decide(first, second) : null;
    const lands = !verdict || isSuccess(verdict.outcome) === Boolean(blow.attack);
    const isHalved = !lands && blow.half && !blow.attack;
    if (!lands && !isHalved) return 0;
    const harm = Math.max(0, blow.harm(verdict, blow.dice.map(this.#die)));
    return isHalved ? Math.floor(harm / 2) : harm;
  }

  #sideOf(roller: Roller, check: CheckInputs | null): Side | null {
    return check && { roller, check, natural: this.#roll(check), points: NO_POINTS, newDice: true, rerolls: 0 };
  }

  #roll(check: CheckInputs): number {
    const { count, faces } = diceOf(check);
    const shown: number[] = [];
    while (shown.length < count) shown.push(this.#die(faces));
    return naturalOf(check, shown);
  }

  /** The first side's verdict once no loser rerolls any more (O5). */
  #decide(first: Side, second: Side | null): Verdict {
    for (;;) {
      const verdict = this.#judge(first, second);
      // Without points, the other side has no use for a verdict of its own.
      const other = second && second.roller.chance !== null && this.#judge(second, first);
      if (isFailure(verdict.outcome) && this.#rerolls(first, second)) continue;
      if (!second || !other || !isFailure(other.outcome) || !this.#rerolls(second, first)) return verdict;
    }
  }

  /** Judges a side, and brings its roller's points in line with that. */
  #judge(side: Side, rival: Side | null): Verdict {
    const verdict = judgeCheck(side.check, side.natural, rival && scoreOf(rival.check, rival.natural));
    const { roller, points: old, newDice, rerolls } = side;
    if (roller.chance === null) return verdict;
    const now = { due: awardFor(verdict.outcome), paid: rerolls * REROLL_COST, newDice };
    const points = account(old, now, roller.chance, this.#encounter.chanceCap);
    roller.chance += points.credited - points.paid - (old.credited - old.paid);
    side.points = points;
    side.newDice = false;
    return verdict;
  }

  /** Rolls anew, if the side may and its best dice would succeed. */
  #rerolls(side: Side, rival: Side | null): boolean {
    const { roller, check, points, rerolls } = side;
    if (roller.chance === null || !canPayReroll(roller.chance, points)) return false;
    if (rerolls >= (this.#encounter.rerollLimit || Infinity)) return false;
    const { count, faces } = diceOf(check);
    const best = naturalOf(check, Array<number>(count).fill(faces));
    if (!isSuccess(judgeCheck(check, best, rival && scoreOf(rival.check, rival.natural)).outcome)) return false;
    Object.assign(side, { natural: this.#roll(check), newDice: true, rerolls: rerolls + 1 });
    return true;
  }
}

/** One fight at a time, so that a caller can let the page breathe in between. The same encounter gives the same fights. */
export function* fightsOf(encounter: Encounter, count = FIGHTS): Generator<Fight> {
  const arena = new Arena(encounter, 1);
  for (let played = 0; played < count; played++) yield arena.fight();
}

export function forecastOf(fights: readonly Fight[]): Forecast {
  const share = (holds: (fight: Fight) => boolean | undefined): number => fights.filter(holds).length / fights.length;
  const lengths = fights.flatMap(({ winner, rounds }) => (winner ? rounds : [])).sort((a, b) => a - b);
  return {
    win: share(({ winner }) => winner === "party"),
    endless: share(({ winner }) => winner === null),
    falls: (fights[0]?.fallen ?? []).map((_, hero) => share(({ fallen }) => fallen[hero])),
    rounds: lengths[Math.floor(lengths.length / 2)] ?? 0,
  };
}
