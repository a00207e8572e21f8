// The world's clocks, and the odds that one fills before another.
import { allClocks } from "../../../data/clocks/lookup.ts";
import { readNumber } from "../../../data/limits.ts";
import { setting } from "../../../data/settings.ts";
import { translate } from "../../../platform/i18n.ts";
import { requireClock } from "../../../data/clocks/lookup.ts";
import {
  closeClock,
  createClock,
  deleteClock,
  hideClock,
  reopenClock,
  tickClock,
} from "../../../play/clocks/manage.ts";
import { raceView, type RaceView } from "../../clocks/race.ts";
import { dialOf, type DialView } from "../../clocks/view.ts";
import { confirms } from "../../windows/confirm.ts";
import { ask } from "../../windows/prompt.ts";
import { pageOf, type Click, type Page, type Screen, type Section } from "./section.ts";

const USUAL_SIZE = 6;

interface ClocksView extends Page<DialView> {
  race: RaceView | null;
  mayCreate: boolean;
}

function view(screen: Screen): ClocksView {
  const clocks = allClocks();
  const open = clocks.filter(({ closed }) => !closed);
  const listed = [...open, ...clocks.filter(({ closed }) => closed).reverse()];
  const race = raceView(open, (field) => screen.typed(field));
  return { ...pageOf(listed, screen, dialOf), race, mayCreate: setting("clocks") };
}

function newClock(): void {
  ask({
    heading: "SC.Clock.new",
    about: null,
    subject: translate("SC.Clock.title"),
    detail: translate("SC.Clock.mark"),
    fields: [
      { name: "title", label: "SC.Clock.name" },
      { name: "segments", label: "SC.Clock.segments", value: USUAL_SIZE, hint: "SC.Clock.hint" },
      { name: "secret", label: "SC.Clock.hidden", tick: true },
    ],
    button: "SC.Clock.create",
    answer: async (entries) =>
      createClock({
        name: entries.text("title"),
        size: readNumber("segments", entries.text("segments") ?? "") ?? "",
        hidden: entries.ticked("secret"),
      }),
  });
}

async function deleteIfConfirmed({ row }: Click): Promise<void> {
  const { id, name } = requireClock(row.clock);
  if (await confirms("SC.Clock.delete", "SC.Clock.deleteQuestion", { name })) await deleteClock(id);
}

export const CLOCKS: Section<ClocksView> = {
  id: "clocks",
  view,
  actions: {
    newClock,
    tickClock: ({ row, button }) => tickClock(row.clock ?? "", Number(button.dataset.ticks)),
    hideClock: ({ row }) => hideClock(row.clock ?? "", true),
    showClock: ({ row }) => hideClock(row.clock ?? "", false),
    closeClock: ({ row }) => closeClock(row.clock ?? ""),
    reopenClock: ({ row }) => reopenClock(row.clock ?? ""),
    deleteClock: deleteIfConfirmed,
  },
};
