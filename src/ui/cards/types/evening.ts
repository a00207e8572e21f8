import { asEvening, type EveningMessage } from "../../../data/messages/evening.ts";
import { formatSigned, translate } from "../../../platform/i18n.ts";
import { Refusal } from "../../../platform/refusal.ts";
import { recapId } from "../../../play/evening/record.ts";
import { defineCard } from "../card-type.ts";

interface EndingView {
  title: string;
  gains: { name: string; gain: string }[];
}

const view = ({ system: { number, gains } }: EveningMessage): EndingView => ({
  title: translate("SC.Evening.ended", { evening: number }),
  gains: gains.map(({ name, experience }) => ({ name, gain: formatSigned(experience) })),
});

async function readRecap({ system }: EveningMessage): Promise<void> {
  const recap = game.journal.get(recapId(system.number));
  if (!recap?.testUserPermission(game.user, "OBSERVER")) throw new Refusal("SC.Evening.noRecap");
  await recap.sheet?.render(true);
}

export const EVENING_CARD = defineCard({
  recognise: asEvening,
  template: "cards/evening",
  view,
  text: ({ title, gains }) => [
    title,
    ...gains.map(({ name, gain }) => `${translate("SC.Evening.experienceFor", { name })} ${gain}`),
  ],
  actions: { readRecap },
});
