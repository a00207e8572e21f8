// The questions that a GM's ruling needs answered.
import { attemptAt } from "../../data/actors/attempts.ts";
import type { Creature } from "../../data/actors/lookup.ts";
import { readNumber } from "../../data/limits.ts";
import type { CheckMessage } from "../../data/messages/check-index.ts";
import { isInAudience } from "../../data/messages/check.ts";
import { ruleSetsInPlay } from "../../data/settings.ts";
import { formatList, labelFor, labelText, literalLabel, translate, type Label } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { reopenTask } from "../../play/checks/attempt-rule.ts";
import { hinderingCondition } from "../../play/conditions/borne.ts";
import { hidesNewDifficulty, ruleOn } from "../../play/checks/rulings.ts";
import { ruleSet } from "../../rules/rule-sets.ts";
import { costClockField } from "../clocks/view.ts";
import { conditionOptions } from "../conditions/view.ts";
import { ask, type PromptField, type Question } from "../windows/prompt.ts";

const SUGGESTED_COSTS = Array.from({ length: 20 }, (_, index) => `SC.Cost.${index + 1}`);

function subjectOf({ id, system }: CheckMessage): Pick<Question, "about" | "subject" | "detail"> {
  return { about: id, subject: labelText(system.title), detail: system.actor.name };
}

const resultOf = ({ system }: CheckMessage): string => `${system.tries.length} ${system.total} ${system.outcome}`;

/** A ruling belongs to the result that the GM saw. The returned function refuses once after each change of it. */
function watchResult(message: CheckMessage): () => void {
  let seen = resultOf(message);
  return () => {
    const isNew = seen !== resultOf(message);
    seen = resultOf(message);
    if (isNew) throw new Refusal("SC.Window.newResult");
  };
}

export function promptCorrection(message: CheckMessage): void {
  const { opposed, decisive } = message.system;
  const mayHide = !opposed && !decisive;
  const secretField = (): PromptField =>
    hidesNewDifficulty(message)
      ? { name: "secret", label: "SC.Card.hideNew", checkbox: true, value: 1 }
      : { name: "secret", label: "SC.Term.hidden", checkbox: true, value: Number(message.system.hidden) };
  ask({
    heading: "SC.Ruling.correct",
    ...subjectOf(message),
    fields: () => [
      ...(opposed ? [] : [{ name: "difficulty", label: "SC.Term.difficulty", value: message.system.difficulty }]),
      { name: "modifier", label: "SC.Roll.modifier", value: message.system.modifier },
      ...(mayHide ? [secretField()] : []),
    ],
    button: "SC.Prompt.keepDice",
    answer: async (entries) => {
      const difficulty = readNumber("difficulty", entries.edit("difficulty") ?? "") ?? undefined;
      const setsSecrecy =
        entries.edited("secret") || (mayHide && difficulty !== undefined && hidesNewDifficulty(message));
      await ruleOn(message, {
        kind: "correct",
        difficulty,
        modifier: entries.edited("modifier")
          ? (readNumber("modifier", entries.text("modifier") ?? "") ?? 0)
          : undefined,
        hidden: setsSecrecy ? entries.isOn("secret") : undefined,
      });
    },
  });
}

/** The stock cost "your next check will be harder". */
const SPENT = "SC.Cost.13";

/** No field in a world without conditions. */
function costConditionField({ system }: CheckMessage): PromptField[] {
  const conditions = conditionOptions();
  const choices = [{ value: "", label: translate("SC.Conditions.none") }, ...conditions];
  const value = system.hasCost ? system.costCondition : "";
  return conditions.length ? [{ name: "condition", label: "SC.Conditions.costGives", choices, value }] : [];
}

const conditionOfCost = (cost: Label, picked = ""): string =>
  picked || (cost.key === SPENT ? (hinderingCondition()?.key ?? "") : "");

/** Turns a failure into a success at a cost (D9). A blank answer takes back a cost that was ruled. */
export function promptCost(message: CheckMessage): void {
  const requireSeen = watchResult(message);
  ask({
    heading: "SC.Ruling.cost",
    ...subjectOf(message),
    fields: () => {
      const { cost, hasCost, preparedCost } = message.system;
      return [
        { name: "cost", label: "SC.Prompt.cost", value: hasCost ? labelText(cost) : preparedCost },
        ...costConditionField(message),
        ...costClockField(message),
      ];
    },
    suggestions: SUGGESTED_COSTS,
    button: "SC.Prompt.rule",
    answer: async (entries, suggestion) => {
      requireSeen();
      const { cost, hasCost } = message.system;
      const typed = entries.text("cost")?.trim() ?? "";
      if (!suggestion && !typed && !hasCost) throw new Refusal("SC.Prompt.costMissing");
      const ruled = suggestion ? labelFor(suggestion) : typed === labelText(cost) ? cost : literalLabel(typed);
      return ruleOn(message, {
        kind: "cost",
        cost: ruled,
        condition: conditionOfCost(ruled, entries.text("condition")),
        clock: entries.text("clock"),
      });
    },
  });
}

/** What a critical result does is the GM's call (D3, P7). */
export function promptNote(message: CheckMessage): void {
  const requireSeen = watchResult(message);
  ask({
    heading: "SC.Ruling.note",
    ...subjectOf(message),
    fields: () => [{ name: "note", label: "SC.Prompt.note", value: message.system.note }],
    button: "SC.Prompt.rule",
    answer: async (entries) => {
      const note = entries.edit("note")?.trim();
      if (note === undefined) return;
      requireSeen();
      await ruleOn(message, { kind: "note", note });
    },
  });
}

/** A task has one attempt, unless the GM allows another (D5). */
export function promptReopen(actors: readonly Creature[], task: string): void {
  const attempt = attemptAt(actors[0], task);
  const label = attempt && isInAudience(attempt.audience) && attempt.label;
  const isEdge = ruleSetsInPlay().every((rules) => ruleSet(rules).has.edge);
  const names = formatList(actors.map(({ name }) => name));
  ask({
    heading: "SC.Ruling.reopen",
    about: [task, ...actors.map(({ uuid }) => uuid)].join(),
    subject: label ? labelText(label) : names,
    detail: label ? names : undefined,
    fields: [
      { name: "reason", label: "SC.Prompt.reason" },
      { name: "withAdvantage", label: isEdge ? "SC.Prompt.withEdge" : "SC.Prompt.withAdvantage", checkbox: true },
    ],
    button: "SC.Ruling.reopen",
    answer: (entries) => {
      const terms = { reason: entries.text("reason")?.trim(), withAdvantage: entries.isOn("withAdvantage") };
      return Promise.all(actors.map((actor) => reopenTask(actor, task, terms)));
    },
  });
}
