import { asMob, type MobMessage } from "../../../data/messages/mob.ts";
import { participantsOf, type UseParticipant } from "../../../data/messages/use.ts";
import { revealGroup } from "../../../play/checks/rulings.ts";
import { answerAll } from "../../../play/uses/mob.ts";
import { voidCheck } from "../../../play/uses/rulings.ts";
import { mobCard } from "../../uses/mob-view.ts";
import { confirms } from "../../windows/confirm.ts";
import { mayBeRevealed } from "../actions-view.ts";
import { type Actions, actorOf, defineCard } from "../card-type.ts";
import { applyAll, useLines } from "./use.ts";

const participantsIn = ({ system }: MobMessage): UseParticipant[] => system.attacks.flatMap(participantsOf);

const ACTIONS: Actions<MobMessage> = {
  answerAll: (message, button) => answerAll(message, actorOf(participantsIn(message), button)),
  async applyAll({ system }) {
    for (const attack of system.attacks) await applyAll(attack);
  },
  async reveal({ system }) {
    for (const { id } of system.attacks.filter(mayBeRevealed)) await revealGroup(id);
  },
  async voidAll(message) {
    if (await confirms("SC.Ruling.voidAll", "SC.Mob.confirmVoid", {})) await voidCheck(message);
  },
};

export const MOB_CARD = defineCard({
  recognise: asMob,
  template: "cards/mob",
  view: mobCard,
  text: ({ targets }) => targets.flatMap(({ rows }) => rows.flatMap(({ use }) => useLines(use))),
  actions: ACTIONS,
  dependsOn: (message) => [...message.system.uses, ...participantsIn(message).map(({ uuid }) => uuid)],
  rings: true,
});
