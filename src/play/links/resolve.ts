// Turns the text of a link into a check that this world can roll, or says why it cannot.
import { knownItemNamed, loadCatalogue } from "../../data/catalogue.ts";
import { requireWithin } from "../../data/limits.ts";
import { hidesDifficulty, ruleSetFor, ruleSetsInPlay, trainingInPlay } from "../../data/settings.ts";
import { labelText, translate, type Label } from "../../platform/i18n.ts";
import { orRefusal, Refusal } from "../../platform/refusal.ts";
import { ruleSet, RULE_SET_IDS, type RuleSetId } from "../../rules/rule-sets.ts";
import { parseCheckLink, type LinkOptions, type WorldNames } from "../../text/check-link.ts";
import { clockNamed, stillOpen, type NamedClocks } from "../clocks/named.ts";
import { readOptions, type CheckOptions, type Trait } from "../checks/options.ts";
import { consequencesIn } from "./hazards.ts";
import { attributeNamed, rungNamed, skillNamed, traitNamed, type NamedTrait } from "./names.ts";

export interface PreparedCheck {
  /** `hidden` is left out unless the link says so: see `termsOf`. */
  options: CheckOptions;
  /** Open or closed. A link outlives its clocks: while they are closed, it rolls without them. */
  clocks: NamedClocks;
  /** The skill or attribute, then its alternatives. */
  titles: string[];
  /** Null unless it is an opposed roll. Empty where the opponent chooses. */
  defence: { traits: Trait[]; titles: string[] } | null;
  /** What the link says to no effect. */
  warnings: string[];
}

/** Decides how much of a wrong word a refusal shows. */
type Quote = (word: string) => string;

const WORLD_NAMES: WorldNames = {
  isTrait: (name) => traitNamed(name) !== undefined,
  isRung: (name) => RULE_SET_IDS.some((rules) => rungNamed(rules, name) !== undefined),
};

function parse(text: string, quote: Quote): LinkOptions {
  const parsed = parseCheckLink(text, WORLD_NAMES);
  if (!("cause" in parsed)) return parsed;
  const word = quote(parsed.word);
  if (parsed.cause === "difficulty" || parsed.cause === "modifier") requireWithin(parsed.cause, word);
  throw new Refusal(`SC.Link.Fault.${parsed.cause}`, { word });
}

function found<T>(thing: T | undefined, cause: string, word: string): T {
  if (thing === undefined) throw new Refusal(`SC.Link.Fault.${cause}`, { word });
  return thing;
}

/** A link that names a rung and no rule set means the one whose ladder has that rung. */
function rulesOf({ rules, rung }: LinkOptions): RuleSetId {
  const candidates = [ruleSetFor(), ...ruleSetsInPlay()];
  return rules ?? candidates.find((each) => rung && rungNamed(each, rung) !== undefined) ?? ruleSetFor();
}

function rolledIn({ trait, skill, attribute }: LinkOptions, rules: RuleSetId, quote: Quote): NamedTrait {
  const name = skill ?? trait ?? "";
  const findRolled = (): NamedTrait => found(skill ? skillNamed(name) : traitNamed(name), "unknownTrait", quote(name));
  if (!attribute) return findRolled();
  const beside = found(attributeNamed(attribute), "unknownAttribute", quote(attribute));
  if (!name) return beside;
  const rolled = findRolled();
  if (rolled.trait.attribute === beside.trait.attribute) return rolled;
  if (!rolled.trait.skill) throw new Refusal("SC.Link.Fault.twice", { word: quote(name) });
  if (!ruleSet(rules).has.attributeBesideSkill) throw new Refusal("SC.Refusal.eitherOr");
  return { ...rolled, trait: { ...rolled.trait, ...beside.trait } };
}

const clocksIn = ({ clock = "", danger = "" }: LinkOptions): NamedClocks => ({
  clock: clockNamed(clock)?.id,
  danger: clockNamed(danger)?.id,
});

/** What the world has not, or no longer: a clock, or an alternative such as the own skill of a hero who has left. */
function lacksOf({ or = [], clock, danger }: LinkOptions, quote: Quote): Refusal[] {
  const lack = (cause: string, name: string): Refusal => new Refusal(`SC.Link.Fault.${cause}`, { word: quote(name) });
  return [
    ...or.flatMap((name) => (traitNamed(name) ? [] : lack("unknownTrait", name))),
    ...[clock, danger].flatMap((name) => (name && !clockNamed(name) ? lack("unknownClock", name) : [])),
  ];
}

/** What is wrong with a hazard tells what it is, so a reader who may not be quoted the link is told less. */
function threatIn(link: LinkOptions, quote: Quote): CheckOptions["consequences"] {
  const consequences = orRefusal(() => consequencesIn(link));
  if (!(consequences instanceof Refusal)) return consequences;
  throw quote(consequences.message) === consequences.message ? consequences : new Refusal("SC.Link.Fault.hazard");
}

/** Takes out the options that the rule set has no use for, and names them. */
function withoutIdle(options: CheckOptions): Pick<PreparedCheck, "options" | "warnings"> {
  const { has } = ruleSet(options.rules);
  const idle = [
    options.edge && !has.edge && `SC.Edge.${options.edge}`,
    options.resistsSpell && !has.spellResistance && "SC.Term.resistsSpell",
  ].flatMap((key) => key || []);
  const rules = translate(`SC.Rules.${options.rules}`);
  return {
    options: {
      ...options,
      edge: has.edge ? options.edge : undefined,
      resistsSpell: has.spellResistance ? options.resistsSpell : undefined,
    },
    warnings: idle.map((key) => translate("SC.Link.idle", { option: translate(key), rules })),
  };
}

interface Reading {
  quote?: Quote;
  /** A link in a text outlives what it names, so a lost clock or alternative only warns. In a command it is a slip. */
  isLasting?: boolean;
}

/** Reads what follows `/check`, or refuses. */
export async function resolveLink(text: string, { quote = String, isLasting }: Reading = {}): Promise<PreparedCheck> {
  await loadCatalogue();
  const link = parse(text, quote);
  const rules = rulesOf(link);
  const traitsNamed = (names: string[] = []): NamedTrait[] =>
    names.map((name) => found(traitNamed(name), "unknownTrait", quote(name)));
  const conditionNamed = (name: string): string =>
    found(knownItemNamed("advantage", name), "unknownCondition", quote(name)).identifier;

  const rolled = rolledIn(link, rules, quote);
  const lacks = lacksOf(link, quote);
  if (lacks[0] && !isLasting) throw lacks[0];
  const alternatives = (link.or ?? []).flatMap((name) => traitNamed(name) ?? []);
  const defences = traitsNamed(link.defence);
  const clocks = clocksIn(link);
  const options = readOptions({
    ...link,
    ...stillOpen(clocks),
    // A text that is written for any world may call a task minor where there is no such thing.
    ...(!trainingInPlay() && { minor: undefined }),
    rules,
    skill: rolled.trait.skill,
    attribute: rolled.trait.attribute,
    alternatives: alternatives.map(({ trait }) => trait),
    conditions: link.conditions?.map(conditionNamed),
    ...((link.harm || link.gives) && { consequences: threatIn(link, quote) }),
  });
  // The refusal leaves the rung unnamed, since it may be a hidden difficulty.
  if (link.rung) options.difficulty = found(rungNamed(rules, link.rung), "unknownRung", translate(`SC.Rules.${rules}`));
  const isOpposed = Boolean(link.opposed) || defences.length > 0;
  if (isOpposed && (options.difficulty || options.practice)) throw new Refusal("SC.Link.Fault.opposed");
  if (options.visibility === "self" && !options.difficulty && !options.minor && !isOpposed) {
    throw new Refusal("SC.Refusal.selfNeedsDifficulty");
  }

  const titleOf = ({ label }: { label: Label }): string => labelText(label);
  const usable = withoutIdle(options);
  return {
    options: usable.options,
    clocks,
    warnings: [...lacks.map(({ message }) => message), ...usable.warnings],
    titles: [rolled, ...alternatives].map(titleOf),
    defence: isOpposed ? { traits: defences.map(({ trait }) => trait), titles: defences.map(titleOf) } : null,
  };
}

/** Unless the link says otherwise, a difficulty that is the GM's word starts as hidden as any other of theirs (D8). */
export function termsOf({ options, clocks }: PreparedCheck, byGm: boolean): CheckOptions {
  return { ...options, ...stillOpen(clocks), hidden: options.hidden ?? (byGm && hidesDifficulty(options.rules)) };
}
