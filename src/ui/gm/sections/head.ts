// The banner, and the tabs below it. A tab is offered only in a world that has its job.
import { allClocks } from "../../../data/clocks/lookup.ts";
import { hasHarmRules } from "../../../data/house-rules.ts";
import { setting } from "../../../data/settings.ts";
import { hasPrices } from "../../../play/advancement/advances.ts";
import { party } from "../../../play/party.ts";
import { tradesInPlay } from "../../../play/trade/traders.ts";
import { openEveningWindow } from "../../evening/evening-window.ts";
import { openRequestWindow } from "../request-window.ts";
import { hasCharactersToList, readyCharacters } from "./creation.ts";
import type { ScreenSection, TabId } from "./section.ts";
import { comparedTrait } from "./tools.ts";

interface Tab {
  id: TabId;
  icon: string;
  isOffered(): boolean;
  /** How many things on it wait for the GM. */
  waiting?(): number;
}

const TABS: readonly Tab[] = [
  { id: "party", icon: "users", isOffered: () => true },
  { id: "fight", icon: "shield-halved", isOffered: hasHarmRules },
  { id: "trade", icon: "coins", isOffered: () => tradesInPlay().length > 0 },
  { id: "clocks", icon: "chart-pie", isOffered: () => setting("clocks") || allClocks().length > 0 },
  {
    id: "characters",
    icon: "user-pen",
    isOffered: () => hasPrices() || hasCharactersToList(),
    waiting: () => readyCharacters().length,
  },
];

const offeredTabs = (): Tab[] => TABS.filter((tab) => tab.isOffered());

/** The tab of this name, or the party's if the world does not offer it. */
export const tabNamed = (name: string): TabId => offeredTabs().find(({ id }) => id === name)?.id ?? "party";

interface HeadView {
  members: number;
  offersEvening: boolean;
  /** None where there is only one. */
  tabs: { id: TabId; icon: string; waiting: number }[];
}

function view(): HeadView {
  const tabs = offeredTabs().map((tab) => ({ id: tab.id, icon: tab.icon, waiting: tab.waiting?.() ?? 0 }));
  return { members: party().length, offersEvening: setting("evenings"), tabs: tabs.length > 1 ? tabs : [] };
}

export const HEAD: ScreenSection<HeadView> = {
  id: "head",
  view,
  actions: {
    startRequest: ({ screen }) => openRequestWindow(comparedTrait(screen) ?? {}),
    endEvening: () => openEveningWindow(),
  },
};
