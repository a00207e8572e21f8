// Apart from the other openers, since they open the GM screen, which opens this.
import { restLabel, type Rest } from "../../data/house-rules.ts";
import { labelText } from "../../platform/i18n.ts";
import { onDemand } from "../windows/on-demand.ts";

export const openRestWindow = onDemand(async () => (await import("./rest-window.ts")).openRestWindow);

export interface RestButton {
  key: string;
  name: string;
}

export const restButton = ({ key }: Rest): RestButton => ({ key, name: labelText(restLabel(key)) });
