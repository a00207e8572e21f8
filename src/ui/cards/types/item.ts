import { isItemType } from "../../../data/items/types.ts";
import { asShownItem, type ItemMessage } from "../../../data/messages/item.ts";
import { labelText, translate } from "../../../platform/i18n.ts";
import { paragraphsOf } from "../../../platform/plain-text.ts";
import { defineCard } from "../card-type.ts";

interface ItemView {
  title: string;
  type: string;
  img: string;
  paragraphs: string[];
}

function view({ system: { title, itemType, img, description } }: ItemMessage): ItemView | null {
  if (!isItemType(itemType)) return null;
  // A stock description is translated as rich text.
  const translated = paragraphsOf(labelText({ key: description.key, name: "" }));
  const paragraphs = translated.length ? translated : description.name.split("\n").filter(Boolean);
  return { title: labelText(title), type: translate(`TYPES.Item.${itemType}`), img, paragraphs };
}

export const ITEM_CARD = defineCard({
  recognise: asShownItem,
  template: "cards/item",
  view,
  text: ({ type, title, paragraphs }) => [translate("SC.Sheet.title", { type, name: title }), ...paragraphs],
});
