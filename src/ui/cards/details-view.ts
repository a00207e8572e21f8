// How a result came about: dice, gauge, numbers, and what the GM has ruled.
import { findCreature } from "../../data/actors/lookup.ts";
import { conditionName, houseRules } from "../../data/house-rules.ts";
import type { CheckMessage } from "../../data/messages/check-index.ts";
import { awaitsConfirmation, standingTry } from "../../data/messages/check-result.ts";
import { isAdvantage } from "../../documents/item.ts";
import { formatNumber, formatSigned, labelText, translate, translateCount } from "../../platform/i18n.ts";
import { seesDifficulty, seesGroup } from "../../play/audience.ts";
import { diceOf, naturalOf, shiftsDifficulty, targetOf, totalOf } from "../../rules/check.ts";
import { isFailure } from "../../rules/outcome.ts";
import { ruleSet, type RuleSetId } from "../../rules/rule-sets.ts";
import { clockNotes } from "../clocks/view.ts";
import type { RulesPage } from "../rules-journal.ts";
import { partTerms, shiftsHeading, shiftTerms, type SumTerm } from "../wording.ts";

interface Gauge {
  /** Percentages of the width. */
  marks: { left: number; value: number }[];
  needle: number;
}

/** Marks stand at fixed places, so their numbers never collide. Between them the scale is linear. */
function gaugeOf(rules: RuleSetId, total: number, target: number): Gauge {
  const critical = ruleSet(rules).criticalTotals(target);
  const stops: [value: number, left: number][] = critical
    ? [
        [0, 2],
        [critical.failure, 20],
        [target, 50],
        [critical.success, 80],
        [critical.success + target, 98],
      ]
    : [
        [target - 20, 2],
        [target, 50],
        [target + 20, 98],
      ];
  const [from, fromLeft] = stops.findLast(([value]) => value <= total) ?? [total, 2];
  const [to, toLeft] = stops.find(([value]) => value > total) ?? [total + 1, 98];
  return {
    marks: stops.slice(1, -1).map(([value, left]) => ({ value, left })),
    needle: Math.round(fromLeft + ((total - from) / (to - from)) * (toLeft - fromLeft)),
  };
}

interface Throw {
  dice: { face: number; dropped: boolean }[];
  /** Blank for the roll that stands. */
  fate: string;
}

export interface Note {
  icon: string;
  text: string;
  /** Where the rules explain what it names. */
  page?: RulesPage;
}

type LinkedTerm = SumTerm & Pick<Note, "page">;

export interface DetailsView {
  faces: number;
  throws: Throw[];
  gauge: Gauge | null;
  sums: { heading: string; terms: LinkedTerm[] }[];
  tags: string[];
  corrections: Note[];
}

/** The roll that stands comes first, then the others from newest to oldest. */
function throwsOf({ system: check }: CheckMessage): Throw[] {
  const standing = standingTry(check);
  const throws = check.throws.map((faces, index): Throw => {
    const natural = naturalOf(check, faces);
    const kept = faces.indexOf(natural);
    const total = formatNumber(totalOf(check, natural));
    const fate = check.tries[index]?.undone ? "SC.Card.undone" : "SC.Card.replaced";
    return {
      dice: faces.map((face, die) => ({ face, dropped: Boolean(diceOf(check).keep) && die !== kept })),
      fate: index === standing ? "" : translate(fate, { total }),
    };
  });
  return [...throws.splice(standing, 1), ...throws.reverse()].filter(({ dice }) => dice.length);
}

/** A check stores only the names of its shifts, so conditions and advantages are told from the rest by name. */
function linkedShifts({ system: check }: CheckMessage): LinkedTerm[] {
  if (!check.shifts.length) return shiftTerms(check);
  const conditions = houseRules().conditions.map(({ key }) => conditionName(key));
  const items = findCreature(check.actor.uuid)?.items.contents ?? [];
  const advantages = items.filter(isAdvantage).map(({ label }) => labelText(label));
  return shiftTerms(check).map((term) => {
    if (conditions.includes(term.text)) return { ...term, page: "conditions" };
    return advantages.includes(term.text) ? { ...term, page: "advantages" } : term;
  });
}

function sumsOf(message: CheckMessage): DetailsView["sums"] {
  const check = message.system;
  const parts = partTerms(check, !check.skill);
  const shifts = linkedShifts(message);
  const isShown = shiftsDifficulty(check) && check.difficulty !== null && seesDifficulty(check);
  const heading = shiftsHeading(check);
  if (!heading) return [{ heading: "SC.Card.roll", terms: [...parts, ...shifts] }];
  const base = { text: translate("SC.Card.base"), value: String(check.difficulty) };
  const effective = { text: translate("SC.Card.effective"), value: String(targetOf(check)) };
  const terms = isShown && shifts.length ? [base, ...shifts, effective] : shifts;
  return [
    { heading: "SC.Card.dice", terms: parts },
    { heading, terms },
  ].filter((sum) => sum.terms.length);
}

function correctionsOf({ system: check }: CheckMessage): Note[] {
  return check.corrections.map(({ kind, from, to }) => {
    const format = kind === "modifier" ? formatSigned : formatNumber;
    const key = kind === "difficulty" && !seesDifficulty(check) ? "hidden" : kind;
    return { icon: "pen", text: translate(`SC.Card.corrected.${key}`, { from: format(from), to: format(to) }) };
  });
}

/** The words that describe the terms of a check or request. */
export function tagsOf(terms: {
  hidden: boolean;
  decisive: boolean;
  resistsSpell: boolean;
  minor?: boolean;
}): string[] {
  const tags = [
    terms.hidden && "SC.Card.hiddenDifficulty",
    terms.decisive && "SC.Term.decisive",
    terms.resistsSpell && "SC.Term.resistsSpell",
    terms.minor && "SC.Term.minor",
  ];
  return tags.flatMap((tag) => tag || []);
}

export function detailsOf(message: CheckMessage): DetailsView | null {
  const check = message.system;
  if (check.automatic) return null;
  const target = seesDifficulty(check) && !check.voided ? targetOf(check) : null;
  return {
    faces: check.faces,
    throws: throwsOf(message),
    gauge: target === null ? null : gaugeOf(check.rules, check.total, target),
    sums: sumsOf(message),
    tags: [...(check.edge ? [`SC.Edge.${check.edge}`] : []), ...(seesGroup(message) ? [] : tagsOf(check))],
    corrections: correctionsOf(message),
  };
}

/** What the GM has said happens, in their own words. */
export function storyOf(message: CheckMessage): Note[] {
  const { cost, costCondition, costConditionName, hasCost, helps, note, task, voided } = message.system;
  const hasHelped = !message.blind && message.system.succeeds;
  const reopened = task.reason
    ? translate("SC.Card.reopenedBecause", { reason: task.reason })
    : translate("SC.Card.reopened");
  const notes: (Note | false | "")[] = [
    hasCost && { icon: "scale-unbalanced", text: labelText(cost) },
    hasCost &&
      costCondition && {
        icon: "bolt",
        page: "conditions",
        text: translate("SC.Conditions.gives", { condition: conditionName(costCondition, costConditionName) }),
      },
    helps.uuid && {
      icon: "handshake-angle",
      page: "conditions",
      text: translate(hasHelped ? "SC.Conditions.helped" : "SC.Conditions.helps", {
        name: helps.name,
        condition: conditionName(helps.condition, helps.conditionName),
      }),
    },
    note && !voided && { icon: "feather", text: note },
    task.reopened && { icon: "door-open", text: reopened },
    ...clockNotes(message),
  ];
  return notes.flatMap((entry) => entry || []);
}

/** What the check has done to the balance, and why it has not. */
export function pointsOf({ system: check }: CheckMessage): string[] {
  const { due, credited, paid } = check.points;
  const earns = check.chance === "earns" || (check.chance === "earnsIfConfirmed" && check.confirmed);
  const wouldEarn = isFailure(check.outcome);
  const count = (key: string, points: number): string | false =>
    points > 0 && translateCount(`SC.Points.${key}`, points);
  const lines = [
    count("paid", paid),
    earns && Boolean(check.tries[standingTry(check)]?.paid) && !check.voided && translate("SC.Points.withdrawn"),
    count("gained", Math.min(credited, due)),
    count("capped", due - credited),
    count("forgiven", credited - due),
    count("refunded", check.tries.filter((tried) => tried.paid && (tried.undone || check.voided)).length),
    count("free", check.tries.slice(1).filter((reroll) => !reroll.paid && !reroll.undone).length),
    wouldEarn && check.chance === "earnsNothing" && translate("SC.Points.none"),
    wouldEarn && !due && awaitsConfirmation(check) && translate("SC.Points.unconfirmed"),
  ];
  return lines.flatMap((line) => line || []);
}
