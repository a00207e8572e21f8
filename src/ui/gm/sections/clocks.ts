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
  moveClock,
} from "../../../play/clocks/manage.ts";
import { raceView, type RaceView } from "../../clocks/race.ts";
import { dialOf, type DialView } from "../../clocks/view.ts";
import { confirms } from "../../windows/confirm.ts";
import { ask } from "../../windows/prompt.ts";
import { pageOf, type RowClick, type Page, type Screen, type ScreenSection } from "./section.ts";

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
      { name: "secret", label: "SC.Clock.hidden", checkbox: true },
    ],
    button: "SC.Clock.create",
    answer: async (entries) =>
      createClock({
        name: entries.text("title"),
        size: readNumber("segments", entries.text("segments") ?? "") ?? "",
        hidden: entries.isOn("secret"),
      }),
  });
}

async function deleteIfConfirmed({ row }: RowClick): Promise<void> {
  const { id, name } = requireClock(row.clock);
  if (await confirms("SC.Clock.delete", "SC.Clock.deleteQuestion", { name })) await deleteClock(id);
}

export const CLOCKS: ScreenSection<ClocksView> = {
  id: "clocks",
  view,
  actions: {
    newClock,
    moveClock: ({ row, button }) => moveClock(row.clock ?? "", Number(button.dataset.segments)),
    hideClock: ({ row }) => hideClock(row.clock ?? "", true),
    showClock: ({ row }) => hideClock(row.clock ?? "", false),
    closeClock: ({ row }) => closeClock(row.clock ?? ""),
    reopenClock: ({ row }) => reopenClock(row.clock ?? ""),
    deleteClock: deleteIfConfirmed,
  },
};
