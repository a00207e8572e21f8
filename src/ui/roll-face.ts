// What a button that rolls says of its check, for a skill or an attribute as for a weapon.
import { formatSigned, translate } from "../platform/i18n.ts";
import { favourOf, shiftsDifficulty } from "../rules/check.ts";
import { shiftTerms, shortFormulaText, type Itemised } from "./wording.ts";

export interface RollFace {
  text: string;
  /** What moves the difficulty instead of the total. Like `text` it reads in the roller's favour, as in an opposed roll. */
  aside: string;
  /** The aside in words, with its causes. */
  note: string;
}

export function faceOf(check: Itemised): RollFace {
  const text = shortFormulaText(check);
  const favour = shiftsDifficulty(check) ? favourOf(check) : 0;
  if (!favour) return { text, aside: "", note: "" };
  const causes = shiftTerms(check).map((term) => term.text);
  const note = translate("SC.Sheet.shifted", { amount: formatSigned(-favour), causes: causes.join(", ") });
  return { text, aside: `(${formatSigned(favour)})`, note };
}
