import { formatNumber, formatSigned, labelText, translateCount, type Placeholders } from "../platform/i18n.ts";
import { templatePath } from "../platform/system.ts";
import type { Outcome } from "../rules/outcome.ts";
import type { Features } from "../rules/rule-set.ts";
import { ruleSet, type RuleSetId } from "../rules/rule-sets.ts";
import { shortened } from "../text/shortened.ts";
import { OUTCOME_ICONS } from "./wording.ts";

/** `templates/partials/<name>.hbs` is included as `{{> sc-<name>}}`. */
const PARTIALS = [
  "action",
  "answer",
  "check-actions",
  "check-details",
  "check-tools",
  "buttons",
  "conditions",
  "clock",
  "clock-fields",
  "deals",
  "dealt",
  "hazard",
  "judge",
  "progress",
  "odds-chart",
  "reroll",
  "resource-field",
  "pasted",
  "rester",
  "rests",
  "price",
  "result",
  "rules-link",
  "target",
  "terms",
  "tip",
  "trade-lines",
  "trade-switch",
  "trait-options",
  "use-body",
  "use-line",
];

let partials: Promise<unknown> | undefined;

/** Chat is drawn before the `ready` hook, so whoever renders waits for this first. */
export function loadPartials(): Promise<unknown> {
  const paths = PARTIALS.map((name): [string, string] => [`sc-${name}`, templatePath(`partials/${name}`)]);
  return (partials ??= foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths)));
}

/** What a template draws, for wherever no window does the drawing. `name` is its path below `templates/`. */
export async function elementFrom(name: string, view: object): Promise<HTMLElement | null> {
  await loadPartials();
  const holder = document.createElement("div");
  holder.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath(name), { ...view });
  return holder.querySelector<HTMLElement>("*");
}

/** Foundry's Handlebars is shared by all packages, hence the prefix. */
export function registerHelpers(): void {
  Handlebars.registerHelper({
    "sc-label": labelText,
    "sc-number": formatNumber,
    "sc-short": shortened,
    "sc-signed": formatSigned,
    "sc-count": (key: string, count: number, { hash }: { hash: Placeholders }) => translateCount(key, count, hash),
    "sc-has": (rules: RuleSetId, feature: keyof Features) => ruleSet(rules).has[feature],
    "sc-icon-of": (rules: RuleSetId) => ruleSet(rules).icon,
    "sc-icon-of-outcome": (outcome: Outcome) => OUTCOME_ICONS[outcome],
    "sc-icon": (name: string) =>
      new Handlebars.SafeString(`<i class="fa-solid fa-${Handlebars.escapeExpression(name)}" aria-hidden="true"></i>`),
  });
}
