// How a fight is likely to go (F1), from many seeded ones.
//
// Tactics: the party gangs up on the foe with the least health, and each foe picks a hero at random. Everybody uses the
// attack that harms that target most on average, of those they can pay for, and rerolls whenever that could succeed.
// Left out: new and passing conditions, healing, several targets at once, distance and flight.
import type { CheckInputs } from "../check.ts";
import { Referee, type Blow, type ChanceLimits, type Harm, type Roller } from "./blows.ts";

export interface Attack {
  /** What each use takes from the fighter's supplies. */
  cost: readonly (readonly [supply: string, amount: number])[];
  /** What it takes from their own health. Nobody pays with their last. */
  wound: number;
  /** One for each fighter of the other side, in their order. Null where it cannot be used on them. */
  blows: readonly (Blow | null)[];
}

export interface Fighter extends Roller {
  health: number;
  mostHealth: number;
  /** Without it they act last. Of equals the party goes first. */
  initiative: CheckInputs | null;
  /** Mana, arrows and the like, by the keys that costs use. */
  supplies: Readonly<Record<string, number>>;
  attacks: readonly Attack[];
  /** S5: for so long they neither act nor defend. */
  helpless: "untilHarmed" | "throughout" | null;
  /** S5: what their conditions do at the start of their turn. */
  ticks: readonly (Harm & { restores: boolean })[];
}

interface Encounter extends ChanceLimits {
  party: readonly Fighter[];
  foes: readonly Fighter[];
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

interface Fight {
  /** Null if nobody could end it. */
  winner: "party" | "foes" | null;
  rounds: number;
  /** For each member of the party. */
  fallen: boolean[];
}

/** Enough for odds within about 3 points, 19 times in 20. */
const FIGHTS = 1000;
/**
 * Long fights of many are played less often.
 * Turns are counted and not time, so that every machine gives one answer.
 */
const MOST_TURNS = 200_000;
/** A fight that lasts longer counts as one that nobody can end. */
const MOST_ROUNDS = 50;

type Choice = Omit<Attack, "blows"> & { blow: Blow };

/** The attacks that can harm one enemy, the best first, by whether that enemy defends. */
type Choices = Record<"alert" | "helpless", Choice[]>;

/** A fighter in the course of one fight. */
interface Combatant extends Roller, Pick<Fighter, "health" | "helpless"> {
  fighter: Fighter;
  isHero: boolean;
  /** Their index on their side. */
  index: number;
  /** For each enemy. */
  choices: Choices[];
  supplies: Record<string, number>;
}

const isStanding = ({ health }: Combatant): boolean => health > 0;

const weakestOf = (all: readonly Combatant[]): Combatant | undefined =>
  all.reduce((weakest, each) => (weakest && weakest.health <= each.health ? weakest : each), all[0]);

const bestAgainst = ({ choices, supplies, health }: Combatant, { index, helpless }: Combatant): Choice | undefined =>
  choices[index]?.[helpless ? "helpless" : "alert"].find(
    ({ cost, wound }) => wound < health && cost.every(([key, amount]) => (supplies[key] ?? 0) >= amount),
  );

function hurt(target: Combatant, harm: number): void {
  target.health = Math.max(0, target.health - harm);
  if (harm && target.helpless === "untilHarmed") target.helpless = null;
}

class Arena {
  readonly #referee: Referee;
  readonly #choices = new Map<Fighter, Choices[]>();
  turns = 0;

  constructor(private readonly encounter: Encounter) {
    this.#referee = new Referee(encounter);
  }

  /** Works out which attacks they prefer. It comes before their first fight. */
  admit(fighter: Fighter, enemies: readonly Fighter[]): void {
    const choices = enemies.map(({ helpless }, enemy) => {
      const all = fighter.attacks.flatMap(({ cost, wound, blows: { [enemy]: blow } }) =>
        blow ? { cost, wound, blow } : [],
      );
      return { alert: this.#ranked(all), helpless: this.#ranked(helpless ? all.map(undefended) : []) };
    });
    this.#choices.set(fighter, choices);
  }

  /** A long shot stays among them: it is worth a try, and its failure earns a point. */
  #ranked(choices: readonly Choice[]): Choice[] {
    return choices
      .map((choice) => ({ ...choice, mean: this.#referee.meanHarm(choice.blow) }))
      .filter(({ blow, mean }) => mean > 0 || this.#referee.canHarm(blow))
      .sort((a, b) => b.mean - a.mean);
  }

  #enter(fighters: readonly Fighter[], isHero: boolean): Combatant[] {
    return fighters.map((fighter, index) => {
      const { health, chance, helpless, supplies } = fighter;
      const choices = this.#choices.get(fighter) ?? [];
      return { fighter, isHero, index, health, chance, helpless, choices, supplies: { ...supplies } };
    });
  }

  fight(): Fight {
    const [party, foes] = [this.#enter(this.encounter.party, true), this.#enter(this.encounter.foes, false)];
    const order = this.#byInitiative([...party, ...foes]);
    const winner = (): Fight["winner"] => (!party.some(isStanding) ? "foes" : foes.some(isStanding) ? null : "party");

    let rounds = 0;
    for (let goesOn = true; goesOn && !winner() && rounds < MOST_ROUNDS; rounds++) {
      goesOn = false;
      for (const combatant of order) {
        if (isStanding(combatant) && this.#takeTurn(combatant, combatant.isHero ? foes : party)) goesOn = true;
      }
    }
    return { winner: winner(), rounds, fallen: party.map((hero) => !isStanding(hero)) };
  }

  #byInitiative(combatants: Combatant[]): Combatant[] {
    const totals = combatants.map((combatant) => {
      const check = combatant.fighter.initiative;
      return { combatant, total: check ? this.#referee.total(check) : Number.MIN_SAFE_INTEGER };
    });
    return totals.sort((a, b) => b.total - a.total).map(({ combatant }) => combatant);
  }

  /** False if no turn of theirs can change anything. */
  #takeTurn(combatant: Combatant, enemies: readonly Combatant[]): boolean {
    if (!enemies.some(isStanding)) return false;
    this.turns++;
    const { ticks, mostHealth } = combatant.fighter;
    for (const tick of ticks) {
      const amount = this.#referee.amountOf(tick);
      if (tick.restores) combatant.health += Math.max(0, Math.min(amount, mostHealth - combatant.health));
      else hurt(combatant, amount);
    }
    const hasAttacked = isStanding(combatant) && !combatant.helpless && this.#attack(combatant, enemies);
    return hasAttacked || ticks.length > 0;
  }

  /** False if there is nobody left whom they can harm. */
  #attack(attacker: Combatant, enemies: readonly Combatant[]): boolean {
    const targets = enemies.filter((enemy) => isStanding(enemy) && bestAgainst(attacker, enemy));
    const target = attacker.isHero ? weakestOf(targets) : targets[this.#referee.die(targets.length) - 1];
    const choice = target && bestAgainst(attacker, target);
    if (!target || !choice) return false;
    for (const [key, amount] of choice.cost) attacker.supplies[key] = (attacker.supplies[key] ?? 0) - amount;
    hurt(attacker, choice.wound);
    hurt(target, this.#referee.strike(choice.blow, attacker, target));
    return true;
  }
}

/** S5: where the target would have rolled, nobody does. */
function undefended(choice: Choice): Choice {
  return choice.blow.defence ? { ...choice, blow: { ...choice.blow, attack: null, defence: null } } : choice;
}

function summaryOf(fights: readonly Fight[]): Forecast {
  const share = (holds: (fight: Fight) => boolean | undefined): number => fights.filter(holds).length / fights.length;
  const lengths = fights.flatMap(({ winner, rounds }) => (winner ? rounds : [])).sort((a, b) => a - b);
  return {
    win: share(({ winner }) => winner === "party"),
    endless: share(({ winner }) => winner === null),
    falls: (fights[0]?.fallen ?? []).map((_, hero) => share(({ fallen }) => fallen[hero])),
    rounds: lengths[Math.floor(lengths.length / 2)] ?? 0,
  };
}

/** Work that yields wherever its caller may let the page breathe. */
export type Steps<Result> = Generator<void, Result>;

/** The same encounter gives the same answer. */
export function* forecastOf(encounter: Encounter): Steps<Forecast> {
  const { party, foes } = encounter;
  const arena = new Arena(encounter);
  for (const fighter of new Set([...party, ...foes])) {
    arena.admit(fighter, party.includes(fighter) ? foes : party);
    yield;
  }
  const fights: Fight[] = [];
  while (fights.length < FIGHTS && arena.turns < MOST_TURNS) {
    fights.push(arena.fight());
    yield;
  }
  return summaryOf(fights);
}
