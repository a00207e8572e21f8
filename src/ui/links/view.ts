import { kindOf } from "../../data/consequences.ts";
import { restLabel } from "../../data/house-rules.ts";
import { ruleSetFor } from "../../data/settings.ts";
import { formatSigned, labelText, translate } from "../../platform/i18n.ts";
import type { PreparedHazard } from "../../play/links/hazards.ts";
import type { PreparedRest } from "../../play/links/names.ts";
import { termsOf, type PreparedCheck } from "../../play/links/resolve.ts";
import { hazardConsequences } from "../../play/uses/hazards.ts";
import { isSecret } from "../../rules/check.ts";
import type { RuleSetId } from "../../rules/rule-sets.ts";
import { clockTerms } from "../clocks/view.ts";
import { hazardText, threatText } from "../uses/hazard-view.ts";
import { eitherOf } from "../wording.ts";

export interface LinkView {
  rules: RuleSetId;
  /** Blank for that of the rule set. */
  icon: string;
  text: string;
  details: string;
  mayRequest: boolean;
  /** For the GM: players do not see the difficulty. */
  secret: boolean;
  /** For the GM. */
  warning: string;
}

function titleOf({ titles, defence }: PreparedCheck): string {
  const title = eitherOf(titles);
  if (!defence) return title;
  if (!defence.titles.length) return translate("SC.Link.opposed", { title });
  return translate("SC.Link.against", { title, defence: eitherOf(defence.titles) });
}

/** Of a link that rolls no check. */
const plainView = (icon: string, text: string, details: string): LinkView => ({
  rules: ruleSetFor(),
  icon,
  text,
  details,
  mayRequest: false,
  secret: false,
  warning: "",
});

function hazardView({ command, consequences }: PreparedHazard, label: string): LinkView {
  const text = hazardText(hazardConsequences(consequences));
  const { icon } = kindOf({ kind: command === "heal" ? "restore" : "harm" });
  return plainView(icon, label.trim() || text, translate("SC.Link.onSelected", { text }));
}

function restView({ rest }: PreparedRest, label: string): LinkView {
  const name = labelText(restLabel(rest));
  return plainView("campground", label.trim() || name, name);
}

/** A link as this user may see it. `label` is the author's own text for it. */
export function viewOf(link: PreparedCheck | PreparedHazard | PreparedRest, label: string, byGm: boolean): LinkView {
  if ("rest" in link) return restView(link, label);
  if ("command" in link) return hazardView(link, label);
  const options = termsOf(link, byGm);
  const { rules, difficulty, modifier, edge, visibility, task, cost } = options;
  const { isGM } = game.user;
  const title = titleOf(link);
  const secret = isSecret({ ...options, opposed: Boolean(link.defence) });
  const shown = isGM || !secret ? difficulty : undefined;
  const details = [
    translate(`SC.Rules.${rules}`),
    title,
    shown && translate("SC.Request.difficulty", { difficulty: shown }),
    secret && translate("SC.Card.hiddenDifficulty"),
    modifier && formatSigned(modifier),
    edge && translate(`SC.Edge.${edge}`),
    options.minor && translate("SC.Term.minor"),
    options.resistsSpell && translate("SC.Term.resistsSpell"),
    options.practice && translate("SC.Link.practice"),
    visibility && translate(`SC.Visibility.${visibility}`),
    task,
    ...clockTerms(options),
    isGM && cost && translate("SC.Link.cost", { cost }),
    threatText(hazardConsequences(options.consequences)),
  ];
  return {
    rules,
    icon: "",
    text: label.trim() || (shown ? `${title}\u00a0${shown}` : title),
    details: details.filter(Boolean).join(" · "),
    mayRequest: isGM,
    secret: isGM && secret,
    warning: isGM ? link.warnings.join(" ") : "",
  };
}
