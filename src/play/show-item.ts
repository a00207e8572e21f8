import { isCreature } from "../data/actors/lookup.ts";
import { stockLabel } from "../data/items/common.ts";
import { participantOf, showablePicture } from "../data/messages/participant.ts";
import { chatVisibility } from "../platform/generation.ts";
import { paragraphsOf } from "../platform/plain-text.ts";
import { clip } from "../text/bytes.ts";
import { whisperFor } from "./audience.ts";

/** A card must stay small. */
const MOST_BYTES = { name: 120, description: 2500 };

/** Posts an item's name, picture and description to whoever is chosen below the chat log. */
export async function showItem(item: Item.Implementation): Promise<void> {
  const { model, actor, label } = item;
  if (!model) return;
  const description = stockLabel(item.type, model, "description", model.description);
  await ChatMessage.implementation.create({
    type: "item",
    speaker: { alias: isCreature(actor) ? participantOf(actor).name : game.user.name },
    whisper: whisperFor(chatVisibility()),
    system: {
      itemType: item.type,
      title: { key: label.key, name: clip(label.name, MOST_BYTES.name) },
      img: showablePicture(item.img ?? ""),
      description: { ...description, name: clip(paragraphsOf(description.name).join("\n"), MOST_BYTES.description) },
    },
  });
}
