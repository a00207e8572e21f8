// The evening card by card: a request with its answers, a use with its rolls, an opposed roll, or a check alone.
import { usesAid } from "../../data/house-rules.ts";
import { answerOf, asCheck, type CheckMessage } from "../../data/messages/check-index.ts";
import type { Participant } from "../../data/messages/participant.ts";
import { asRequest, type RequestMessage } from "../../data/messages/request.ts";
import { findUse, type UseMessage } from "../../data/messages/use.ts";
import { formatList, labelText, translate } from "../../platform/i18n.ts";
import { tallyGroup } from "../../rules/group.ts";
import { party } from "../party.ts";
import { replyOf } from "../replies.ts";
import { stands } from "../uses/due.ts";
import { effectsOf, isHostile, type Effect } from "./effects.ts";
import { isCommonKnowledge, isPublicCard } from "./gaps.ts";
import { madeAt } from "./record.ts";
import { hasSucceeded, isHero, turnOf, type Turn } from "./turns.ts";

export interface Episode {
  /** The task or the item, else what was rolled. */
  title: string;
  /** What was rolled against whom, or who used it on whom. May be blank. */
  scene: string;
  isDecisive: boolean;
  /** Its turns are the two sides of an opposed roll. */
  isDuel: boolean;
  turns: Turn[];
  /** The verdict of a group check, and those who succeeded in it. */
  group: { succeeded: boolean; winners: string[]; isUnanimous: boolean } | null;
  /** Null unless it is a use. */
  effects: Effect[] | null;
}

type Heading = Pick<Episode, "title" | "scene">;

const against = (who: string, rival?: string): string =>
  who && rival ? translate("SC.Recap.against", { who, rival }) : who;

const headed = (task: string, scene: string): Heading => (task ? { title: task, scene } : { title: scene, scene: "" });

/** What a player rolled here counts before the card's own reading, which shows a later attempt once a task is reopened. */
function answersOf(request: RequestMessage, target: Participant): { name: string; succeeded: boolean | null }[] {
  const reply = replyOf(request, target);
  const elsewhere = reply.state === "answered" ? reply.check : undefined;
  const check = answerOf(request.id, target.uuid) ?? elsewhere;
  if (!check && (reply.state === "missed" || reply.state === "unable")) return [];
  if (check && madeAt(check) > madeAt(request) && check.system.group !== request.id) return [];
  return [{ name: target.name, succeeded: check && isCommonKnowledge(check) ? hasSucceeded(check.system) : null }];
}

function groupOf(request: RequestMessage): Episode["group"] {
  const { targets, need } = request.system;
  if (targets.length < 2 || !usesAid("groupChecks")) return null;
  const answers = targets.flatMap((target) => answersOf(request, target));
  const verdicts = answers.map(({ succeeded }) => succeeded);
  const succeeded = tallyGroup(need, verdicts)?.succeeded ?? null;
  if (succeeded === null) return null;
  const winners = answers.flatMap((answer) => (answer.succeeded ? answer.name : []));
  return { succeeded, winners, isUnanimous: winners.length === targets.length };
}

function useHeading(message: UseMessage): Heading {
  const { item, user, targets, rolled } = message.system;
  const others = targets.filter(({ uuid }) => uuid !== user.uuid);
  const isParty = others.length > 2 && others.length === party().length && others.every(isHero);
  const rival = isParty ? translate("SC.Recap.party") : formatList(others.map(({ name }) => name));
  const isFavour = others.length > 0 && !isHostile(message);
  const who = isFavour ? translate("SC.Recap.for", { who: user.name, friend: rival }) : against(user.name, rival);
  return rolled.task ? { title: rolled.task, scene: `${labelText(item)}, ${who}` } : headed(labelText(item), who);
}

function checkHeading(checks: readonly CheckMessage[], request?: RequestMessage): Heading {
  const lead = (checks.find(({ system }) => isHero(system.actor)) ?? checks[0])?.system;
  if (!lead) return headed("", "");
  const { opponentCheck } = request?.system ?? {};
  const rival = lead.rival ?? (opponentCheck && isCommonKnowledge(opponentCheck) ? opponentCheck : undefined);
  // Players are not shown what an NPC rolls in a use (U7), and they have not seen the card of this one.
  if (findUse(lead.group)) return headed("", against(lead.actor.name, rival?.system.actor.name));
  const traits = (lead.rival ? [lead] : checks.map(({ system }) => system)).map(({ title }) => labelText(title));
  const rolled = formatList([...new Set(traits)]);
  if (!lead.rival) return headed(lead.task.name, against(rolled, rival?.system.actor.name));
  return { title: lead.task.name || rolled, scene: against(lead.actor.name, lead.rival.system.actor.name) };
}

function episodeOf(id: string, rolled: readonly CheckMessage[]): Episode {
  const card = game.messages.get(id);
  const isSeen = card !== undefined && isPublicCard(card);
  const use = isSeen ? findUse(id) : undefined;
  const request = isSeen ? asRequest(card) : undefined;
  // The dice of a request's opponent are only its difficulty.
  const checks = rolled.filter(({ system }) => !system.opposed || !asRequest(card));
  return {
    ...(use ? useHeading(use) : checkHeading(checks, request)),
    isDecisive: checks.some(({ system }) => system.decisive && system.outcome),
    isDuel: checks.some(({ system }) => system.rival),
    turns: checks.map(turnOf),
    group: request ? groupOf(request) : null,
    effects: use && stands(use) ? effectsOf(use) : null,
  };
}

/** In the order in which they began. Both lists hold only what every player saw. */
export function episodesOf(checks: readonly CheckMessage[], uses: readonly UseMessage[]): Episode[] {
  const told = new Set([...checks, ...uses].map(({ id }) => id));
  const log = game.messages.contents.filter(({ id }) => told.has(id)).sort((a, b) => madeAt(a) - madeAt(b));
  const cards = new Map<string, CheckMessage[]>();
  for (const message of log) {
    const check = asCheck(message);
    const id = check?.system.group ? check.system.group : message.id;
    cards.set(id, [...(cards.get(id) ?? []), ...(check ? [check] : [])]);
  }
  return [...cards]
    .map(([id, rolled]) => episodeOf(id, rolled))
    .filter(({ turns, effects }) => turns.length || effects?.length);
}
