// Who would win, with a stepper for each kind of foe (F1).
import { participantOf } from "../../../data/messages/participant.ts";
import { chanceInPlay, setting } from "../../../data/settings.ts";
import { formatList, translate } from "../../../platform/i18n.ts";
import { Refusal, unlessRefused } from "../../../platform/refusal.ts";
import { MOST_FIGHTERS } from "../../../play/forecast/forecast.ts";
import { stockPack } from "../../../play/game/stock-packs.ts";
import { creaturesAmong, party } from "../../../play/party.ts";
import { answersFor, type Answers } from "../../forecast/answers.ts";
import { changeCount, dropChanges, foesOf, hasChanges, kindsOfFoe, standingAllies } from "../../forecast/sides.ts";
import { byLabel, type Option } from "../../options.ts";
import type { RowClick, Screen, ScreenSection } from "./section.ts";

interface ForecastView {
  allies: string;
  kinds: { id: string; name: string; img: string; count: number }[];
  isFull: boolean;
  hasChanges: boolean;
  offers: { title: string; options: Option[] }[];
  /** Null while a side is empty. */
  answers: Answers | null;
  showsRerolls: boolean;
}

/** The world's NPCs, and the stock ones that it has not imported. */
function offers(): ForecastView["offers"] {
  const members = party();
  const own = creaturesAmong(game.actors).filter((actor) => actor.type === "npc" && !members.includes(actor));
  const pack = unlessRefused(() => stockPack("npcs"));
  const stock = pack && setting("stockLists") ? pack.index.contents : [];
  return [
    { title: "SC.Forecast.world", options: own.map(({ id, name }) => ({ value: id ?? "", label: name })) },
    {
      title: "SC.Forecast.stock",
      options: stock.flatMap(({ _id, name = "" }) => (game.actors.has(_id) ? [] : { value: _id, label: name })),
    },
  ].flatMap(({ title, options }) =>
    options.length ? { title: translate(title), options: options.sort(byLabel) } : [],
  );
}

function view(screen: Screen): ForecastView | null {
  if (screen.tab !== "fight") return null;
  const [allies, kinds] = [standingAllies(), kindsOfFoe()];
  const foes = foesOf(kinds);
  return {
    allies: formatList(allies.map((actor) => participantOf(actor).name)),
    kinds: kinds.map(({ id, name, model, count }) => ({ id, name, count, img: participantOf(model).img })),
    isFull: foes.length >= MOST_FIGHTERS,
    hasChanges: hasChanges(),
    offers: offers(),
    answers: allies.length && foes.length ? answersFor(allies, foes, () => screen.refresh()) : null,
    showsRerolls: chanceInPlay(),
  };
}

function stepFoes({ screen, row, button }: RowClick): void {
  const kind = kindsOfFoe().find(({ id }) => id === row.key);
  if (kind) changeCount(kind.model, Number(button.dataset.step));
  screen.refresh();
}

async function addFoe({ screen }: RowClick): Promise<void> {
  const id = screen.typed("forecastNpc");
  const [model] = creaturesAmong([game.actors.get(id) ?? (await stockPack("npcs").getDocument(id))]);
  if (!model) throw new Refusal("SC.Refusal.stale");
  changeCount(model, 1);
  screen.refresh();
}

function resetFoes({ screen }: RowClick): void {
  dropChanges();
  screen.refresh();
}

export const FORECAST: ScreenSection<ForecastView | null> = {
  id: "forecast",
  view,
  actions: { stepFoes, addFoe, resetFoes },
};
