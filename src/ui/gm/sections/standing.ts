// The standing difficulty of each rule set.
import { ladder } from "../../../data/house-rules.ts";
import { readNumber } from "../../../data/limits.ts";
import { hidesDifficulty, ruleSetsInPlay, setStandingDifficulty, standingDifficulty } from "../../../data/settings.ts";
import { toRuleSetId, type RuleSetId } from "../../../rules/rule-sets.ts";
import type { RowClick, Screen, ScreenSection } from "./section.ts";

interface StandingRow {
  rules: RuleSetId;
  ladder: ReturnType<typeof ladder>;
  difficulty?: number;
  hidden: boolean;
}

const rulesOf = (form: HTMLElement): RuleSetId => toRuleSetId(form.dataset.rules);

/** A blank difficulty clears the standing one. */
async function submit(form: HTMLFormElement, screen: Screen): Promise<void> {
  const data = new FormData(form);
  const difficulty = readNumber("difficulty", String(data.get("difficulty") ?? ""));
  const standing = difficulty === null ? null : { difficulty, hidden: data.has("secret") };
  await screen.save(form, () => setStandingDifficulty(rulesOf(form), standing));
}

async function clearStanding({ button, screen }: RowClick): Promise<void> {
  const form = button.closest("form");
  if (!form) return;
  form.querySelector("input")?.focus();
  await screen.save(form, () => setStandingDifficulty(rulesOf(form), null));
}

export const STANDING: ScreenSection<{ rows: StandingRow[] }> = {
  id: "standing",
  view: () => ({
    rows: ruleSetsInPlay().map((rules) => ({
      rules,
      ladder: ladder(rules),
      ...(standingDifficulty(rules) ?? { hidden: hidesDifficulty(rules) }),
    })),
  }),
  actions: { clearStanding },
  onSubmit: submit,
  // Hiding or showing a difficulty that is in force needs no second click.
  onChange: (form, field, screen) =>
    field === form.elements.namedItem("secret") && standingDifficulty(rulesOf(form)) ? submit(form, screen) : undefined,
};
