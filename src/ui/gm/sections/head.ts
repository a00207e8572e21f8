import { setting } from "../../../data/settings.ts";
import { party } from "../../../play/party.ts";
import { openEveningWindow } from "../../evening/open.ts";
import { openRequestWindow } from "../request-window.ts";
import type { Section } from "./section.ts";
import { comparedTrait } from "./tools.ts";

interface HeadView {
  members: number;
  offersClocks: boolean;
  offersEvening: boolean;
}

export const HEAD: Section<HeadView> = {
  id: "head",
  view: () => ({ members: party().length, offersClocks: setting("clocks"), offersEvening: setting("evenings") }),
  actions: {
    startRequest: ({ screen }) => openRequestWindow(comparedTrait(screen) ?? {}),
    endEvening: () => openEveningWindow(),
  },
};
