// Runs the steps. An error may quote anything, and the report must hold nothing of the world.
import { translate } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { Bench, clearScratch } from "./bench.ts";
import { type Finding, inTime, SKIPPED, step, type Step } from "./step.ts";
import { closeOpened } from "./surfaces.ts";

const LONGEST_MESSAGE = 200;
/** Short and in one word, it is a member's name, as in "reading 'system'". */
const QUOTED = /"[^"]*"|[“„«][^“”»]*[“”»]|\[[^\]]*\]|'(?![a-z_]\w{0,30}')[^']*'/g;
const ADDRESS = /\b[a-z]+:\/\/\S+/gi;

function worldNames(): string[] {
  const { actors, items, scenes, journal, users } = game;
  const owned = actors.contents.flatMap((actor) => actor.items.contents);
  const named = [actors.contents, items.contents, scenes.contents, journal.contents, users.contents, owned].flat();
  return [game.world.title, ...named.map(({ name }) => name)].filter(Boolean).sort((a, b) => b.length - a.length);
}

/** The kind of error, and the first line of its message without names, quotations and addresses. */
function describeError(error: unknown): string {
  if (error instanceof Refusal) return `Refusal: ${error.key}`;
  if (!(error instanceof Error)) return `Thrown: ${typeof error}`;
  const nameless = worldNames().reduce((text, name) => text.replaceAll(name, "…"), error.message);
  const [line = ""] = nameless.replace(ADDRESS, "…").replace(QUOTED, "…").split("\n");
  return `${error.name}: ${line.slice(0, LONGEST_MESSAGE)}`;
}

const PATIENCE_MS = 15_000;
const MOST_ERRORS = 3;

export interface StepResult extends Partial<Finding> {
  id: string;
  name: string;
  status: "passed" | "failed" | "skipped";
  errors: string[];
}

const isMet = ({ expected, came }: Finding): boolean => JSON.stringify(expected) === JSON.stringify(came);

async function runStep({ id, name, run }: Step, bench: Bench): Promise<StepResult> {
  const heard = new Set<string>();
  const note = (error: unknown): undefined => void heard.add(describeError(error));
  // Foundry survives an error in a hook or in preparing data, and tells of it only here.
  const listener = Hooks.on("error", (...[, error]: unknown[]) => note(error));
  const work = async (): Promise<Finding | typeof SKIPPED> => run(bench);
  const finding = await inTime(PATIENCE_MS, work()).catch(note);
  await inTime(PATIENCE_MS, closeOpened()).catch(note);
  Hooks.off("error", listener);
  const errors = [...heard].slice(0, MOST_ERRORS);
  if (finding === SKIPPED) return { id, name, errors, status: errors.length ? "failed" : "skipped" };
  return { id, name, errors, ...finding, status: finding && isMet(finding) && !errors.length ? "passed" : "failed" };
}

const clear = async (): Promise<Finding> => ({ expected: 0, came: await clearScratch() });

/** Runs a step on the temporary documents that are there, and clears them away. */
export async function runLast(last: Step): Promise<StepResult[]> {
  const bench = new Bench();
  return [await runStep(last, bench), await runStep(step("cleanup", clear), bench)];
}

/** Runs every step, whatever becomes of those before it, between two clearings. */
export async function runSteps(steps: Step[]): Promise<StepResult[]> {
  const bench = new Bench();
  const finish = (): Promise<Finding> => {
    bench.close();
    return clear();
  };
  const all = [step("leftovers", clear), ...steps, step("cleanup", finish)];
  const bar = ui.notifications.info(translate("SC.SelfCheck.title"), { progress: true, console: false });
  const outcomes: StepResult[] = [];
  for (const each of all) {
    bar.update({ pct: outcomes.length / all.length, message: foundry.utils.escapeHTML(each.name) });
    outcomes.push(await runStep(each, bench));
  }
  bar.update({ pct: 1, message: translate("SC.SelfCheck.title") });
  return outcomes;
}
