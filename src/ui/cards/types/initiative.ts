import { asInitiative } from "../../../data/messages/initiative.ts";
import { formatNumber, translate } from "../../../platform/i18n.ts";
import { defineCard } from "../card-type.ts";
import { line } from "../text.ts";

export const INITIATIVE_CARD = defineCard({
  recognise: asInitiative,
  template: "cards/initiative",
  view: ({ system }) => ({
    rows: system.rows.map(({ name, img, count, total }) => ({
      name: count > 1 ? `${name} × ${count}` : name,
      img,
      total: formatNumber(total),
    })),
  }),
  text: ({ rows }) => [translate("TYPES.ChatMessage.initiative"), ...rows.map(({ name, total }) => line(name, total))],
});
