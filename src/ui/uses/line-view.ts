// What stays in sight of a row that is folded to one line, for `partials/use-line.hbs`.
import { translate } from "../../platform/i18n.ts";
import type { ActionsView } from "../cards/actions-view.ts";
import type { RowView } from "../cards/request-rows.ts";
import { line } from "../cards/text.ts";
import type { EffectsView } from "./effects-view.ts";

/** An icon, with a number for a wound. `label` says it in words. */
interface Sign {
  kind: "harm" | "felled" | "waiting" | "fault";
  icon: string;
  amount: string;
  label: string;
}

export interface LineView {
  /** Follows the verdict, or stands in its place. */
  text: string;
  signs: Sign[];
  hasDetails: boolean;
  /** A player's own. In the fold it would go unnoticed. */
  reroll: ActionsView["reroll"];
}

function signsOf(name: string, { effects, isFelled, status, mayApply, fault }: EffectsView): Sign[] {
  const sign = (kind: Sign["kind"], icon: string, label: string, amount = ""): Sign[] =>
    label ? [{ kind, icon, label, amount }] : [];
  return [
    ...effects.flatMap(({ icon, text, wound }) => (wound === null ? [] : sign("harm", icon, text, String(wound)))),
    ...sign("felled", "skull", isFelled ? translate("SC.Use.felled", { name }) : ""),
    ...sign("waiting", "hourglass-half", mayApply ? translate("SC.Use.waitsForClick") : status),
    ...sign("fault", "triangle-exclamation", fault),
  ];
}

/** The row, with a player's reroll moved out of its fold. */
export function asLine<Row extends RowView>(row: Row, outcome: EffectsView): Row & { line: LineView } {
  const { check, name, result, status } = row;
  const open = check?.open;
  const reroll = game.user.isGM ? null : (open?.actions.reroll ?? null);
  const others = outcome.effects.filter(({ wound, isUndone }) => wound === null && !isUndone);
  const text = line(
    result ? "" : status,
    ...others.map((effect) => effect.text),
    outcome.effects.some(({ isUndone }) => isUndone) ? translate("SC.Use.takenBack") : "",
    outcome.isSpared ? translate("SC.Use.spared") : "",
  );
  const signs = signsOf(name, outcome);
  const hasDetails = Boolean(open ?? result?.remark) || signs.length > 0 || outcome.effects.length > 0;
  return {
    ...row,
    check: open && reroll ? { ...check, open: { ...open, actions: { ...open.actions, reroll: null } } } : check,
    line: { text, signs, hasDetails, reroll },
  };
}
