import { asRest, type Rester, type RestMessage } from "../../../data/messages/rest.ts";
import { labelText, translate } from "../../../platform/i18n.ts";
import { seenAmong, seesValues } from "../../../play/audience.ts";
import { isClosedCard } from "../../../play/closing.ts";
import { wentWithout } from "../../../play/rests/booking.ts";
import { takeBackRest } from "../../../play/rests/rest.ts";
import { restWords, type RestWords } from "../../rests/wording.ts";
import { confirms } from "../../windows/confirm.ts";
import { defineCard } from "../card-type.ts";
import { unseenText } from "../request-rows.ts";
import { line } from "../text.ts";

interface ResterRow extends RestWords {
  name: string;
  img: string;
}

interface RestView {
  title: string;
  rows: ResterRow[];
  unseen: string;
  isVoid: boolean;
  isClosed: boolean;
  mayTakeBack: boolean;
}

function rowOf(message: RestMessage, rester: Rester): ResterRow {
  const { name, img, uuid } = rester;
  const { gear, voided } = message.system;

  if (voided || !seesValues(uuid)) return { name, img, changes: [], lack: "" };
  return { name, img, ...restWords(rester, { gear: labelText(gear), lacks: wentWithout(message, rester) }) };
}

function view(message: RestMessage): RestView {
  const { rest, resters, voided } = message.system;
  const isClosed = !voided && isClosedCard(message);
  return {
    title: labelText(rest),
    rows: seenAmong(resters).map((rester) => rowOf(message, rester)),
    unseen: unseenText(resters),
    isVoid: voided,
    isClosed,
    mayTakeBack: game.user.isGM && !voided && !isClosed,
  };
}

async function takeBack(message: RestMessage): Promise<void> {
  if (await confirms("SC.Rest.takeBack", "SC.Rest.confirmTakeBack")) await takeBackRest(message);
}

export const REST_CARD = defineCard({
  recognise: asRest,
  template: "cards/rest",
  view,
  text: ({ title, rows, isVoid }) => [
    title,
    ...(isVoid
      ? [translate("SC.Rest.takenBack")]
      : rows.map(({ name, changes, lack }) => line(name, ...changes, lack))),
  ],
  actions: { takeBack },
  dependsOn: ({ system }) => system.resters.map(({ uuid }) => uuid),
});
