// A rest in words: its button, and what it does for one actor. Window and card both say it this way.
import { restLabel, type Rest } from "../../data/house-rules.ts";
import type { Regain, Rester } from "../../data/messages/rest.ts";
import { formatNumber, labelText, translate } from "../../platform/i18n.ts";

/** `most` is where the highest dice would lead, while none have been thrown. */
function regainText({ label, from, to, isBroken }: Regain, most = to): string {
  if (isBroken) return translate("SC.Rest.broken", { name: labelText(label) });
  const range = [...new Set([to, most])].map(formatNumber).join("–");
  return `${labelText(label)} ${formatNumber(from)}\u00a0→\u00a0${range}`;
}

export interface RestWords {
  changes: string[];
  /** Blank for one who has the gear. */
  lack: string;
}

/** `gear` is the name of what is used up, or blank. */
export function restWords(
  { regains, ends }: Rester,
  { gear, lacks }: { gear: string; lacks: boolean },
  atBest: readonly Regain[] = regains,
): RestWords {
  const moves = atBest.map((best) => {
    const least = regains.find(({ key }) => key === best.key) ?? { ...best, to: best.from };
    return regainText(least, best.to);
  });
  const changes = [
    ...moves,
    ...ends.map(({ label }) => translate("SC.Evening.ends", { condition: labelText(label) })),
    ...(gear && !lacks ? [translate("SC.Rest.usesUp", { gear })] : []),
  ];
  return {
    changes: changes.length ? changes : [translate("SC.Rest.nothing")],
    lack: gear && lacks ? translate("SC.Rest.lacks", { gear }) : "",
  };
}

export interface RestButton {
  key: string;
  name: string;
}

export const restButton = ({ key }: Rest): RestButton => ({ key, name: labelText(restLabel(key)) });
