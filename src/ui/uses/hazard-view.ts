// A hazard that hangs on a check or a request has no card of its own. Their cards and links show it.
import { hasAmount } from "../../data/consequences.ts";
import { formulaInWords } from "../../data/formulas.ts";
import { findUse, type Consequence } from "../../data/messages/use.ts";
import { translate } from "../../platform/i18n.ts";
import { landsByHalf } from "../../play/uses/due.ts";
import { line } from "../cards/text.ts";
import { effectsOn, type EffectsView } from "./effects-view.ts";
import { consequenceText } from "./wording.ts";

/** For `{{> sc-hazard}}`. */
export interface HazardView {
  id: string;
  uuid: string;
  name: string;
  outcome: EffectsView;
}

/** What the hazard of this id has done to an actor. Null while there is nothing to tell this viewer. */
export function hazardOn(id: string, uuid: string): HazardView | null {
  const message = findUse(id);
  const target = message?.system.targets.find((each) => each.uuid === uuid);
  if (!message || !target) return null;
  const outcome = effectsOn(message, target);
  return outcome.effects.length || outcome.status || outcome.fault ? { id, uuid, name: target.name, outcome } : null;
}

/** For an exported log. */
export function hazardLine(hazard: HazardView | null): string {
  const { effects = [], status, fault } = hazard?.outcome ?? {};
  return line(...effects.map(({ text, remark }) => line(text, remark)), status, fault);
}

/** "2d6 harm (half on a success), Prone". */
export function hazardText(consequences: readonly Consequence[]): string {
  const texts = consequences.map((consequence) => {
    const text = consequenceText(consequence, hasAmount(consequence) ? formulaInWords(consequence.formula) : "");
    return landsByHalf(consequence) ? translate("SC.Use.Hazard.withHalf", { text }) : text;
  });
  return texts.join(", ");
}

/** What threatens is for the GM's eyes, as a prepared cost is. */
export const threatText = (consequences: readonly Consequence[] = []): string =>
  game.user.isGM && consequences.length ? translate("SC.Use.Hazard.onFailure", { text: hazardText(consequences) }) : "";
