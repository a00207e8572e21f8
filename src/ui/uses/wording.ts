import type { Consequence } from "../../data/messages/use.ts";

export const CONSEQUENCE_ICONS: Record<Consequence["kind"], string> = {
  harm: "burst",
  restore: "heart",
  condition: "person-rays",
};
