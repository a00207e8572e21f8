// Where a bought value stands beside the whole one, the difference is named.
import type { Creature } from "../../data/actors/lookup.ts";
import { ownAttribute } from "../../data/actors/values.ts";
import { addedByOrigin, originOf, type ValueType } from "../../data/items/origin.ts";
import { formatSigned, translate } from "../../platform/i18n.ts";
import { shortened } from "../../text/shortened.ts";

interface Additions {
  fromOrigin: number;
  fromEffects: number;
}

export function additionsTo(actor: Creature, type: ValueType, key: string): Additions {
  const { system } = actor;
  const fromOrigin = addedByOrigin(actor, type, key);
  const added =
    type === "skill"
      ? (system.bonuses.skills[key] ?? 0)
      : (system.attributes[key]?.value ?? 0) - ownAttribute(actor, key);
  return { fromOrigin, fromEffects: added - fromOrigin };
}

/** "Elf +1", "Effects −2". */
export function additionTexts(actor: Creature, type: ValueType, key: string): string[] {
  const { fromOrigin, fromEffects } = additionsTo(actor, type, key);
  const named: [name: string, amount: number][] = [
    [shortened(originOf(actor)?.displayName ?? "", 24), fromOrigin],
    [translate("SC.Sheet.Tab.effects"), fromEffects],
  ];
  return named.flatMap(([name, amount]) => (amount ? `${name}\u00a0${formatSigned(amount)}` : []));
}
