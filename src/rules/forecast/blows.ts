// One blow of a forecast, with seeded dice. Every roll is judged, and every point counted, as in real play.
import { pointsAfter, awardFor, canPayReroll, NO_POINTS, REROLL_COST, type Points } from "../chance.ts";
import { diceOf, judgeCheck, scoreOf, type CheckInputs, type Verdict } from "../check.ts";
import { distributionOf } from "../dice.ts";
import { isFailure, isSuccess } from "../outcome.ts";

/** What a formula takes from health. */
export interface Harm {
  /** The sides of each of its dice. */
  dice: readonly number[];
  /** U10: a target who resists still takes half. */
  half: boolean;
  /** The verdict is the attacker's, or the target's if only the target rolls. Null where none counts. */
  amount(verdict: Verdict | null, faces: readonly number[]): number;
}

/** One attack on one enemy. With both checks it is an opposed roll, and with neither it just lands. */
export interface Blow {
  attack: CheckInputs | null;
  /** The target's defence, or their check to resist. */
  defence: CheckInputs | null;
  harms: readonly Harm[];
}

/** The world's limits on points and on rerolls of one check; 0 is none. */
export interface ChanceLimits {
  chanceCap: number;
  rerollLimit: number;
}

export interface Roller {
  /** Their chance points. Null if they have none, or if this rule set uses none. */
  chance: number | null;
}

/** A check with all that has been worked out about it, since a forecast meets the same results again and again. */
class KnownCheck {
  /** For each natural result, the probability of no more than that. */
  readonly #upTo: number[] = [];
  readonly #verdicts = new Map<KnownCheck | undefined, Verdict[]>();
  readonly lowest: number;
  readonly highest: number;

  constructor(private readonly check: CheckInputs) {
    for (const probability of distributionOf(diceOf(check))) this.#upTo.push(probability + (this.#upTo.at(-1) ?? 0));
    this.highest = this.#upTo.length - 1;
    this.lowest = this.naturalAt(0);
  }

  /** What all its dice show, from one number between 0 and 1. */
  naturalAt(random: number): number {
    let natural = 0;
    while (natural < this.highest && (this.#upTo[natural] ?? 1) <= random) natural++;
    return natural;
  }

  verdictOn(natural: number, rival: Pick<Side, "known" | "natural"> | null): Verdict {
    let verdicts = this.#verdicts.get(rival?.known);
    if (!verdicts) this.#verdicts.set(rival?.known, (verdicts = []));
    const place = (rival?.natural ?? 0) * this.#upTo.length + natural;
    return (verdicts[place] ??= judgeCheck(this.check, natural, rival && scoreOf(rival.known.check, rival.natural)));
  }
}

/** One check while it may still be rerolled. */
interface Side {
  roller: Roller;
  known: KnownCheck;
  natural: number;
  points: Points;
  /** Whether it has been rolled since its points were worked out. */
  newDice: boolean;
  rerolls: number;
}

/** On the attacker's success, on the target's failure to resist, or with no roll. */
const lands = (verdict: Verdict | null, attack: Blow["attack"]): boolean =>
  !verdict || isSuccess(verdict.outcome) === Boolean(attack);

/** How often a blow is tried out to compare it with others. */
const TRIALS = 200;

export class Referee {
  #seed = 0;
  readonly #known = new Map<CheckInputs, KnownCheck>();
  /** Equal checks share what is known, as those of thirty goblins do. */
  readonly #alike = new Map<string, KnownCheck>();

  constructor(private readonly limits: ChanceLimits) {}

  /** From 0 to just below 1. It is Mulberry32, a small generator that gives the same numbers for the same seed. */
  #random(): number {
    const seed = (this.#seed = (this.#seed + 0x6d2b79f5) | 0);
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  readonly die = (sides: number): number => Math.floor(this.#random() * sides) + 1;

  #knownOf(check: CheckInputs): KnownCheck {
    const met = this.#known.get(check);
    if (met) return met;
    const key = JSON.stringify(check);
    const known = this.#alike.get(key) ?? new KnownCheck(check);
    this.#alike.set(key, known);
    this.#known.set(check, known);
    return known;
  }

  /** The total of a roll that nobody opposes or rerolls. */
  total(check: CheckInputs): number {
    const known = this.#knownOf(check);
    return known.verdictOn(known.naturalAt(this.#random()), null).total;
  }

  /** Without rerolls. All blows are tried with the same dice, so that luck prefers none. */
  meanHarm(blow: Blow): number {
    let harm = 0;
    for (let trial = 0; trial < TRIALS; trial++) {
      this.#seed = trial;
      harm += this.strike(blow, { chance: null }, { chance: null });
    }
    return harm / TRIALS;
  }

  /** Whether it harms with the best of luck, which trials may never meet. */
  canHarm({ attack, defence, harms }: Blow): boolean {
    const [own, known] = [attack && this.#knownOf(attack), defence && this.#knownOf(defence)];
    const answer = known && { known, natural: known.lowest };
    const verdict = own ? own.verdictOn(own.highest, answer) : known && known.verdictOn(known.lowest, null);
    return lands(verdict, attack) && harms.some(({ dice, amount }) => amount(verdict, dice) > 0);
  }

  /** The harm that it does. */
  strike({ attack, defence, harms }: Blow, attacker: Roller, target: Roller): number {
    const own = this.#sideOf(attacker, attack);
    const answer = this.#sideOf(target, defence);
    const verdict = own ? this.#decide(own, answer) : answer && this.#decide(answer, null);
    let dealt = 0;
    for (const harm of harms) {
      if (lands(verdict, attack)) dealt += this.amountOf(harm, verdict);
      else if (harm.half && !attack) dealt += Math.floor(this.amountOf(harm) / 2);
    }
    return dealt;
  }

  amountOf({ dice, amount }: Harm, verdict: Verdict | null = null): number {
    return Math.max(0, amount(verdict, dice.map(this.die)));
  }

  #sideOf(roller: Roller, check: CheckInputs | null): Side | null {
    if (!check) return null;
    const known = this.#knownOf(check);
    return { roller, known, natural: known.naturalAt(this.#random()), points: NO_POINTS, newDice: true, rerolls: 0 };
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
    const verdict = side.known.verdictOn(side.natural, rival);
    const { roller, points: old, newDice, rerolls } = side;
    if (roller.chance === null) return verdict;
    const now = { due: awardFor(verdict.outcome), paid: rerolls * REROLL_COST, newDice };
    const points = pointsAfter(old, now, roller.chance, this.limits.chanceCap);
    roller.chance += points.credited - points.paid - (old.credited - old.paid);
    side.points = points;
    side.newDice = false;
    return verdict;
  }

  /** Rolls anew, if the side may and its best dice would succeed. */
  #rerolls(side: Side, rival: Side | null): boolean {
    const { roller, known, points, rerolls } = side;
    if (roller.chance === null || !canPayReroll(roller.chance, points)) return false;
    if (rerolls >= (this.limits.rerollLimit || Infinity)) return false;
    if (!isSuccess(known.verdictOn(known.highest, rival).outcome)) return false;
    side.natural = known.naturalAt(this.#random());
    side.newDice = true;
    side.rerolls++;
    return true;
  }
}
