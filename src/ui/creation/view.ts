// What the creation window is drawn from.
import type { Character } from "../../data/actors/lookup.ts";
import { moneyName, moneyText } from "../../data/money.ts";
import { trainingInPlay } from "../../data/settings.ts";
import { formatList, formatNumber, translate } from "../../platform/i18n.ts";
import { showsOdds } from "../../play/audience.ts";
import { buildOf } from "../../play/creation/build.ts";
import { startingSum } from "../../play/creation/funds.ts";
import { TypicalChecks } from "../../play/creation/odds.ts";
import { judgeCreation, type Budget, type BudgetId, type CreationLimits } from "../../rules/creation.ts";
import { namesFor } from "../sheets/names.ts";
import { canSpend, type Making } from "./making.ts";
import { type Progress, progressOf } from "./progress.ts";
import type { Scale, ScaleGroup } from "./scales.ts";
import { FINISH, STEPS, type CreationStep } from "./steps.ts";
import type { TileGroup } from "./tiles.ts";

interface Choice {
  name: string;
  notes: string[];
}

interface Summary extends Progress {
  /** What was chosen in each step. */
  lines: { id: string; chosen: Choice[] }[];
}

export interface CreationView {
  name: string;
  img: string;
  step: string;
  hint: string;
  steps: { id: string; number: number; isCurrent: boolean; isDone: boolean }[];
  previous: string | undefined;
  next: string | undefined;
  budgets: (Budget & { id: BudgetId; name: string; isCurrent: boolean })[];
  /** The difficulties that the odds are for, in words. Blank where no odds show. */
  yardsticks: string;
  scales: ScaleGroup[];
  tiles: TileGroup[];
  summary: Summary | false;
}

function makingOf(actor: Character, limits: CreationLimits): Making {
  const { budgets } = judgeCreation(buildOf(actor), limits);
  return { actor, limits, budgets, checks: new TypicalChecks(actor, limits), names: namesFor(actor) };
}

function choiceOf({ name, bought, additions, trainings = [] }: Scale): Choice {
  const trained = trainings.flatMap(({ training, isChosen }) => (isChosen ? translate(`SC.Training.${training}`) : []));
  return { name: `${name}\u00a0${formatNumber(bought)}`, notes: [...trained, ...additions] };
}

/** Read off the step's own page, so that the two cannot disagree. */
async function chosenIn(step: CreationStep, making: Making): Promise<Choice[]> {
  const scales = (step.scales?.(making) ?? []).flatMap((group) => group.scales);
  const tiles = ((await step.tiles?.(making)) ?? []).flatMap((group) => group.tiles);
  const values = scales.filter(({ isTaken }) => isTaken).map(choiceOf);
  return [...values, ...tiles.filter(({ isChosen }) => isChosen).map(({ name, gives }) => ({ name, notes: gives }))];
}

async function summaryOf(steps: CreationStep[], making: Making): Promise<Summary> {
  const lines = steps.map(async (step) => ({ id: step.id, chosen: await chosenIn(step, making) }));
  return { ...progressOf(making.actor), lines: await Promise.all(lines) };
}

const nameOf = (id: BudgetId): string => (id === "money" ? moneyName() : translate(`SC.Creation.Budget.${id}`));

function hintFor({ spends }: CreationStep): string {
  if (spends.includes("money") && startingSum()) return "paidHint";
  return spends.includes("passions") && !trainingInPlay() ? "plainHint" : "hint";
}

/** Unless a step is wanted, it resumes at the first that is not done. */
export async function creationView(actor: Character, limits: CreationLimits, wanted?: string): Promise<CreationView> {
  const making = makingOf(actor, limits);
  const steps = STEPS.filter((each) => each.applies(actor));
  const resumed = actor.system.ready ? undefined : steps.find((each) => !each.isDone(making));
  const step = steps.find(({ id }) => id === wanted) ?? resumed ?? FINISH;
  const place = steps.indexOf(step);
  const budgets = steps.flatMap((each) =>
    each.spends
      .filter((id) => canSpend(actor, id))
      .map((id) => ({ ...making.budgets[id], id, name: nameOf(id), isCurrent: each === step })),
  );
  const yardsticks = making.checks.yardsticks.map(({ rules, difficulty }) =>
    translate("SC.Creation.yardstick", { rules: translate(`SC.Rules.${rules}`), difficulty }),
  );
  const scales = step.scales?.(making) ?? [];
  const tiles = (await step.tiles?.(making)) ?? [];
  const hasOdds = scales.length > 0 || tiles.some((group) => group.tiles.some(({ example }) => example));
  return {
    name: actor.name,
    img: actor.img ?? "",
    step: step.id,
    hint: translate(`SC.Creation.Step.${step.id}.${hintFor(step)}`, {
      ...limits,
      sum: moneyText(making.budgets.money.total),
    }),
    steps: steps.map((each, index) => ({
      id: each.id,
      number: index + 1,
      isCurrent: each === step,
      isDone: each.isDone(making),
    })),
    previous: steps[place - 1]?.id,
    next: steps[place + 1]?.id,
    budgets: budgets.filter(({ total, left }) => total || left),
    yardsticks: showsOdds() && hasOdds ? formatList(yardsticks) : "",
    scales,
    tiles,
    summary: step === FINISH && (await summaryOf(steps.slice(0, -1), making)),
  };
}
