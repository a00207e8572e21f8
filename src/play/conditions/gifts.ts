// S4: the conditions that a check gives by itself: to the friend whom it helps, and as the cost of a success.
import { findCreature, isOwnerOf } from "../../data/actors/lookup.ts";
import { isBlank, together, type Pages, type Postings } from "../../data/books/pages.ts";
import { isAuthentic, type CheckMessage } from "../../data/messages/check-index.ts";
import { throwOf } from "../../platform/dice-so-nice.ts";
import { isSuccess } from "../../rules/outcome.ts";
import { standingOf } from "../books/chance-postings.ts";
import { commit } from "../books/commit.ts";
import type { Duty } from "../books/duties.ts";
import { conditionsFollowed } from "./follow.ts";
import { conditionPostings } from "./postings.ts";

/** `key` is the condition that is due now, or blank. Whatever else this source gave is taken back. */
function postingsFor(pages: Pages, source: string, key: string): Postings {
  const given = Object.values(pages.conditions).filter((entry) => entry.source === source);
  const keys = new Set([key, ...given.map((entry) => entry.key)].filter(Boolean));
  return together(...[...keys].map((each) => conditionPostings(pages, source, each, each === key)));
}

function giving(message: CheckMessage, uuid: string, source: string, due: () => string): Duty {
  const outstanding = (): Postings => {
    const [bearer, roller] = [findCreature(uuid), findCreature(message.system.actor.uuid)];
    const standing = roller && standingOf(roller.system.ledgers.pages, message);
    const isCurrent = game.messages.has(message.id) && (standing === "new" || standing === "booked");
    if (!bearer || !isCurrent || message.system.isDamaged || !isAuthentic(message)) return {};
    // A blind check gives nothing away until it is revealed.
    return postingsFor(bearer.system.ledgers.pages, source, message.system.isBlind ? "" : due());
  };
  return {
    key: `give ${source}`,
    mayDo: isOwnerOf(uuid),
    isDone: () => isBlank(outstanding()),
    async run() {
      await throwOf(message.id);
      const bearer = findCreature(uuid);
      if (!bearer) return;
      await commit(bearer, outstanding, { follows: true });
      await conditionsFollowed(bearer);
    },
  };
}

export function giftsOf(message: CheckMessage): Duty[] {
  const { id, system } = message;
  const help = (): string => {
    const { outcome, hasCost, helps } = message.system;
    return isSuccess(outcome) || hasCost ? helps.condition : "";
  };
  const cost = (): string => (message.system.hasCost ? message.system.costCondition : "");
  return [
    ...(system.helps.uuid ? [giving(message, system.helps.uuid, `${id} help`, help)] : []),
    ...(system.revision ? [giving(message, system.actor.uuid, `${id} cost`, cost)] : []),
  ];
}
