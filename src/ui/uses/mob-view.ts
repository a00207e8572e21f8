// A mob's card: for each target one line an attack, which unfolds into all that the use's own card would show.
import { findCreature } from "../../data/actors/lookup.ts";
import type { MobMessage } from "../../data/messages/mob.ts";
import type { UseParticipant, UseMessage } from "../../data/messages/use.ts";
import { formatList, labelText, translate, translateCount } from "../../platform/i18n.ts";
import { mayVoid } from "../../play/uses/rulings.ts";
import { rollsOnOffer } from "../../play/uses/answers.ts";
import { attacksAwaiting } from "../../play/uses/mob.ts";
import { isFailure } from "../../rules/outcome.ts";
import type { RuleSetId } from "../../rules/rule-sets.ts";
import { buttons, mayBeRevealed, type Button } from "../cards/actions-view.ts";
import { offerOf, type RowView } from "../cards/request-rows.ts";
import { line } from "../cards/text.ts";
import { useCard, waitingText, type UseView } from "./card-view.ts";
import { asLine, type LineView } from "./line-view.ts";

interface AttackView extends RowView {
  line: LineView;
  use: UseView;
}

interface TargetView {
  uuid: string;
  name: string;
  /** For its owners, while attacks wait for its defence: the one button that rolls them all. */
  answer: { text: string; offer: string } | null;
  /** For all others. */
  status: string;
  rows: AttackView[];
}

interface MobView {
  rules: RuleSetId;
  title: string;
  img: string;
  subtitle: string;
  targets: TargetView[];
  isClosed: boolean;
  tools: Button[];
}

/** A natural 1 or 20 decides whatever the totals are, so "hit, 6 against 8" names its reason. */
function defenceText({ system: use }: UseMessage, { uuid, result }: RowView): string {
  if (!result?.total) return "";
  const text = translate("SC.Mob.defence", { total: result.total });
  const defence = use.defenceOf(uuid)?.system;
  if (!result.tone || !defence?.critical) return text;
  const isLower = defence.total < (defence.rivalTotal ?? 0);
  return isFailure(defence.critical) === isLower ? text : `${text} (${translate(`SC.Outcome.${defence.critical}`)})`;
}

/** The line bears the attacker's name and verdict, and the target's harm and reroll. */
function attackView(message: UseMessage): AttackView[] {
  const use = useCard(message);
  const [own, target] = [use.rows.find(({ outcome }) => !outcome), use.rows.find(({ outcome }) => outcome)];
  if (!target?.outcome) return [];
  const { name, img } = message.system.user;
  // "Missed" already says that nothing lands, and the target's heading that it has yet to roll.
  const outcome = { ...target.outcome, isSpared: target.outcome.isSpared && !own?.result?.tone };
  const folded = asLine({ ...target, status: target.mayAnswer || own ? "" : target.status }, outcome);
  const text = line(own && defenceText(message, target), folded.line.text, use.notice);
  const rows = use.rows.map((row) => (row === target ? { ...row, check: folded.check } : row));
  const shown = { uuid: message.id, name, img, result: (own ?? target).result, mayAnswer: false };
  return [{ ...folded, ...shown, line: { ...folded.line, text, hasDetails: true }, use: { ...use, rows } }];
}

function targetView(message: MobMessage, { uuid, name }: UseParticipant, attacks: readonly UseMessage[]): TargetView {
  const rows = attacks.filter(({ system }) => system.targets[0]?.uuid === uuid).flatMap(attackView);
  const view = { uuid, name, answer: null, status: "", rows };
  const [actor, waiting] = [findCreature(uuid), attacksAwaiting(message, uuid)];
  const [next] = waiting;
  if (!actor || !next) return view;
  if (!actor.isOwner) return { ...view, status: waitingText(actor) };
  const [best] = rollsOnOffer(next, actor);
  const text = translateCount("SC.Mob.answer", waiting.length);
  return { ...view, answer: { text, offer: best ? offerOf(best).text : "" } };
}

/** Null where this viewer may see none of its attacks. */
export function mobCard(message: MobMessage): MobView | null {
  const attacks = message.system.attacks.filter(({ visible }) => visible);
  const [first] = attacks;
  if (!first) return null;
  const attacked = new Map(attacks.flatMap(({ system }) => system.targets).map((target) => [target.uuid, target]));
  const targets = [...attacked.values()].map((target) => targetView(message, target, attacks));
  const uses = targets.flatMap(({ rows }) => rows).map(({ use }) => use);
  const { isGM } = game.user;
  const { rules, item, visibility } = first.system;
  return {
    rules,
    title: formatList([...new Set(attacks.map(({ system }) => labelText(system.item)))]),
    img: item.img,
    subtitle: line(
      translateCount("SC.Mob.attacks", attacks.length),
      visibility === "public" ? "" : translate(`SC.Visibility.${visibility}`),
    ),
    targets,
    isClosed: uses.every(({ isClosed }) => isClosed),
    tools: buttons([
      [uses.some(({ rows }) => rows.some(({ outcome }) => outcome?.mayApply)), "applyAll", "check"],
      [isGM && attacks.some(mayBeRevealed), "reveal", "eye"],
      [isGM && attacks.some(mayVoid), "voidAll", "ban"],
    ]),
  };
}
